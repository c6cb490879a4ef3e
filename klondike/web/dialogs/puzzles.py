"""Draws Puzzles."""

from ...text.catalogue import say
from ..platform.browser import by_id, find_all, listen, set_text
from ..platform.clipboard import copy
from .fields import read_field, write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ui.coach.puzzles import Puzzles


class PuzzlesDialog:
    def __init__(self, puzzles: "Puzzles") -> None:
        self._puzzles = puzzles
        self._dialog = by_id("puzzles")
        listen(by_id("puzzles-draw"), "change", self._on_draw)
        listen(by_id("copy-puzzle"), "click", lambda _: copy(by_id("puzzle-link"), self._tell))

    def fill(self, puzzle_id: str) -> None:
        """The id is that of the puzzle on the table, if it has a link."""
        link = self._puzzles.link(puzzle_id)
        by_id("puzzle-link").value = link
        by_id("puzzle-share").hidden = not link
        by_id("puzzle-copied").textContent = ""
        self._fill_series()

    def _fill_series(self) -> None:
        write_fields(self._dialog, {"draw": self._puzzles.draw})
        details = self._puzzles.details()
        for button in find_all(self._dialog, "[data-command^='puzzles:']"):
            text = details[button.getAttribute("data-command").split(":")[1]]
            button.hidden = not text
            set_text(button.querySelector("small"), text)

    def _on_draw(self, event: "Any") -> None:
        self._puzzles.draw = read_field(event.target)
        self._fill_series()

    def _tell(self, is_copied: bool) -> None:
        by_id("puzzle-copied").textContent = (
            say("Link copied.")
            if is_copied
            else say("This browser will not copy it for you: it is selected.")
        )

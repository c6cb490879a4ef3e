"""Draws Settings. Each takes effect as it is changed."""

from ..platform.browser import by_id, find_all, listen
from ..table.faces import draw_face
from .fields import read_field, write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ui.storage.settings import Settings


class SettingsDialog:
    def __init__(self, settings: "Settings") -> None:
        self._settings = settings
        self._dialog = by_id("settings")
        listen(self._dialog, "change", self._on_change)
        for sample in find_all(self._dialog, "[data-sample]"):
            sample.appendChild(by_id("card").content.querySelector(".face").cloneNode(True))
            deck = sample.parentNode.className
            draw_face(sample.firstChild, sample.getAttribute("data-sample"), deck)

    def open(self) -> None:
        self.show_problem("")
        self.fill()

    def fill(self) -> None:
        write_fields(self._dialog, self._settings.values)

    def show_problem(self, text: str) -> None:
        """Its notice lies behind the dialog."""
        by_id("settings-problem").textContent = text

    def _on_change(self, event: "Any") -> None:
        self.show_problem("")
        self._settings.change({event.target.name: read_field(event.target)})

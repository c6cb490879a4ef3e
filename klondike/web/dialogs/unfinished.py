"""Draws the list of unfinished games."""

from ...text.catalogue import say
from ..platform.browser import by_id, listen
from .fields import add_game_row, clicked_action, clicked_value
from .files import download
from .pager import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...ui.results.pages import Pages
    from ...ui.results.unfinished_list import Row, UnfinishedList


class UnfinishedDialog:
    def __init__(self, set_aside: "Callable[[], str]") -> None:
        self._set_aside = set_aside
        self._rows = by_id("unfinished-games")
        self._shown: list[Row] = []
        self._pager = Pager(by_id("unfinished-pages"))

    def connect(self, games: "UnfinishedList", close: "Callable[[], object]") -> None:
        def choose_game(event: "Any") -> None:
            action = clicked_action(event)
            if action:
                close()
                (games.resume if action == "resume" else games.review)(clicked_value(event) or "")

        dialog = by_id("unfinished")
        listen(self._rows, "click", choose_game)
        listen(dialog, "close", lambda _: None if dialog.open else games.close())
        self._pager.connect(games.turn)
        listen(by_id("download-aside"), "click", lambda _: self._download_aside())

    def show_games(self, rows: "list[Row]", pages: "Pages", *, is_whole: bool) -> None:
        # Rows that stay are left alone, as a finger may be on one.
        if not is_whole or rows[: len(self._shown)] != self._shown:
            self._rows.textContent, self._shown = "", []
        actions = [("resume", say("Resume")), ("review", say("Review"))]
        for name, title, details in rows[len(self._shown) :]:
            add_game_row(self._rows, title, details, name, actions)
        self._shown = rows
        self._pager.show(pages)
        by_id("no-unfinished").hidden = bool(rows or pages.place()) or not is_whole
        by_id("download-aside").hidden = not self._set_aside()

    def _download_aside(self) -> None:
        download("klondike-set-aside.json", [self._set_aside()])

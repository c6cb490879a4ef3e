"""The games that were put aside, any of which can be had back."""

import json

from ...ui.store import ASIDE
from ...ui.texts import clock_text, counted, deal_text
from ..browser import by_id, listen
from .fields import add_game_row, clicked_value
from .files import download

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..extras import Extras


class Dialog:
    def __init__(self, extras: "Extras") -> None:
        self._extras = extras
        self._app = extras.app
        self._rows = by_id("unfinished-games")
        listen(self._rows, "click", self._on_click)
        listen(by_id("download-aside"), "click", lambda _: self._download_aside())

    def fill(self) -> None:
        session = self._app.session
        games = [
            game for game in session.shelf.unfinished(session.save) if not self._is_won(game[1])
        ]
        self._rows.textContent = ""
        for key, fields in games:
            title = f"Daily deal, {fields['daily']}" if fields["daily"] else None
            played = counted(fields["cursor"], "move"), clock_text(fields["elapsed_ms"] // 1000)
            add_game_row(
                self._rows, title or deal_text(fields["deal"]), " · ".join(played), "Resume", key
            )
        by_id("no-unfinished").hidden = bool(games)
        by_id("download-aside").hidden = not self._app.store.keys_under(ASIDE)
        self._app.report_shelf_problems()

    def _is_won(self, fields: "dict[str, Any]") -> bool:
        """A won game stays on the shelf if the next visit was by a link to another deal."""
        record = self._extras.ledger.statistics.find(fields["id"])
        return record is not None and record.won and record.moves == fields["cursor"]

    def _on_click(self, event: "Any") -> None:
        key = clicked_value(event)
        if key:
            self._extras.dialogs.close()
            save = self._app.session.shelf.read(key)
            if save:
                self._app.session.begin(save, key)
            elif not self._app.session.shelf.problems:
                self._app.notices.show("That game has just been taken up in another tab.")
            self._app.report_shelf_problems()

    def _download_aside(self) -> None:
        store = self._app.store
        texts = {key: store.get(key) for key in store.keys_under(ASIDE)}
        download("klondike-set-aside.json", json.dumps(texts))

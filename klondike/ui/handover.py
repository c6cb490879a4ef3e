"""Takes the table over from the preview, and plays what the player did while it showed."""

import json

from .events import ModeChanged
from .table.scene import STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .commands import Commands
    from .events import Events
    from .modes.stage import Stage
    from .platform import Page
    from .table.table import Table

_NO_POINTER = -1


class Handover:
    def __init__(
        self, page: "Page", stage: "Stage", table: "Table", commands: "Commands", events: "Events"
    ) -> None:
        self._page = page
        self._stage = stage
        self._table = table
        self._commands = commands
        self._is_done = False
        events.on(ModeChanged, lambda _: self._take_over())
        self._take_over()

    def _take_over(self) -> None:
        if not self._is_done and self._stage.mode.state != "loading":
            self._is_done = True
            self._page.remove_preview(self._play)

    def _play(self, text: str) -> None:
        early, table = json.loads(text), self._table
        if "command" in early:
            self._commands.run(early["command"])
            return
        # A link or a puzzle was not on show, so the press was not meant for it or for this game.
        if self._page.fragment() or not (self._stage.mode.is_own and table.takes_input):
            return
        table.settle()
        pile, card = early["pile"], early.get("card")
        # An earlier press may have taken the card away.
        if pile == STOCK or card in [spot[0] for spot in table.scene.piles[pile]]:
            x, y, time_ms = early["down"]
            table.gestures.down(_NO_POINTER, x, y, time_ms, (pile, card))
            table.gestures.up(*early["up"])

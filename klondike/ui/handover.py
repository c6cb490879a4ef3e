"""Takes the table over from the preview, and plays what the player did while it showed."""

import json

from .visit import AddressRefused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .commands import Commands
    from .events import Events
    from .modes.stage import Stage
    from .platform import Page
    from .table.table import Table

EARLY_KEYS = "early-keys"  # The command by which static/preview.js has its keys played.
_NO_POINTER = -1


class Handover:
    """It waits for the address's command, which may bring another game to the table."""

    def __init__(
        self, page: "Page", stage: "Stage", table: "Table", commands: "Commands", events: "Events"
    ) -> None:
        self._stage = stage
        self._table = table
        self._commands = commands
        self._is_meant = True  # Whether the game on the table is the one that the player expected.
        events.on(AddressRefused, self._on_refusal)
        commands.when_idle(lambda: page.remove_preview(self._play))

    def _on_refusal(self, _: AddressRefused) -> None:
        self._is_meant = not self._table.game.length  # An untouched deal has nothing to lose.

    def _play(self, text: str) -> None:
        early = json.loads(text)
        command = early.get("command")
        if command is None:
            if self._is_meant and self._stage.mode.state == "paused":
                self._commands.run("resume")  # The preview could not know of this game's pause.
            if self._is_meant and self._stage.mode.is_own and self._table.takes_input:
                self._press(early)
        elif self._is_meant or command in ("menu", "new-game"):
            self._commands.when_idle(lambda: self._commands.run(command))

    def _press(self, early: "dict[str, Any]") -> None:
        """Its points are in card widths from what was pressed, or from the pile it went `to`."""
        table, pile, card = self._table, early["pile"], early.get("card")
        table.settle()
        slots, width = table.scene.geometry.slots, table.scene.geometry.width
        spots = [(spot[1], spot[2]) for spot in table.scene.piles[pile] if spot[0] == card]
        if card and not spots:
            return  # An earlier press has taken the card away.
        left, top = spots[0] if card else slots[pile]
        x, y, time_ms = early["down"]
        table.gestures.down(_NO_POINTER, left + x * width, top + y * width, time_ms, (pile, card))
        left, top = slots.get(early.get("to", ""), (left, top))
        x, y, time_ms = early["up"]
        table.gestures.up(left + x * width, top + y * width, time_ms)

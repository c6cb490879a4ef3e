"""Play by keyboard: commands, and a cursor that moves among the piles, picks up and puts down."""

from ...notation import to_column, to_foundation
from ...text.catalogue import aloud, say
from ...text.speech import run_text
from .scene import COLUMNS, FACE_DOWN, FOUNDATIONS, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..announcer import Announcer
    from ..commands import Commands
    from ..storage.settings import Settings
    from .table import Table

_COMMAND_KEYS = {
    "u": "undo",
    "z": "undo",
    "r": "redo",
    "y": "redo",
    "a": "send-up",
    "h": "hint",
    "n": "new-game",
    "p": "pause",
    "m": "menu",
    "?": "keys",
}
ACTION_KEYS = ("Enter", " ")
_JUMP_KEYS = dict(zip("1234567", COLUMNS))
_JUMP_KEYS.update({"8": FOUNDATIONS[0], "9": STOCK, "0": WASTE})
_OTHER_PILES = (STOCK, WASTE) + FOUNDATIONS


def key_meant(key: str, code: str) -> str:
    """A key by its character or, on a layout that gives it none that we use, by its place."""
    if key != "?" and code.startswith("Digit"):
        return code[-1]
    if len(key) != 1:
        return key
    return (code[-1] if ord(key) > 127 and code.startswith("Key") else key).lower()


class Keys:
    def __init__(
        self, table: "Table", settings: "Settings", commands: "Commands", announcer: "Announcer"
    ) -> None:
        self._table = table
        self._settings = settings
        self._commands = commands
        self._announce = announcer.announce
        self.pile = STOCK
        self._depth = 0  # How many cards lie on the one under the cursor.
        self.held: tuple[str, str] | None = None  # A pile, and the card picked up from it.

    @property
    def card(self) -> "str | None":
        """The face-up card under the cursor."""
        cards = self._reachable()
        return cards[-1 - min(self._depth, len(cards) - 1)] if cards else None

    def lights(self) -> "dict[str, list[str]]":
        """The places that show the cursor, what it holds, and where that may go."""
        table, game = self._table, self._table.game
        run = self._run(self.held[1]) if self.held else ()
        moves = game.rules.moves_of(game.position, run[0]) if run else []
        return {
            "cursor": [self.card or table.scene.top_of(self.pile)],
            "picked": list(run),
            "target": [table.target_of(move) for move in moves],
        }

    def reset(self) -> None:
        self.held, self._depth = None, 0

    def go_to(self, pile: str) -> None:
        self.pile, self._depth = pile, 0

    def command(self, key: str, *, control: bool, shift: bool, repeat: bool) -> bool:
        """Run the key's command, and say whether it has one."""
        if control:
            name = {"z": "redo" if shift else "undo", "y": "redo"}.get(key)
        elif key == "Escape" and not self.held:
            name = "panel-close"
        else:
            name = None if self._is_switched_off(key) else _COMMAND_KEYS.get(key)
        if name and (not repeat or name in ("undo", "redo")):
            self._commands.run(name)
        return name is not None

    def press(self, key: str) -> bool:
        """Act on a key, and say whether it means anything on the table."""
        if self._is_switched_off(key) or not self._table.takes_input:
            return False
        self._table.settle()
        if key in _JUMP_KEYS:
            self.go_to(_JUMP_KEYS[key])
        elif key in ("ArrowLeft", "ArrowRight"):
            row = self._row(next(row for row in self._rows() if self.pile in row))
            step = 1 if key == "ArrowRight" else -1
            self.go_to(row[(row.index(self.pile) + step) % len(row)])
        elif key in ("ArrowUp", "ArrowDown"):
            self._climb(1 if key == "ArrowUp" else -1)
        elif key in ACTION_KEYS:
            self._act()
        elif key == "d":
            self._table.tap(STOCK, None)
        elif key == "f":
            self._send_up()
        elif key == "Escape" and self.held:
            card = self.held[1]
            self._announce(aloud(lambda: say("Put back the {card}.", card=card)))
            self.held = None
        else:
            return False
        self._table.taps.pick(None)  # The cursor's lights take over from a pointer's.
        return True

    def _is_switched_off(self, key: str) -> bool:
        return len(key) == 1 and key != " " and not self._settings["letter_keys"]

    def _reachable(self) -> "list[str]":
        spots = self._table.scene.piles[self.pile]
        cards = [spot[0] for spot in spots if spot[3] not in FACE_DOWN]
        return cards if self.pile in COLUMNS else cards[-1:]

    def _rows(self) -> "list[tuple[str, ...]]":
        """From the top down."""
        geometry = self._table.scene.geometry
        under = tuple([pile for pile in _OTHER_PILES if geometry.slots[pile][1] > geometry.bottom])
        above = tuple([pile for pile in _OTHER_PILES if pile not in under])
        return [row for row in (above, COLUMNS, under) if row]

    def _row(self, piles: "tuple[str, ...]") -> "list[str]":
        """Piles in the order they lie on the screen, which the player's hand may mirror."""
        return sorted(piles, key=lambda pile: self._table.scene.geometry.slots[pile])

    def _climb(self, step: int) -> None:
        depth = self._depth + step
        if self.pile in COLUMNS and not self.held and 0 <= depth < len(self._reachable()):
            self._depth = depth
            self._announce(aloud(run_text, self._reachable()[-1 - depth :]))
            return
        rows, slots = self._rows(), self._table.scene.geometry.slots
        index = [self.pile in row for row in rows].index(True) - step
        if 0 <= index < len(rows):
            across = slots[self.pile][0]
            self.go_to(min(rows[index], key=lambda pile: abs(slots[pile][0] - across)))

    def _act(self) -> None:
        card = self.card
        if self.held:
            self._put_down(*self.held)
        elif self.pile == STOCK:
            self._table.tap(STOCK, None)
        elif card and self._run(card):
            self.held = (self.pile, card)
            self._announce(say("Picked up. {what}", what=aloud(run_text, self._run(card))))
        else:
            self._announce(say("There is nothing to pick up here."))

    def _put_down(self, source: str, card: str) -> None:
        if self.pile == source:
            self.held = None
            self._table.tap(source, card)
        elif self.pile in COLUMNS:
            self._table.play(to_column(card, COLUMNS.index(self.pile)))
        elif self.pile in FOUNDATIONS:
            self._table.play(to_foundation(card))
        else:
            self._table.refuse([card], say("Cards go only to a column or a foundation."))

    def _send_up(self) -> None:
        card = self.held[1] if self.held else self.card
        if card:
            self._table.play(to_foundation(card))
        else:
            self._announce(say("There is no card here to send up."))

    def _run(self, card: str) -> "tuple[str, ...]":
        game = self._table.game
        return game.rules.lifted(game.position, card)

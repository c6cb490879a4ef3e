"""Play by keyboard: a cursor that moves among the piles, picks up and puts down."""

from ..cards import spoken
from ..notation import to_column, to_foundation
from .scene import COLUMNS, FACE_DOWN, FOUNDATIONS, STOCK, WASTE
from .texts import capital, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .gestures import Gestures, Surface

COMMAND_KEYS = {
    "u": "undo",
    "z": "undo",
    "r": "redo",
    "y": "redo",
    "h": "hint",
    "n": "new-game",
    "p": "pause",
    "m": "menu",
    "?": "keys",
}
ACTION_KEYS = ("Enter", " ")
_JUMP_KEYS = dict(zip("1234567", COLUMNS))
_JUMP_KEYS.update({"8": FOUNDATIONS[0], "9": STOCK, "0": WASTE})
_TOP_ROW = (STOCK, WASTE) + FOUNDATIONS


class Keys:
    def __init__(
        self, surface: "Surface", gestures: "Gestures", say: "Callable[[str], None]"
    ) -> None:
        self._surface = surface
        self._gestures = gestures
        self._say = say
        self.pile = STOCK
        self._depth = 0  # How many cards lie on the one under the cursor.
        self.held: tuple[str, str] | None = None  # A pile, and the card picked up from it.

    @property
    def card(self) -> "str | None":
        """The face-up card under the cursor."""
        cards = self._reachable()
        return cards[-1 - min(self._depth, len(cards) - 1)] if cards else None

    def reset(self) -> None:
        self.held, self._depth = None, 0

    def go_to(self, pile: str) -> None:
        self.pile, self._depth = pile, 0

    def press(self, key: str) -> bool:
        """Act on a key, and say whether it means anything on the table."""
        if key in _JUMP_KEYS:
            self.go_to(_JUMP_KEYS[key])
        elif key in ("ArrowLeft", "ArrowRight"):
            row = self._row(COLUMNS if self.pile in COLUMNS else _TOP_ROW)
            step = 1 if key == "ArrowRight" else -1
            self.go_to(row[(row.index(self.pile) + step) % len(row)])
        elif key in ("ArrowUp", "ArrowDown"):
            self._climb(1 if key == "ArrowUp" else -1)
        elif key in ACTION_KEYS:
            self._act()
        elif key == "d":
            self._gestures.tap(STOCK, None)
        elif key == "f":
            self._send_up()
        elif key == "Escape" and self.held:
            self._say(f"Put back the {spoken(self.held[1])}.")
            self.held = None
        else:
            return False
        return True

    def _reachable(self) -> "list[str]":
        spots = self._surface.scene.piles[self.pile]
        cards = [spot[0] for spot in spots if spot[3] not in FACE_DOWN]
        return cards if self.pile in COLUMNS else cards[-1:]

    def _row(self, piles: "tuple[str, ...]") -> "list[str]":
        """Piles in the order they lie on the screen, which the player's hand may mirror."""
        return sorted(piles, key=lambda pile: self._surface.scene.layout.slots[pile])

    def _climb(self, step: int) -> None:
        depth = self._depth + step
        if self.pile in COLUMNS and not self.held and 0 <= depth < len(self._reachable()):
            self._depth = depth
            self._say(self._run_text(self._reachable()[-1 - depth]))
        elif (step > 0) == (self.pile in COLUMNS):
            slots = self._surface.scene.layout.slots
            across = slots[self.pile][0]
            other_row = _TOP_ROW if self.pile in COLUMNS else COLUMNS
            self.go_to(min(other_row, key=lambda pile: abs(slots[pile][0] - across)))

    def _act(self) -> None:
        card = self.card
        if self.held:
            self._put_down(*self.held)
        elif self.pile == STOCK:
            self._gestures.tap(STOCK, None)
        elif card and self._run(card):
            self.held = (self.pile, card)
            self._say(f"Picked up. {self._run_text(card)}")
        else:
            self._say("There is nothing to pick up here.")

    def _put_down(self, source: str, card: str) -> None:
        if self.pile == source:
            self.held = None
            self._gestures.tap(source, card)
        elif self.pile in COLUMNS:
            self._surface.play(to_column(card, COLUMNS.index(self.pile)))
        elif self.pile in FOUNDATIONS:
            self._surface.play(to_foundation(card))
        else:
            self._surface.refuse([card], "Cards go only to a column or a foundation.")

    def _send_up(self) -> None:
        card = self.held[1] if self.held else self.card
        if card:
            self._surface.play(to_foundation(card))
        else:
            self._say("There is no card here to send up.")

    def _run(self, card: str) -> "tuple[str, ...]":
        game = self._surface.game
        return game.rules.lifted(game.position, card)

    def _run_text(self, card: str) -> str:
        more = len(self._run(card)) - 1
        return capital(spoken(card)) + (f", with {counted(more, 'card')} on it." if more else ".")

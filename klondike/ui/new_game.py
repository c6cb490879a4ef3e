"""The choices in New game: the rules, and a random, winnable, graded or pasted deal."""

from ..errors import KlondikeError, mark
from ..formats.graded import graded_deals
from ..formats.imports import read_game
from ..formats.imports.numbers import is_number
from ..formats.saves import GRADES
from ..rules import OPTIONS, Rules
from ..text.catalogue import joined, say, worded
from .dealer import next_best, too_rare_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .dealer import Dealer
    from .session import Session
    from .storage.settings import Settings

_CHOICES = OPTIONS + ("carry_balance", "difficulty")
_MEANINGS = {
    "random": mark("Any shuffle. Some cannot be won."),
    "winnable": mark("Sure to be winnable, at any difficulty."),
    "easy": mark("Making each move as soon as you see it wins."),
    "medium": mark("It takes some planning, but following the hint wins."),
    "hard": mark("It can be won, but even the hint goes wrong."),
}


class NewGame:
    """It opens on the player's own choices, whatever rules the game on the table has."""

    def __init__(self, session: "Session", settings: "Settings", dealer: "Dealer") -> None:
        self._session = session
        self._settings = settings
        self._dealer = dealer
        self.values: dict[str, Any] = {}
        self._touched: set[str] = set()

    def open(self) -> None:
        self.values = {name: self._settings[name] for name in _CHOICES}
        self._touched = set()
        self._dealer.prepare(self._rules(), self._kind())

    def choose(self, name: str, value: object) -> None:
        values = self.values
        # Passes go with the scoring, unless the player has a number of their own.
        follows = "passes" not in self._touched and values["passes"] == _usual_passes(values)
        values[name] = value
        self._touched.add(name)
        if follows and name != "passes":
            values["passes"] = _usual_passes(values)
        self._dealer.prepare(self._rules(), self._kind())

    def meaning(self) -> str:
        """What the chosen kind of deal is, or what will come in its place."""
        chosen, kind = self.values["difficulty"], self._kind()
        if kind == chosen:
            return say(_MEANINGS[kind])
        instead = say("You will get the next best: {meaning}", meaning=say(_MEANINGS[kind]))
        return joined([too_rare_text(chosen), instead])

    def is_complete(self, typed: str) -> bool:
        """Whether Enter deals this text, rather than starting another line of it."""
        return is_number(typed.strip())

    def deal(self, pasted: str) -> "str | None":
        """Start the game, or return what is wrong with the pasted text."""
        try:
            own = read_game(pasted, self._rules()) if pasted.strip() else None
        except KlondikeError as error:
            return worded(error)
        self._settings.change(self.values)
        if own:
            self._dealer.deal_own(own, self._kind())
        else:
            self._dealer.deal(self._rules(), self._kind())
        return None

    def restart(self) -> None:
        """The same cards, under the table's rules but for those just changed."""
        changes = {
            name: value for name, value in self.values.items() if value != self._settings[name]
        }
        options = dict(self._session.game.rules.options(), **changes)
        options.update({name: self.values[name] for name in self._touched})
        self._settings.change(changes)
        self._session.restart(self._rules(options))

    def _rules(self, values: "dict[str, Any] | None" = None) -> Rules:
        return self._settings.rules({name: (values or self.values)[name] for name in OPTIONS})

    def _kind(self) -> str:
        kind: str = self.values["difficulty"]
        is_too_rare = kind in GRADES and not graded_deals(self._rules(), kind)
        return next_best(self._rules(), kind) if is_too_rare else kind


def _usual_passes(values: "dict[str, Any]") -> int:
    return Rules(values["draw"], scoring=values["scoring"]).passes

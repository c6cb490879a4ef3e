"""What a text says of one game."""

from ...deals import Deal
from ...errors import BadInputError
from ...game import Game
from ...rules import Rules
from ..microsoft import microsoft_deal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

MOST_DEALS = 100_000
NUMBER, LINK, JSON, BOARD, DECK_STRING = "number", "link", "JSON", "board", "deck string"

_FLAG = {"0": False, "1": True, "false": False, "true": True}
# For each rule as a text names it: the option of Rules, and its values. Rules refuses any other.
_RULES: "dict[str, tuple[str, dict[str, Any]]]" = {
    "draw": ("draw", {"1": 1, "3": 3}),
    "takeback": ("take_back", _FLAG),
    "passes": ("passes", {"1": 1, "3": 3, "0": 0, "unlimited": 0}),
    "scoring": ("scoring", {}),
    "timed": ("timed", _FLAG),
}


class Entry:
    """A deal, and perhaps a name, moves already made, and options of Rules that are its own.

    A deal that is given by its number is dealt only when it is wanted, as a file may hold many.
    """

    line = 0  # The number and the text of its first line.
    text = ""
    played: "Sequence[str]" = ()
    options: "dict[str, Any] | None" = None

    def __init__(self, form: str, deal: "Deal | int | str") -> None:
        self.form = form
        self._deal = deal
        self.name: int | str | None = deal.number if isinstance(deal, Deal) else deal

    @staticmethod
    def of_game(form: str, game: Game) -> "Entry":
        entry = Entry(form, game.deal)
        entry.played, entry.options = game.moves, game.rules.options()
        return entry

    @property
    def is_by_number(self) -> bool:
        return not isinstance(self._deal, Deal)

    @property
    def deal(self) -> Deal:
        if isinstance(self._deal, str):
            return microsoft_deal(self._deal)
        return Deal.numbered(self._deal) if isinstance(self._deal, int) else self._deal

    def rules(self, otherwise: Rules) -> Rules:
        """Its own rules, and the others' where it names none."""
        own, options = self.options or {}, otherwise.options()
        scoring = own.get("scoring", otherwise.scoring)
        if scoring != otherwise.scoring:
            options["timed"] = False
        if scoring == "vegas" and ("scoring" in own or "draw" in own):
            options["passes"] = None  # Vegas has its usual number.
        options.update(own)
        return Rules(**options)

    def game(self, otherwise: Rules) -> Game:
        """The game after its moves."""
        return Game.from_transcript(self.deal, self.rules(otherwise), " ".join(self.played))


def check_count(count: int) -> None:
    if count > MOST_DEALS:
        raise BadInputError("It holds more deals than the limit of {limit:,}.", limit=MOST_DEALS)


def options_in(fields: "dict[str, Any]") -> "dict[str, Any]":
    """The rules among a link's parameters or an object's members, where 3 and "3" are alike."""
    options = {}
    for name, (option, values) in _RULES.items():
        value = fields.get(name)
        if isinstance(value, (str, int)):
            value = str(value).strip().lower()
            value = values.get(value, value)
        if value is not None:
            options[option] = value
    return options

"""The options in the page's address."""

from ..deals import parse_deal_number
from ..errors import BadInputError, quoted
from ..formats.saves import GRADES, is_date
from ..scoring import SCORING_NAMES
from ..text.catalogue import say
from ..text.language import language
from .storage.settings import CHOICES, LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FLAG = {"0": False, "1": True}
# For each parameter: the option of Rules that it sets, and its values.
RULES: "dict[str, tuple[str, dict[str, Any]]]" = {
    "draw": ("draw", {"1": 1, "3": 3}),
    "takeback": ("take_back", _FLAG),
    "passes": ("passes", {"1": 1, "3": 3, "unlimited": 0, "0": 0}),
    "scoring": ("scoring", {name: name for name in SCORING_NAMES}),
    "timed": ("timed", _FLAG),
}
# Each of these names what to put on the table, so only one can count.
GAMES = ("deal", "daily", "difficulty", "puzzle")
GAME_PARAMETERS = GAMES + tuple(RULES)
# Each of these is a setting of the same name, with the same values.
LOOK_CHOICES = ("theme", "back", "deck", "stock", "size", "input")
# The rules of every daily deal and puzzle, but for the draw.
_USUAL_RULES = {"take_back": True, "passes": 0, "scoring": "standard", "timed": False}
_PUZZLE_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_"


class Address:
    """What an address asks for. A bad value is left out, and described in `problems`.

    command  brings what only a later part can deal
    name     as it stands in the keys of the store
    """

    def __init__(self, parameters: "list[tuple[str, str]]") -> None:
        self.deal: int | None = None
        self.difficulty: str | None = None
        self.command: str | None = None
        self.rules: dict[str, Any] = {}
        self.look: dict[str, str] = {}
        self.name = ""
        self.problems: list[str] = []
        self._game_parameter: str | None = None
        for parameter, value in parameters:
            try:
                self._read(parameter, value.strip())
            except BadInputError as error:
                self._ignore(parameter, error)
        game = self._game_parameter or ""
        if game in ("daily", "puzzle"):
            for parameter, (option, _) in sorted(RULES.items()):
                if option != "draw" and self.rules.get(option) not in (None, _USUAL_RULES[option]):
                    del self.rules[option]
                    self._ignore(parameter, _clash(game))
        # The puzzle of the day is the same for everyone, whichever draw it has.
        if self.command == "puzzles:today" and self.rules.pop("draw", None):
            self._ignore("draw", _clash("puzzle=today"))
        if "scoring" in self.rules:
            self.check_timed(self.rules["scoring"])

    def check_timed(self, scoring: str) -> None:
        """Only Windows scoring can be timed. `scoring` may be the player's own choice."""
        if self.rules.get("timed") and scoring != "windows":
            del self.rules["timed"]
            self._ignore("timed", _clash("scoring=" + scoring))

    @property
    def names_a_game(self) -> bool:
        return self._game_parameter is not None

    def allows(self, deal: "int | str | None", options: "dict[str, Any]") -> bool:
        """Whether a game with this deal number and these rules is one that was asked for."""
        same_rules = all([options[name] == value for name, value in self.rules.items()])
        return same_rules and (self.deal is None or str(self.deal) == str(deal))

    def choices(self, *, is_owners: bool) -> "dict[str, Any]":
        """What the address chooses for the visit. The rules in a link to one game stay with it."""
        choices: dict[str, Any] = dict(self.look)
        if is_owners or not self.names_a_game:
            choices.update(self.rules)
        if is_owners and self.difficulty:
            choices["difficulty"] = self.difficulty
        return choices

    def _ignore(self, parameter: str, cause: BadInputError) -> None:
        self.problems.append(
            say("The address's “{name}” was ignored. {cause}", name=parameter, cause=cause)
        )

    def _read(self, parameter: str, value: str) -> None:
        if parameter in GAMES:
            if self._game_parameter and self._game_parameter != parameter:
                raise _clash(self._game_parameter)
            self._read_game(parameter, value)
            self._game_parameter = parameter
        elif parameter in RULES:
            option, values = RULES[parameter]
            self.rules[option] = values[_one_of(sorted(values), value)]
        elif parameter in LOOK_CHOICES:
            self.look[parameter] = _one_of(CHOICES[parameter], value)
        elif parameter == "lang":
            self.look["lang"] = language().closest(value, LANGUAGES) or _one_of(LANGUAGES, value)
        elif parameter == "table":
            digits = value.lower().lstrip("#")
            if len(digits) != 6 or digits.strip("0123456789abcdef"):
                raise BadInputError(
                    "It is {text}, but must be six hexadecimal digits, such as 1b6b45.",
                    text=quoted(value),
                )
            self.look["table"] = digits
        elif parameter == "name":
            # No name is refused, as its games would then be mixed with another's.
            self.name = value
            for sign in "%:@#\n":  # These part the keys.
                self.name = self.name.replace(sign, f"%{ord(sign):02X}")

    def _read_game(self, parameter: str, value: str) -> None:
        if parameter == "deal":
            self.deal = parse_deal_number(value)
        elif parameter == "difficulty":
            self.difficulty = _one_of(GRADES, value)
            self.command = "difficulty:" + self.difficulty
        elif parameter == "puzzle":
            self.command = "puzzles:" + _puzzle_name(value)
        elif value.lower() == "today" or is_date(value):
            self.command = "daily:" + value.lower()
        else:
            raise BadInputError(
                "It is {text}, but must be “today” or a date such as 2026-12-26.",
                text=quoted(value),
            )


def _clash(name: str) -> BadInputError:
    return BadInputError("It cannot go with “{name}”.", name=name)


def _one_of(values: "tuple[str, ...] | list[str]", value: str) -> str:
    if value.lower() not in values:
        raise BadInputError(
            "It is {text}, but must be {choices} or {last}.",
            text=quoted(value),
            choices=", ".join(values[:-1]),
            last=values[-1],
        )
    return value.lower()


def _puzzle_name(value: str) -> str:
    if len(value) > 40 or value.lower().strip(_PUZZLE_LETTERS):
        raise BadInputError(
            "It is {text}, but must be up to 40 letters, digits, - and _.", text=quoted(value)
        )
    return value.lower()

"""The options in the page's address."""

from ..deals import parse_deal_number
from ..errors import BadInputError, quoted
from ..scoring import SCORING_NAMES
from .settings import THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rules import Rules

_FLAG = {"0": False, "1": True}
# For each parameter: the option of Rules that it sets, its values, and how to say them.
_RULES: "dict[str, tuple[str, dict[str, Any], str]]" = {
    "draw": ("draw", {"1": 1, "3": 3}, "1 or 3"),
    "takeback": ("take_back", _FLAG, "0 or 1"),
    "passes": ("passes", {"1": 1, "3": 3, "unlimited": 0, "0": 0}, "1, 3 or unlimited"),
    "scoring": (
        "scoring",
        {name: name for name in SCORING_NAMES},
        "one of " + ", ".join(SCORING_NAMES),
    ),
    "timed": ("timed", _FLAG, "0 or 1"),
}
GAME_PARAMETERS = ("deal",) + tuple(_RULES)
_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_"


class Address:
    """What an address asks for. A bad value is left out, and described in `problems`."""

    def __init__(self, parameters: "list[tuple[str, str]]") -> None:
        self.deal: int | None = None
        self.rules: dict[str, Any] = {}
        self.look: dict[str, str] = {}
        self.name = ""
        self.problems: list[str] = []
        for parameter, value in parameters:
            try:
                self._read(parameter, value.strip())
            except BadInputError as error:
                self.problems.append(f"The address's “{parameter}” was ignored. {error}")

    def allows(self, deal: "int | None", options: "dict[str, Any]") -> bool:
        """Whether a game with this deal number and these rules is one that was asked for."""
        same_rules = all([options[name] == value for name, value in self.rules.items()])
        return same_rules and self.deal in (None, deal)

    def _read(self, parameter: str, value: str) -> None:
        lower = value.lower()
        if parameter == "deal":
            self.deal = parse_deal_number(value)
        elif parameter in _RULES:
            option, values, wanted = _RULES[parameter]
            _require(lower in values, value, wanted)
            self.rules[option] = values[lower]
        elif parameter == "theme":
            _require(lower in THEMES, value, "one of " + ", ".join(THEMES))
            self.look["theme"] = lower
        elif parameter == "table":
            digits = lower.lstrip("#")
            is_colour = len(digits) == 6 and not digits.strip("0123456789abcdef")
            _require(is_colour, value, "six hexadecimal digits, such as 1b6b45")
            self.look["table"] = digits
        elif parameter == "name":
            is_name = len(value) <= 40 and not lower.strip(_NAME_LETTERS)
            _require(is_name, value, "up to 40 letters, digits, - and _")
            self.name = value


def query_for(deal: int, rules: "Rules") -> str:
    """An address for a deal. It names every rule, or the receiver's own would apply."""
    return (
        f"?deal={deal}&draw={rules.draw}&takeback={int(rules.take_back)}"
        f"&passes={rules.passes or 'unlimited'}&scoring={rules.scoring}"
        + (f"&timed={int(rules.timed)}" if rules.scoring == "windows" else "")
    )


def _require(is_valid: bool, value: str, wanted: str) -> None:
    if not is_valid:
        raise BadInputError(f"It is {quoted(value)}, but must be {wanted}.")

"""Deals that were graded ahead, so that a chosen difficulty never has to be waited for."""

from ..data.graded_table import FIRST_DEAL, GRADED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Rules

# A grade that fewer deals than this in a hundred have would take too long to find afresh.
_RAREST_PERCENT = 2


def table_name(rules: "Rules") -> str:
    """With limited passes the hint plays Vegas for money, and so wins other deals."""
    stake = "$" if rules.passes and rules.scoring == "vegas" else ""
    return f"{rules.draw}{rules.passes}{'y' if rules.take_back else 'n'}{stake}"


def graded_deals(rules: "Rules", grade: str) -> "list[int]":
    """Some deal numbers of a grade; none if the rules make it too rare."""
    letters = GRADED[table_name(rules)]
    numbers = [FIRST_DEAL + index for index, letter in enumerate(letters) if letter == grade[0]]
    return numbers if 100 * len(numbers) >= _RAREST_PERCENT * len(letters) else []

"""Playing on by the hint alone, with no undo."""

from ...seen import Seen
from .advisor import Advisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps
    from .advisor import Hint


def playing(position: "Position", rules: "Rules") -> "Steps[tuple[list[Hint], Position]]":
    """Every hint until there is none, and the position that they lead to."""
    advisor = Advisor(rules)
    hints: list[Hint] = []
    while True:
        hint = yield from advisor.advising(Seen.of(position))
        if hint is None:
            return hints, position
        hints.append(hint)
        position = rules.after(position, hint.move)
        yield

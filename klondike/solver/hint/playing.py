"""Playing on by the hint alone, with no undo."""

from ...seen import Seen
from .advisor import Advisor, scripting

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


def following(position: "Position", rules: "Rules") -> "Steps[tuple[list[str], Position]]":
    """The same play, as bare moves, which is quicker."""
    moves: list[str] = []
    while not position.won:
        script = yield from scripting(Seen.of(position), rules)
        if not script.actions:
            break
        for action in script.actions:
            moves.append(action.move)
            position = rules.after(position, action.move)
        yield
    return moves, position

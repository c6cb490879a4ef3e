"""What a game for money left on the table, and whether a way on would have paid."""

from ...protocol.stakes import stake_of
from ...rules import UNLIMITED
from ...seen import Seen
from ..lines import after_line
from .better import finding_better
from .evidence import FEWEST_SHUFFLES, SHUFFLES, weighing
from .playouts import comparing
from .quick_hint import collecting
from .ways import acting, sketch_in_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps


def finding_money(position: "Position", rules: "Rules") -> "Steps[list[str]]":
    """Moves of seen cards that leave more cards up than now; [] if none were found."""
    seen = Seen.of(position)
    plan = yield from collecting(sketch_in_hand(seen, rules))
    moves = [action.move for action in (yield from acting(seen, rules, plan))]
    return moves if cards_gained(position, rules, moves) > 0 else []


def cards_gained(position: "Position", rules: "Rules", line: "list[str]") -> int:
    return sum(after_line(position, rules, line).foundations) - sum(position.foundations)


def paying(
    position: "Position", rules: "Rules", way: "list[str]", played: "str | None"
) -> "Steps[bool]":
    """Whether a way on does better than the move that shut it, or than stopping.

    With limited passes the hint itself may pass it by. For money it may cost more than it brings.
    """
    if (
        played
        and rules.passes != UNLIMITED
        and not (yield from finding_better(position, rules, played))
    ):
        return False
    if not stake_of(rules).is_money:
        return True
    if played:
        return (yield from weighing(position, rules, [way, [played]], SHUFFLES, SHUFFLES)).is_ahead
    if cards_gained(position, rules, way) >= 0:
        return True
    cards = yield from comparing(position, rules, [way], range(FEWEST_SHUFFLES))
    return cards[0] > FEWEST_SHUFFLES * sum(position.foundations)

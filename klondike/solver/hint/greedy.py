"""Play with no look ahead: the moves that tempt."""

from ...cards import KING, RANK
from ...foundations import rises
from ...notation import DRAW, to_foundation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules


def greedy_move(position: "Position", rules: "Rules") -> "str | None":
    """The first that is possible: a card up, a column's whole run, the waste's card, a draw."""
    waste = list(position.waste[-1:])
    for card in [pile[-1] for pile in position.columns if pile] + waste:
        if rises(position, card):
            return to_foundation(card)
    bases = [
        pile[hidden]
        for pile, hidden in zip(position.columns, position.hidden)
        if pile and (hidden or RANK[pile[0]] != KING)
    ]
    for card in bases + waste:
        for move in rules.moves_of(position, card):
            return move
    return DRAW if rules.can_draw(position) else None

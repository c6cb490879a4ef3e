"""How hard a winnable deal is: the weakest of three players that wins it."""

from ...cards import KING, RANK, SUIT
from ...notation import DRAW, to_foundation
from .playing import playing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...deals import Deal
    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps


def grading(deal: "Deal", rules: "Rules") -> "Steps[str]":
    """Easy if greedy play wins, medium if the fair hint does, and otherwise hard."""
    start = rules.start(deal)
    if (yield from playing_greedily(start, rules)).won:
        return "easy"
    _, end = yield from playing(start, rules)
    return "medium" if end.won else "hard"


def playing_greedily(position: "Position", rules: "Rules") -> "Steps[Position]":
    """Play on without looking ahead, until a whole pass through the stock brings no move."""
    last_pass = position.turnovers + 1
    while not position.won and position.turnovers <= last_pass:
        move = greedy_move(position, rules)
        if move is None:
            break
        if move != DRAW:
            last_pass = position.turnovers + 1
        position = rules.after(position, move)
        yield
    return position


def greedy_move(position: "Position", rules: "Rules") -> "str | None":
    """The first that is possible: a card up, a column's whole run, the waste's card, a draw."""
    waste = list(position.waste[-1:])
    for card in [pile[-1] for pile in position.columns if pile] + waste:
        if RANK[card] == position.foundations[SUIT[card]] + 1:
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

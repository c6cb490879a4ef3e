"""From the search's moves to real ones."""

from ..notation import DRAW, to_foundation
from .board import CARD_BITS, NAMES, RISE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..position import Position
    from ..rules import Rules


def real_moves(position: "Position", rules: "Rules", move: int) -> "tuple[list[str], Position]":
    """Play a board move by the rules, after any draws or shift of a covering run that it needs."""
    card = NAMES[move & CARD_BITS]
    moves = []
    if card in position.stock or card in position.waste:
        while position.waste[-1:] != (card,):
            moves.append(DRAW)
            position = rules.after(position, DRAW)
    if move & RISE:
        covering = rules.lifted(position, card)[1:]
        if covering:
            moves.append(rules.moves_of(position, covering[0])[-1])
            position = rules.after(position, moves[-1])
        moves.append(to_foundation(card))
    else:
        options = rules.moves_of(position, card)
        moves.append(options[1] if options[0] == to_foundation(card) else options[0])
    return moves, rules.after(position, moves[-1])

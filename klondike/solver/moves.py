"""Which moves the search tries, best first.

A move that can wait is tried only once something needs it: a take-back always can, and so can
any move from a free stock. docs/solver.md says why no win is missed.
"""

from .board import CARD_BITS, RISE
from .masks import BITS, KINGS, SUITS, count, members, parents, predecessors, with_twins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board


def worthwhile_moves(board: "Board") -> "list[int]":
    """Enough moves to keep a win, if there is one."""
    slots, stock, needed = board.slots, board.stock, board.needed
    fitting = slots >> 4
    bases = board.bases if _is_short_of_columns(board) else board.bases & board.covering
    depth = board.depth
    ranked = sorted([depth[card] * 64 + card for card in members(bases & fitting)], reverse=True)
    moves = [entry & CARD_BITS for entry in ranked]
    rising = needed & (board.bases | board.placed)
    moves += [card + RISE for card in members(rising & slots)]
    wanted = parents(bases & ~fitting) | with_twins(rising & ~slots)
    takeable = board.up & ~board.safe if board.rules.take_back else 0

    if board.free_stock:
        supplies = _supplies(board, wanted, stock | takeable)
        moves += reversed(members(supplies & stock))
        moves += [card + RISE for card in members(_stock_rises(board))]
        return moves + members(supplies & takeable)

    moves += board.stock_moves(stock & fitting & wanted)
    moves += [move + RISE for move in board.stock_moves(stock & needed)]
    moves += board.stock_moves(stock & fitting & ~wanted)
    if takeable:
        for move in board.stock_moves(stock & ~fitting & with_twins(takeable) >> 4):
            wanted |= parents(BITS[move & CARD_BITS])
        moves += members(_supplies(board, wanted, takeable))
    return moves


def _is_short_of_columns(board: "Board") -> bool:
    """A base that hides nothing is worth moving only to make room for a king."""
    waiting = board.stock | board.bases | (board.up if board.rules.take_back else 0)
    return count(waiting & KINGS) > board.empty


def _supplies(board: "Board", wanted: int, sources: int) -> int:
    """The cards among `sources` to place first, on the way to a slot on a wanted pair."""
    fitting, up = board.slots >> 4, board.up
    supplies = 0
    cards = wanted & sources
    while cards:
        sources &= ~cards
        if cards & up:  # A foundation gives up its top card first.
            suits = sum([suit for suit in SUITS if suit & cards & up])
            cards = cards & ~up | suits & up & ~predecessors(up)
        supplies |= cards & fitting
        cards = parents(cards & ~fitting) & sources
    return supplies


def _stock_rises(board: "Board") -> int:
    """The cards of a free stock that go up to let a column card follow."""
    leading = 0
    cards = predecessors(board.bases | board.placed) & board.stock
    while cards:
        leading |= cards
        cards = predecessors(cards) & board.stock
    return leading & board.needed

"""Which moves the search tries, best first.

A move that can wait is tried only once something needs it: a take-back always can, and so can
any move from a free stock. docs/solver.md says why no win is missed.
"""

from .board import BASE, CARD_BITS, CARDS, EMPTY, KINGS, PARENTS, PLACED, RISE, STOCK, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board


def worthwhile_moves(board: "Board") -> "list[int]":
    """Enough moves to keep a win, if there is one. The board must be settled."""
    where, slots, next_up = board.where, board.slots, board.next_up
    moves = []
    needed = []  # Pairs whose want of a slot holds up a move, the most pressing first.
    for base in _bases_to_move(board):
        if slots[PARENTS[base]]:
            moves.append(base)
        else:
            needed.append(PARENTS[base])
    for card in next_up:
        if card < CARDS and where[card] & (BASE | PLACED):
            if slots[card >> 1]:
                moves.append(card + RISE)
            else:
                needed.append(card >> 1)
    if board.free_stock:
        from_stock, from_foundations = _supplies(board, needed)
        return moves + from_stock + _stock_rises(board) + from_foundations

    pressing = len(needed)
    helpful, rises, others = [], [], []
    for move in board.reachable():
        card = move & CARD_BITS
        if next_up[card & 3] == card:
            rises.append(move + RISE)
        if not slots[PARENTS[card]]:
            needed.append(PARENTS[card])
        elif card >> 1 in needed[:pressing]:
            helpful.append(move)
        else:
            others.append(move)
    return moves + helpful + rises + others + _supplies(board, needed)[1]


def _bases_to_move(board: "Board") -> "list[int]":
    """Deepest first. One that hides nothing moves only to make room for a king."""
    piles = board.piles
    ranked = [
        depth * 64 + piles[column][depth - 1] for column, depth in enumerate(board.depths) if depth
    ]
    ranked.sort(reverse=True)
    if ranked and ranked[-1] < 2 * 64 and not _is_short_of_columns(board):
        return [entry & CARD_BITS for entry in ranked if entry >= 2 * 64]
    return [entry & CARD_BITS for entry in ranked]


def _is_short_of_columns(board: "Board") -> bool:
    waiting = STOCK | BASE | UP if board.rules.take_back else STOCK | BASE
    where = board.where
    return len([king for king in KINGS if where[king] & waiting]) > board.slots[EMPTY]


def _supplies(board: "Board", needed: "list[int]") -> "tuple[list[int], list[int]]":
    """The first steps, from a free stock and from foundations, toward a slot on a needed pair."""
    where, slots, next_up = board.where, board.slots, board.next_up
    sources = (STOCK if board.free_stock else 0) | (UP if board.rules.take_back else 0)
    from_stock: list[int] = []
    from_foundations: list[int] = []
    visited = 1 << EMPTY
    for pair in needed:  # The list grows as cards turn out to need slots themselves.
        if visited >> pair & 1:
            continue
        visited |= 1 << pair
        for card in (2 * pair, 2 * pair + 1):
            source = where[card] & sources
            if not source:
                continue
            moves = from_stock
            if source == UP:
                if board.is_safe(card):
                    continue
                card = next_up[card & 3] - 4  # Those above it must come off first.
                moves = from_foundations
            if not slots[PARENTS[card]]:
                needed.append(PARENTS[card])
            elif card not in moves:
                moves.append(card)
    return from_stock, from_foundations


def _stock_rises(board: "Board") -> "list[int]":
    """The cards of a free stock that go up to let a column card follow."""
    where = board.where
    moves = []
    for card in board.next_up:
        follower = card
        while follower < CARDS and where[follower] == STOCK:
            follower += 4
        if card < follower < CARDS and where[follower]:
            moves.append(card + RISE)
    return moves

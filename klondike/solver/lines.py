"""From a plan to a line of real moves, in the order a sensible player would make them.

Moves on the table come before draws, and a free stock's cards are played as they come round.
"""

from ..notation import DRAW, target_column, to_foundation
from .board import CARD_BITS, RISE
from .masks import BIT_OF, BITS, NAMES, SUITS, parents, with_twins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..position import Position
    from ..rules import Rules
    from .board import Board
    from .steps import Steps

# What a move touches, as bits above those of the slots.
_CARD_SHIFT = 56
_FOUNDATION = 1 << 108
_STOCK = 1 << 112


def playing_out(board: "Board", position: "Position", plan: "list[int]") -> "Steps[list[str]]":
    """Play a plan from a position and its board. Each move goes through the real rules."""
    rules = board.rules
    pending = list(plan)
    touched = _what_each_touches(board, plan)
    line = []
    while pending:
        index = _next_index(board, position, pending, touched)
        touched.pop(index)
        move = pending.pop(index)
        completed = board.completed(move)
        assert completed is not None, "The solver planned an impossible move."
        board.play(completed)
        card = NAMES[move & CARD_BITS]
        for real in [DRAW] * _draws_to(position, rules, card):
            line.append(real)
            position = rules.after(position, real)
        for real in (
            _rise(position, rules, card) if move & RISE else _place(position, rules, card, pending)
        ):
            line.append(real)
            position = rules.after(position, real)
        yield
    assert position.won, "The solver's line does not win."
    return line


def _what_each_touches(board: "Board", plan: "list[int]") -> "list[int]":
    """Two moves that touch nothing in common can change places, if the later is possible."""
    stock, up = board.stock, board.up
    touched = []
    for move in plan:
        bit = BITS[move & CARD_BITS]
        things = bit << _CARD_SHIFT
        if not move & RISE:
            things |= parents(bit)
        elif not bit & stock:
            things |= with_twins(bit)
        if move & RISE or bit & up:
            things |= sum([_FOUNDATION << suit for suit in range(4) if bit & SUITS[suit]])
            up ^= bit
        if bit & stock:
            stock ^= bit
            things |= 0 if board.free_stock else _STOCK
        touched.append(things)
    return touched


def _next_index(
    board: "Board", position: "Position", pending: "list[int]", touched: "list[int]"
) -> int:
    """Which move to make now. The first is always possible, but may be a shift or a take-back."""
    uncovered = sum([BIT_OF[pile[-1]] for pile in position.columns if pile])
    placeable = board.slots >> 4 & (board.bases | board.stock)
    rising = board.needed & (uncovered | board.stock)
    from_stock = []
    earlier = 0
    for index, things in enumerate(touched):
        if not things & earlier:
            move = pending[index]
            bit = BITS[move & CARD_BITS] & (rising if move & RISE else placeable)
            if bit & board.stock:
                from_stock.append(
                    (_draws_to(position, board.rules, NAMES[move & CARD_BITS]), index)
                )
            elif bit:
                return index
        earlier |= things
    return min(from_stock)[1] if from_stock and from_stock[0][1] == 0 else 0


def _draws_to(position: "Position", rules: "Rules", card: str) -> int:
    """How many draws bring a card to the top of the waste; none if it is elsewhere."""
    cards = position.waste + position.stock
    if card not in cards:
        return 0
    place, waste, draw = cards.index(card) + 1, len(position.waste), rules.draw
    if place >= waste and (place - waste) % draw == 0:
        return (place - waste) // draw
    to_the_end = (len(position.stock) + draw - 1) // draw
    return to_the_end if place == len(cards) else to_the_end + 1 + place // draw


def _rise(position: "Position", rules: "Rules", card: str) -> "list[str]":
    """A run that covers the card first shifts to the card's twin."""
    covering = rules.lifted(position, card)[1:]
    shift = rules.moves_of(position, covering[0])[-1:] if covering else []
    return shift + [to_foundation(card)]


def _place(position: "Position", rules: "Rules", card: str, pending: "list[int]") -> "list[str]":
    """Of two parents, take the one that stays longer, which saves a shift."""
    options = []
    for real in rules.moves_of(position, card):
        column = target_column(real)
        if column is not None:
            pile = position.columns[column]
            stay = pending.index(NAMES.index(pile[-1]) + RISE) if pile else 0
            options.append((-stay, real))
    return [min(options)[1]]

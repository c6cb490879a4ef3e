"""Proof that no useful move is left, from what the player has seen alone."""

from ...seen import is_stock_seen
from .board import RISE, Board
from .masks import count
from .moves import worthwhile_moves
from .states import States

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps

_MOST_STATES = 1_000
_STATES_A_STEP = 4


def proving_stuck(position: "Position", rules: "Rules") -> "Steps[bool]":
    """True only if no moves can turn a card up or leave more on the foundations than now.

    It stays False while a stock card is unseen, or can be played just by drawing to it.
    """
    if position.won or not is_stock_seen(position):
        return False
    board = Board(position, rules)
    if board.stock_moves(board.stock & board.slots >> 4):
        return False
    hidden, height = board.hidden, count(board.up)
    states = States(board, _MOST_STATES)
    states.add(0, 0)
    state = 0
    while state < len(states) <= _MOST_STATES:
        states.restore(state)
        # A search for a win puts off some of these, but here they are a goal.
        rises = [move + RISE for move in board.stock_moves(board.stock & board.needed)]
        for move in rises + worthwhile_moves(board):
            states.restore(state)
            board.play(move)
            if board.hidden != hidden or count(board.up) > height:
                return False
            states.add(state, move)
        state += 1
        if state % _STATES_A_STEP == 0:
            yield
    return state == len(states)

"""The search itself, on the compact board: dive to a dead end, then resume somewhere else."""

from .deadlock import is_deadlocked
from .moves import worthwhile_moves
from .states import States

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .steps import Steps

WIN = "win"
LOSS = "loss"
UNKNOWN = "unknown"

TRIES = 8
ROOT = 200


def searching(board: "Board", max_states: int) -> "Steps[tuple[str, list[int], int]]":
    """The verdict, the chosen moves of a win (safe ones left out), and the states it took."""
    board.settle()
    if board.won:
        return WIN, [], 1
    if is_deadlocked(board, ROOT):
        return LOSS, [], 1
    states = States(board, max_states)
    states.add(0, 0)
    parked: list[list[int]] = [[] for _ in range(52)]
    turn = 0
    state = 0
    while True:
        moves = worthwhile_moves(board)
        stack = parked[sum(board.depths) + (0 if board.free_stock else len(board.stock())) - 1]
        for move in reversed(moves):
            stack.append(state)
            stack.append(move)
        if not moves:
            stack = []
        while True:
            if not stack or (state >= 0 and stack[-2] != state):
                state = -1
                for _ in parked:
                    turn = (turn + 1) % len(parked)
                    stack = parked[turn]
                    if stack:
                        break
                else:
                    return LOSS, [], len(states)
            move = stack.pop()
            parent = stack.pop()
            states.restore(parent)
            board.play(move)
            board.settle()
            if board.won:
                return WIN, states.path(parent) + [move], len(states)
            if len(states) >= max_states:
                return UNKNOWN, [], len(states)
            if states.add(parent, move):
                if len(states) % 8 == 0:
                    yield
                if not is_deadlocked(board, TRIES):
                    state = len(states) - 1
                    break

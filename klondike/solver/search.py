"""The search itself: dive to a dead end, then resume at another stage of the game."""

from .board import CARD_BITS, RISE
from .deadlock import proving_deadlock
from .masks import ALL, BITS, count
from .moves import worthwhile_moves
from .states import States

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .steps import Steps

WIN = "win"
LOSS = "loss"
UNKNOWN = "unknown"

# Easy games: the search starts with so many in hand, earns one a state, and spends at most so
# many on a state after the first. That keeps its time in step with its budget.
_GAMES_AT_START = 300
_GAMES_A_PROOF = 20
_STATES_A_STEP = 8


def searching(board: "Board", max_states: int) -> "Steps[tuple[str, list[int], int]]":
    """The verdict, the moves of a win (without safe ones), and how many states were visited."""
    board.settle()
    if board.up == ALL:
        return WIN, [], 1
    is_lost, games_played = yield from proving_deadlock(board, _GAMES_AT_START)
    if is_lost:
        return LOSS, [], 1
    states = States(board, max_states)
    states.add(0, 0)
    frontier = _Frontier()
    frontier.park(0, board)
    while frontier.size:
        parent, move = frontier.take()
        states.restore(parent)
        is_risky = _play(board, move)
        board.settle()
        if board.up == ALL:
            return WIN, states.path(parent) + [move], len(states)
        if not states.add(parent, move):
            continue
        visited = len(states)
        if visited > max_states:
            return UNKNOWN, [], max_states
        if visited % _STATES_A_STEP == 0:
            yield
        if is_risky and games_played < _GAMES_AT_START + visited:
            is_lost, games = yield from proving_deadlock(board, _GAMES_A_PROOF)
            games_played += games
            if is_lost:
                continue
        frontier.park(visited - 1, board)
    return LOSS, [], len(states)


def _play(board: "Board", move: int) -> bool:
    """Make a move, and say whether it is of a kind that often makes a deadlock."""
    bit = BITS[move & CARD_BITS]
    is_for_good = bit & board.bases if move & RISE else not bit & board.up
    board.play(move)
    return bool(is_for_good) and not bit & board.slots >> 4


class _Frontier:
    """The moves still to try, in one stack for each stage: the number of cards still out of play.

    A mistake can be made at any stage, so dives start from the stacks in rotation.
    """

    def __init__(self) -> None:
        self.size = 0
        self._stacks: list[list[int]] = [[] for _ in BITS]
        self._turn = 0
        self._diving: list[int] = []
        self._dive_moves = 0

    def park(self, state: int, board: "Board") -> None:
        """Add the moves of the board's state, which the next ones taken will be."""
        moves = worthwhile_moves(board)
        stage = count(board.hidden if board.free_stock else board.hidden | board.stock)
        stack = self._diving = self._stacks[stage - 1]
        for move in reversed(moves):
            stack.append(move)
            stack.append(state)
        self._dive_moves = len(moves)
        self.size += len(moves)

    def take(self) -> "tuple[int, int]":
        """A state and a move from it."""
        stack = self._diving
        if self._dive_moves:
            self._dive_moves -= 1
        else:
            stack = []
            while not stack:
                self._turn = (self._turn + 1) % len(self._stacks)
                stack = self._stacks[self._turn]
        self.size -= 1
        return stack.pop(), stack.pop()

"""Whether a position can be won, with every card known."""

from .board import Board
from .lines import real_moves
from .search import WIN, searching

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..position import Position
    from ..rules import Rules
    from .steps import Steps


class Solution:
    """verdict is "win", "loss" or "unknown"; moves are a win's; states is what the search spent."""

    def __init__(self, verdict: str, moves: "list[str]", states: int) -> None:
        self.verdict = verdict
        self.moves = moves
        self.states = states


def solving(position: "Position", rules: "Rules", max_states: int) -> "Steps[Solution]":
    """Search at most `max_states` states. A win's moves have been played through the rules."""
    verdict, chosen, states = yield from searching(Board(position, rules), max_states)
    line: list[str] = []
    if verdict == WIN:
        board = Board(position, rules)
        plan = board.settle()
        for move in chosen:
            board.play(move)
            plan += [move] + board.settle()
        for move in plan:
            moves, position = real_moves(position, rules, move)
            line += moves
            yield
        assert position.won
    return Solution(verdict, line, states)

"""Does the job of protocol/puzzles.py."""

from ..lines import after_line
from .judging import judging

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...protocol.puzzles import JudgeAnswer, Ruling
    from ...protocol.wire import History
    from ..steps import Steps


class Jobs:
    """Each move of an answer is judged, so the puzzle's position is kept."""

    def __init__(self) -> None:
        self._replayed: tuple[History, Position] | None = None

    def doing(self, job: "JudgeAnswer") -> "Steps[Ruling]":
        history = job.history
        if self._replayed is None or self._replayed[0] != history:
            start = history.rules.start(history.deal())
            self._replayed = (history, after_line(start, history.rules, history.moves.split()))
        return judging(self._replayed[1], job)

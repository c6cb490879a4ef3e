"""Does the jobs of protocol/coach.py."""

from ...game import Game
from ...protocol.coach import Examine, Guide, HintResult, Judge
from ..hint.playing import following
from .guiding import Pathfinder
from .judge import judging
from .review import Reviewer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...protocol.coach import PlayByHint
    from ...protocol.wire import History
    from ..steps import Reporting, Steps

_MOVES_A_STEP = 16


class Jobs:
    def __init__(self) -> None:
        self._pathfinder: Pathfinder | None = None
        self._replayed: tuple[History, Game] | None = None

    def doing(self, job: "Examine | Judge | Guide | PlayByHint") -> "Reporting[object]":
        game = yield from self._replaying(job.history)
        if isinstance(job, Examine):
            return (yield from Reviewer(game).reviewing())
        if isinstance(job, Judge):
            return (yield from judging(game.position, game.rules, job.goal, job.moves))
        if isinstance(job, Guide):
            if self._pathfinder is None or not self._pathfinder.is_for(game):
                self._pathfinder = Pathfinder(game)
            return (yield from self._pathfinder.advising(game.position, job.line))
        return HintResult(sum((yield from following(game.position, game.rules))[1].foundations))

    def _replaying(self, history: "History") -> "Steps[Game]":
        """Each move of an answer is judged at the same position, so the last game is kept."""
        if self._replayed and self._replayed[0] == history:
            return self._replayed[1]
        game = Game(history.deal(), history.rules)
        for move in history.moves.split():
            game.play(move)
            if game.cursor % _MOVES_A_STEP == 0:
                yield
        self._replayed = (history, game)
        return game

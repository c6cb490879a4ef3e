"""Does the jobs of protocol/review.py."""

from ...game import Game
from ...protocol.review import Examine, Judge, Report
from ..coach.guiding import Pathfinder
from .judging import judging
from .reviewing import DONE, Review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...protocol.review import Guide
    from ...protocol.wire import History
    from ..steps import Reporting, Steps

_MOVES_A_STEP = 16
_PERCENT_A_REPORT = 5


class Jobs:
    def __init__(self) -> None:
        self._pathfinder: Pathfinder | None = None

    def doing(self, job: "Examine | Judge | Guide") -> "Reporting[object]":
        game = yield from _replaying(job.history)
        if isinstance(job, Examine):
            return (yield from _reporting(Review(game)))
        if isinstance(job, Judge):
            return (yield from judging(game.position, game.rules, job.finding, job.line))
        if self._pathfinder is None or not self._pathfinder.is_for(game):
            self._pathfinder = Pathfinder(game)
        return (yield from self._pathfinder.advising(game.position))


def _replaying(history: "History") -> "Steps[Game]":
    game = Game(history.deal(), history.rules)
    for move in history.moves.split():
        game.play(move)
        if game.cursor % _MOVES_A_STEP == 0:
            yield
    return game


def _reporting(review: Review) -> "Reporting[Report]":
    told = _report(review)
    for _ in review.working():
        if review.findings is told.findings and review.percent < told.done + _PERCENT_A_REPORT:
            yield None
        else:
            told = _report(review)
            yield told
    return _report(review)


def _report(review: Review) -> Report:
    index = review.rewind.index if review.rewind else None
    return Report(review.percent, DONE, review.findings, review.verdict, index)

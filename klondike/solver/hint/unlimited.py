"""Picking among plans with unlimited passes, by the chance of winning."""

from ...protocol.stakes import CERTAIN
from .judges import judge_for
from .lookahead import Candidate, looking_ahead
from .plans import Search
from .values import chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..steps import Steps
    from .plans import Plan
    from .sketch import Sketch

_ENOUGH_STATES = 60
_PATIENCE = 5
_MOST_PLANS = 40
_STEPS_PER_POINT = 4  # Of two plans that look alike, the shorter wins.

_CANDIDATES = 4
_CLOSE = CERTAIN * 8 // 100
_SETTLED = CERTAIN * 985 // 1000
_ENOUGH_STATES_AHEAD = 10
_MOST_STATES_AHEAD = 40
_MOST_PLANS_AHEAD = 6

# Work is counted, never timed, so that every machine gives the same hint.
_WORK = 1200
_WORK_PER_VALUE = 2


class UnlimitedPicker:
    def __init__(self, rules: "Rules") -> None:
        self._judge = judge_for(rules)

    def searching(self, sketch: "Sketch") -> "Steps[Search]":
        search = Search(sketch)
        yield from search.for_endings(_ENOUGH_STATES, patience=_PATIENCE)
        return search

    def picking(self, search: Search) -> "Steps[Plan]":
        plans, ranked = search.endings, []
        for index, plan in enumerate(plans[:_MOST_PLANS]):
            ranked.append((plan.length // _STEPS_PER_POINT - self._judge(plan.sketch), index))
            yield
        ranked.sort()
        close = [Candidate(plans[index], chance(-cost)) for cost, index in ranked[:_CANDIDATES]]
        best = close[0]
        if best.hope >= _SETTLED:
            return best.plan
        close = [candidate for candidate in close if best.hope - candidate.hope < _CLOSE]
        work = _WORK - search.states - len(ranked) * _WORK_PER_VALUE
        return (yield from looking_ahead(close, self._trying, _CLOSE, work))

    def _trying(self, candidate: Candidate, cards: "list[int]") -> "Steps[tuple[int, int]]":
        turned = candidate.plan.sketch.with_turned(cards[0])
        search = Search(turned)
        if not turned.hidden:
            return CERTAIN if (yield from search.for_win(_MOST_STATES_AHEAD)) else 0, search.states
        plans = yield from search.for_endings(_ENOUGH_STATES_AHEAD, _MOST_STATES_AHEAD)
        plans = plans[:_MOST_PLANS_AHEAD]
        worth = candidate.hope // 3 if search.waiting else 0
        if plans:
            worth = chance(max([self._judge(plan.sketch) for plan in plans]))
        yield
        return worth, search.states + len(plans) * _WORK_PER_VALUE

"""The quick hint: the hint with a shorter search and no look ahead, for play-outs.

It is as blind as the hint and does less well, but is many times faster, partly because it never
leaves the planner's model. With unlimited passes it also has linear weights for a network.

`planning` gives a plan that shows a new card or wins, or else None and how many cards end up. The
last of those are collected only for money. `hoping` gives a rough worth.
"""

from ...protocol.stakes import stake_of
from ...rules import UNLIMITED
from ..hint.limited import FOR_A_PLAY_OUT, LimitedPicker, appraising
from ..hint.plans import Search, searching
from ..hint.values import chance, log_odds, weights_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..hint.plans import Plan
    from ..hint.sketch import Sketch
    from ..steps import Steps

_ENOUGH_STATES = 25
_MOST_STATES = 1_500
_STATES_TAKING_BACK = 400
_STATES_COLLECTING = 300
_MOST_PLANS = 12
_STEPS_PER_POINT = 4


class _Unlimited:
    def __init__(self, rules: "Rules") -> None:
        self._rules = rules
        self._weights = weights_for(rules)

    def planning(self, sketch: "Sketch") -> "Steps[tuple[Plan | None, int]]":
        plan = yield from self._picking(sketch)
        if plan is None and stake_of(self._rules).is_money:
            sketch = (yield from collecting(sketch)).sketch
        return plan, sum(sketch.heights)

    def hoping(self, sketch: "Sketch") -> "Steps[int]":
        """A chance of winning, whatever the stake."""
        if sketch.uncovered < 0:
            plan = yield from self._picking(sketch)
            if plan is None:
                return 0
            sketch = plan.sketch
        return chance(log_odds(sketch, self._weights))

    def _picking(self, sketch: "Sketch") -> "Steps[Plan | None]":
        plans = (yield from searching(sketch, _ENOUGH_STATES, _MOST_STATES)).endings
        if not plans and self._rules.take_back:
            plans = (yield from Search(sketch, True).for_endings(0, _STATES_TAKING_BACK))[:1]
        yield
        if len(plans) < 2 or not (sketch.hidden or sketch.undrawn):
            return plans[0] if plans else None
        costs = [
            (plan.length // _STEPS_PER_POINT - log_odds(plan.sketch, self._weights), index)
            for index, plan in enumerate(plans[:_MOST_PLANS])
        ]
        return plans[min(costs)[1]]


class _Limited:
    def __init__(self, rules: "Rules") -> None:
        self._rules = rules
        self._picker = LimitedPicker(rules, FOR_A_PLAY_OUT)

    def planning(self, sketch: "Sketch") -> "Steps[tuple[Plan | None, int]]":
        plans, cards, _ = yield from self._picker.surveying(sketch)
        if len(plans) > 1:
            plans = [(yield from self._picker.ranking(plans))[0].plan]
        is_money = stake_of(self._rules).is_money
        return plans[0] if plans else None, cards if is_money else sum(sketch.heights)

    def hoping(self, sketch: "Sketch") -> "Steps[int]":
        return (yield from appraising(sketch, self._rules)).worth


def quick_hint(rules: "Rules") -> "_Unlimited | _Limited":
    return _Unlimited(rules) if rules.passes == UNLIMITED else _Limited(rules)


def collecting(sketch: "Sketch") -> "Steps[Plan]":
    """The plan found that sends most cards up. It needs no unseen card."""
    search = Search(sketch)
    if sketch.hidden:
        yield from search.for_endings(_STATES_COLLECTING, _STATES_COLLECTING)
        return search.highest
    wins = yield from search.for_win(_STATES_COLLECTING)
    return wins[0] if wins else search.highest

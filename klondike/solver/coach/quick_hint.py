"""The quick hint: the hint with a shorter search and no look ahead, for play-outs.

It is as blind as the hint and does less well, but is many times faster, partly because it never
leaves the planner's model. With unlimited passes it also has linear weights for a network.
"""

from ...rules import UNLIMITED
from ..hint.limited import appraising
from ..hint.plans import Search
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


class QuickHint:
    def __init__(self, rules: "Rules") -> None:
        self._rules = rules
        self._weights = weights_for(rules) if rules.passes == UNLIMITED else b""

    def planning(self, sketch: "Sketch") -> "Steps[Plan | None]":
        """A plan that shows a new card or wins, if one is found."""
        if self._rules.passes != UNLIMITED:
            return (yield from appraising(sketch, self._rules, rated=False)).plan
        if sketch.hidden or sketch.undrawn:
            plans = yield from Search(sketch).for_endings(_ENOUGH_STATES, _MOST_STATES)
        else:
            plans = (yield from Search(sketch).for_win(_MOST_STATES))[:1]
        if not plans and self._rules.take_back:
            plans = (yield from Search(sketch, True).for_endings(0, _STATES_TAKING_BACK))[:1]
        yield
        if len(plans) < 2:
            return plans[0] if plans else None
        costs = [
            (plan.length // _STEPS_PER_POINT - log_odds(plan.sketch, self._weights), index)
            for index, plan in enumerate(plans[:_MOST_PLANS])
        ]
        return plans[min(costs)[1]]

    def ending(self, sketch: "Sketch") -> "Steps[int]":
        """How many cards end up from a sketch that has no plan."""
        if self._rules.passes != UNLIMITED:
            return (yield from appraising(sketch, self._rules, rated=False)).cards
        return sum((yield from collecting(sketch)).sketch.heights)

    def hoping(self, sketch: "Sketch") -> "Steps[int]":
        """A rough worth. With unlimited passes it is a chance of winning, whatever the stake."""
        if self._rules.passes != UNLIMITED:
            return (yield from appraising(sketch, self._rules)).worth
        if sketch.uncovered < 0:
            plan = yield from self.planning(sketch)
            if plan is None:
                return 0
            sketch = plan.sketch
        return chance(log_odds(sketch, self._weights))


def collecting(sketch: "Sketch") -> "Steps[Plan]":
    """The plan found that sends most cards up. It needs no unseen card."""
    search = Search(sketch)
    if sketch.hidden:
        yield from search.for_endings(_STATES_COLLECTING, _STATES_COLLECTING)
        return search.highest
    wins = yield from search.for_win(_STATES_COLLECTING)
    return wins[0] if wins else search.highest

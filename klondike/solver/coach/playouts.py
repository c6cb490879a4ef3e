"""Playing a position out by the quick hint, and comparing two lines over reshuffles.

The quick hint is the hint with a shorter search, the linear weights and no look ahead. It is as
blind and wins less, but is many times faster, partly because it never leaves the planner's model.
"""

from ...seen import Seen
from ..hint.plans import Search
from ..hint.sketch import DRAW_UNSEEN, ENDLESS, INDEX, Sketch
from ..hint.values import log_odds, weights_for
from ..lines import after_line
from .shuffles import reshuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...position import Position
    from ...rules import Rules
    from ..hint.plans import Plan
    from ..steps import Steps

_ENOUGH_STATES = 25
_MOST_STATES = 1_500
_STATES_TAKING_BACK = 400
_MOST_PLANS = 12
_STEPS_PER_POINT = 4


class Playouts:
    """Play-outs of one arrangement of the cards. Those that meet are played on only once."""

    def __init__(self, position: "Position", rules: "Rules") -> None:
        self._rules = rules
        self._weights = weights_for(rules)
        self._beneath = [0] * 52
        for column, pile in enumerate(position.columns):
            for row in range(position.hidden[column]):
                self._beneath[INDEX[pile[row + 1]]] = INDEX[pile[row]]
        self._outcomes: dict[bytes, bool] = {}

    def winning(self, position: "Position") -> "Steps[bool]":
        """Whether the quick hint wins from a position that play can reach from the first."""
        sketch = Sketch.of(Seen.of(position), self._rules)
        stock = [INDEX[card] for card in position.stock]
        if sketch.undrawn and sketch.turnovers == ENDLESS:
            sketch = sketch.with_drawn(stock)
        keys = []
        while True:
            keys.append(sketch_key(sketch))
            won = self._outcomes.get(keys[-1])
            if won is not None:
                break
            if not sketch.hidden and sketch.stock_is_free():
                won = True
                break
            plan = yield from quick_plan(sketch, self._weights, self._rules.take_back)
            if plan is None or plan.sketch.uncovered < 0:
                won = plan is not None
                break
            sketch = plan.sketch
            if sketch.uncovered == DRAW_UNSEEN:
                sketch = sketch.with_drawn(stock[-sketch.undrawn :][: sketch.draw])
            else:
                sketch = sketch.with_turned(self._beneath[sketch.uncovered])
        for key in keys:
            self._outcomes[key] = won
        return won


def quick_plan(sketch: Sketch, weights: bytes, take_back: bool) -> "Steps[Plan | None]":
    """A plan that shows a new card or wins, if one is found."""
    if sketch.hidden or sketch.undrawn:
        plans = yield from Search(sketch).for_endings(_ENOUGH_STATES, _MOST_STATES)
    else:
        plans = (yield from Search(sketch).for_win(_MOST_STATES))[:1]
    if not plans and take_back:
        plans = (yield from Search(sketch, True).for_endings(0, _STATES_TAKING_BACK))[:1]
    yield
    if len(plans) < 2:
        return plans[0] if plans else None
    costs = [
        (plan.length // _STEPS_PER_POINT - log_odds(plan.sketch, weights), index)
        for index, plan in enumerate(plans[:_MOST_PLANS])
    ]
    return plans[min(costs)[1]]


def sketch_key(sketch: Sketch) -> bytes:
    """Equal for two sketches of one deal if they differ in nothing but timing."""
    waste = 0 if sketch.stock_is_free() else sketch.waste
    return bytes(sketch.where + [waste, sketch.turnovers])


def comparing(
    position: "Position", rules: "Rules", lines: "list[list[str]]", seeds: "Iterable[int]"
) -> "Steps[list[int]]":
    """For each line, in how many of these reshuffles the quick hint wins after it.

    A line must need no unseen card. It may end by turning one.
    """
    wins = [0] * len(lines)
    for seed in seeds:
        start = reshuffled(position, seed)
        playouts = Playouts(start, rules)
        for index, line in enumerate(lines):
            wins[index] += yield from playouts.winning(after_line(start, rules, line))
    return wins

"""Choosing the plan to follow, and what to do when there is none."""

from ...rules import UNLIMITED
from .limited import LimitedPicker
from .plans import Search
from .unlimited import UnlimitedPicker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..steps import Steps
    from .plans import Plan
    from .sketch import Sketch


class Choice:
    """`lost` says that the game is proved lost, and the plan at most sends more cards up."""

    def __init__(self, plan: "Plan", lost: bool = False) -> None:
        self.groups = plan.groups()
        self.lost = lost


def choosing(sketch: "Sketch", rules: "Rules") -> "Steps[Choice]":
    """The best plan that shows a new card or wins; failing that, the one that sends most up."""
    if sketch.hidden or sketch.undrawn:
        picker = UnlimitedPicker(rules) if rules.passes == UNLIMITED else LimitedPicker(rules)
        search = yield from picker.searching(sketch)
        if len(search.endings) > 1:
            return Choice((yield from picker.picking(search)))
    else:
        search = Search(sketch)
        yield from search.for_win()
    if search.endings:
        return Choice(search.endings[0])

    highest = search.highest
    if rules.take_back:
        search = Search(sketch, taking_back=True)
        plans = yield from search.for_endings(0)
        if plans:
            return Choice(plans[0])
        # Only a finished search knows the true summit, and a false one could be circled for ever.
        if not search.waiting and sum(search.highest.sketch.heights) > sum(highest.sketch.heights):
            highest = search.highest
    return Choice(highest, lost=not search.waiting)

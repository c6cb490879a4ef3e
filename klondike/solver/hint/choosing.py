"""Choosing the plan to follow."""

from .plans import Search
from .values import log_odds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..steps import Steps
    from .layout import Layout
    from .plans import Plan

_ENOUGH_STATES = 60


def choosing(layout: "Layout", weights: bytes, take_back: bool) -> "Steps[Plan | None]":
    """The best plan that shows a new card or wins; failing that, one that sends cards up."""
    search = Search(layout)
    if layout.hidden or layout.undrawn:
        plans = yield from search.for_endings(_ENOUGH_STATES)
    else:
        plans = yield from search.for_win()
    if not plans and take_back:
        plans = (yield from Search(layout, True).for_endings(0))[:1]
    if not plans:
        return search.highest if search.highest.previous else None
    best, top = plans[0], None
    if len(plans) > 1 and (layout.hidden or layout.undrawn):
        for plan in plans:
            value = log_odds(plan.layout, weights) - plan.length
            if top is None or value > top:
                best, top = plan, value
            yield
    return best

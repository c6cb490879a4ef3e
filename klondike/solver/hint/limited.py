"""What a position is worth with limited passes: in cards under Vegas, and otherwise in wins."""

from .judges import judge_for
from .plans import Search
from .values import CERTAIN, chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..steps import Steps
    from .plans import Plan
    from .sketch import Sketch

_ENOUGH_STATES = 25
_MOST_STATES = 1_500
_STATES_TAKING_BACK = 300
_MOST_PLANS = 30


class Appraisal:
    """
    worth     a share of CERTAIN: of the cards that will go up under Vegas, or else of games won
    plan      the best that shows a new card or wins, or None
    is_exact  play is over, and every way on was tried
    """

    def __init__(self, worth: int, plan: "Plan | None", is_exact: bool = False) -> None:
        self.worth = worth
        self.plan = plan
        self.is_exact = is_exact


def plays_for_money(rules: "Rules") -> bool:
    return rules.scoring == "vegas"


def appraising(sketch: "Sketch", rules: "Rules") -> "Steps[Appraisal]":
    search = Search(sketch)
    if sketch.hidden or sketch.undrawn:
        plans = yield from search.for_endings(_ENOUGH_STATES, _MOST_STATES)
    else:
        plans = yield from search.for_win(_MOST_STATES)
    cards = sum(search.highest.sketch.heights)
    if not plans and rules.take_back:
        search = Search(sketch, taking_back=True)
        plans = (yield from search.for_endings(0, _STATES_TAKING_BACK))[:1]
        cards = max(cards, sum(search.highest.sketch.heights))
    yield
    if not plans:
        return Appraisal(CERTAIN * cards // 52 * plays_for_money(rules), None, not search.waiting)
    if plans[0].sketch.uncovered < 0:
        return Appraisal(CERTAIN, plans[0], True)
    judge = judge_for(rules)
    worths = [chance(judge(plan.sketch)) for plan in plans[:_MOST_PLANS]]
    return Appraisal(max(worths), plans[worths.index(max(worths))])

"""Choosing the plan to follow: by a learned judge, and by looking one card ahead."""

from .plans import Search
from .sketch import ENDLESS, UNKNOWN
from .values import CERTAIN, chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..steps import Steps
    from .judges import Judge
    from .plans import Plan
    from .sketch import Sketch

_ENOUGH_STATES = 60
_PATIENCE = 5  # This, and dropping candidates early, were measured only with unlimited passes.
_MOST_PLANS = 40
_STEPS_PER_POINT = 4  # Of two plans that look alike, the shorter wins.

# Looking ahead: the few best plans, if they are close, are each tried with every unseen card.
_CANDIDATES = 4
_CLOSE = CERTAIN * 8 // 100
_SETTLED = CERTAIN * 985 // 1000
_ENOUGH_STATES_AHEAD = 10
_MOST_STATES_AHEAD = 40
_MOST_PLANS_AHEAD = 6
_TRIES_FOR_HOPE = 4  # The weights' own opinion of a plan counts as this many cards.

# Work is counted, never timed, so that every machine gives the same hint.
_WORK = 1200
_WORK_PER_VALUE = 2
# Any first few of these are a fair sample of ranks and suits.
_SCATTERED = [index * 19 % 52 for index in range(52)]


class Choice:
    """`lost` says that the game is proved lost, and the plan at most sends more cards up."""

    def __init__(self, plan: "Plan", lost: bool = False) -> None:
        self.groups = plan.groups()
        self.lost = lost


def choosing(sketch: "Sketch", judge: "Judge", take_back: bool) -> "Steps[Choice]":
    """The best plan that shows a new card or wins; failing that, the one that sends most up."""
    search = Search(sketch)
    if sketch.hidden or sketch.undrawn:
        patience = _PATIENCE if sketch.turnovers == ENDLESS else 0
        plans = yield from search.for_endings(_ENOUGH_STATES, patience=patience)
    else:
        plans = (yield from search.for_win())[:1]
    if plans:
        return Choice((yield from _picking(plans, judge, _WORK - search.states)))

    highest = search.highest
    if take_back:
        search = Search(sketch, taking_back=True)
        plans = yield from search.for_endings(0)
        if plans:
            return Choice(plans[0])
        # Only a finished search knows the true summit, and a false one could be circled for ever.
        if not search.waiting and sum(search.highest.sketch.heights) > sum(highest.sketch.heights):
            highest = search.highest
    return Choice(highest, lost=not search.waiting)


def _picking(plans: "list[Plan]", judge: "Judge", work: int) -> "Steps[Plan]":
    """`work` is what may still be spent, in states."""
    if len(plans) == 1:
        return plans[0]
    ranked = []
    for index, plan in enumerate(plans[:_MOST_PLANS]):
        ranked.append((plan.length // _STEPS_PER_POINT - judge(plan.sketch), index))
        yield
    ranked.sort()
    close = [_Candidate(plans[index], chance(-cost)) for cost, index in ranked[:_CANDIDATES]]
    best = close[0]
    if best.hope >= _SETTLED or best.plan.sketch.undrawn:
        return best.plan

    work -= len(ranked) * _WORK_PER_VALUE
    close = [candidate for candidate in close if best.hope - candidate.hope < _CLOSE]
    untried = best.plan.sketch.hidden
    for card in _SCATTERED:
        if len(close) == 1 or work <= 0:
            break
        if best.plan.sketch.where[card] == UNKNOWN:
            for candidate in close:
                work -= yield from candidate.trying(card, judge)
            untried -= 1
            if best.plan.sketch.turnovers == ENDLESS:
                close = _in_the_running(close, untried)
    return max(close, key=lambda candidate: candidate.total).plan


def _in_the_running(close: "list[_Candidate]", untried: int) -> "list[_Candidate]":
    """Luck evens out, so what the untried cards could make up grows as their number's root."""
    lead = max([candidate.total for candidate in close])
    return [each for each in close if (lead - each.total) ** 2 <= _CLOSE * _CLOSE * untried]


class _Candidate:
    """A plan, its chance by the weights, and a sum of its chances with each card tried so far."""

    def __init__(self, plan: "Plan", hope: int) -> None:
        self.plan = plan
        self.hope = hope
        self.total = hope * _TRIES_FOR_HOPE

    def trying(self, card: int, judge: "Judge") -> "Steps[int]":
        """Add the chance after the best next plan if this card is turned. Returns the work done."""
        turned = self.plan.sketch.with_turned(card)
        search = Search(turned)
        if not turned.hidden:
            self.total += CERTAIN if (yield from search.for_win(_MOST_STATES_AHEAD)) else 0
            return search.states
        plans = yield from search.for_endings(_ENOUGH_STATES_AHEAD, _MOST_STATES_AHEAD)
        plans = plans[:_MOST_PLANS_AHEAD]
        if plans:
            self.total += chance(max([judge(plan.sketch) for plan in plans]))
        elif search.waiting:
            self.total += self.hope // 3
        yield
        return search.states + len(plans) * _WORK_PER_VALUE

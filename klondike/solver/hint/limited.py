"""Picking among plans with limited passes: for money under Vegas, and otherwise for the win.

The search is far wider than with unlimited passes. The shortest plan is often one that spends a
pass, and the good ones take several cards on their way.
"""

from ...protocol.stakes import CERTAIN, stake_of
from .judges import limited_network
from .lookahead import Candidate, looking_ahead
from .plans import MOST_STATES, Search, searching
from .sketch import CARD_BITS, DRAW_UNSEEN, FOUNDATION, PLACED
from .values import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..steps import Steps
    from .plans import Plan
    from .sketch import Sketch

# By draw: enough states, and the most plans rated. A review appraises thousands of times.
_FOR_A_HINT = {1: (300, 80), 3: (1_500, 120)}
_FOR_A_WORTH = {1: (60, 30), 3: (300, 30)}
FOR_A_PLAY_OUT = {1: (25, 10), 3: (120, 12)}

_CANDIDATES = 3
_CLOSE = WHOLE * 5 // 1000
_SWING = WHOLE * 6 // 1000
_ENOUGH_STATES_AHEAD = 10
_MOST_STATES_AHEAD = 40
_MOST_PLANS_AHEAD = 6
_WORK = 1_000
_WORK_PER_VALUE = 3

_MOST_STATES_SURVEYING = 600
_STATES_TAKING_BACK = 150


class LimitedPicker:
    def __init__(self, rules: "Rules", limits: "dict[int, tuple[int, int]]" = _FOR_A_HINT) -> None:
        self._rules = rules
        self._enough_states, self._most_plans = limits[rules.draw]
        self._stake = stake_of(rules)
        self._network = limited_network(rules)

    def searching(self, sketch: "Sketch", most: int = MOST_STATES) -> "Steps[Search]":
        return searching(sketch, self._enough_states, most, self._rules.take_back)

    def surveying(self, sketch: "Sketch") -> "Steps[tuple[list[Plan], int, bool]]":
        """A short search's plans, the most cards that it sent up, and whether it tried all ways."""
        search = yield from self.searching(sketch, _MOST_STATES_SURVEYING)
        plans, cards = search.endings, _summit(search)
        if not plans and self._rules.take_back:
            search = Search(sketch, taking_back=True)
            plans = (yield from search.for_endings(0, _STATES_TAKING_BACK))[:1]
            cards = max(cards, _summit(search))
        yield
        return plans, cards, not search.waiting

    def ranking(self, plans: "list[Plan]") -> "Steps[list[Candidate]]":
        """Best first, and of equals the shorter."""
        ranked = []
        for index, plan in enumerate(plans[: self._most_plans]):
            ranked.append((-self.worth(plan), index))
            yield
        return [Candidate(plans[index], -cost) for cost, index in sorted(ranked)]

    def picking(self, search: Search) -> "Steps[Plan]":
        ranked = yield from self.ranking(search.endings)
        # Looking ahead never favours a reversible step, or two hints could undo each other.
        close = ranked[:1] + [
            each
            for each in ranked[1:_CANDIDATES]
            if ranked[0].hope - each.hope < _CLOSE and not _starts_reversibly(each.plan)
        ]
        work = _WORK - search.states - len(ranked) * _WORK_PER_VALUE
        return (yield from looking_ahead(close, self._trying, _SWING, work))

    def worth(self, plan: "Plan") -> int:
        """A share of WHOLE."""
        if plan.sketch.uncovered < 0:
            return WHOLE
        return self._network.worth(plan.sketch, self._stake.is_money)

    def _trying(self, candidate: Candidate, cards: "list[int]") -> "Steps[tuple[int, int]]":
        sketch = candidate.plan.sketch
        if sketch.uncovered == DRAW_UNSEEN:
            sketch = sketch.with_drawn(cards[:: len(cards) // sketch.draw][: sketch.draw])
        else:
            sketch = sketch.with_turned(cards[0])
        borrowing = self._rules.take_back
        search = yield from searching(sketch, _ENOUGH_STATES_AHEAD, _MOST_STATES_AHEAD, borrowing)
        plans = search.endings[:_MOST_PLANS_AHEAD]
        if plans:
            worth = max([self.worth(plan) for plan in plans])
        elif search.waiting:
            worth = candidate.hope
        else:
            worth = WHOLE * self._stake.result(_summit(search)) // self._stake.best
        yield
        return worth, search.states + len(plans) * _WORK_PER_VALUE


def _starts_reversibly(plan: "Plan") -> bool:
    """Whether it first takes a card back, or sends up one that lay on another."""
    step, where = DRAW_UNSEEN, plan.sketch.where
    while plan.previous:
        step, where, plan = plan.group[0], plan.previous.sketch.where, plan.previous
    return step != DRAW_UNSEEN and where[step & CARD_BITS] in (FOUNDATION, PLACED)


class Appraisal:
    """
    worth     a share of CERTAIN: of the cards that will go up under Vegas, or else of games won
    is_exact  a plan wins, or there is none and every way on was tried
    """

    def __init__(self, worth: int, is_exact: bool) -> None:
        self.worth = worth
        self.is_exact = is_exact


def appraising(sketch: "Sketch", rules: "Rules") -> "Steps[Appraisal]":
    """The worth of the hint's choice, by a shorter search and without looking ahead."""
    picker, stake = LimitedPicker(rules, _FOR_A_WORTH), stake_of(rules)
    plans, cards, is_finished = yield from picker.surveying(sketch)
    if not plans:
        return Appraisal(stake.worth(stake.result(cards)), is_finished)
    best = (yield from picker.ranking(plans))[0]
    return Appraisal(best.hope * CERTAIN // WHOLE, best.plan.sketch.uncovered < 0)


def _summit(search: Search) -> int:
    return sum(search.highest.sketch.heights)

"""What a short search makes of a position whose stock is known, and the chance that follows.

The hint's network rates only the end of a plan, and has met only good play. The weights here turn
what the search found, or failed to find, into how often the hint wins from there.
"""

from ...protocol.stakes import CARDS, CERTAIN
from ..hint.plans import Search
from ..hint.sketch import DRAW_UNSEEN
from ..hint.values import SCALE, chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..hint.judges import Judge
    from ..hint.plans import Plan
    from ..hint.sketch import Sketch
    from ..steps import Steps

# What the search found. Each of the first five has a row of weights.
PLANS, TAKE_BACK, NO_PLAN_YET, NO_TAKE_BACK_YET, NO_WIN_YET, LOST, WON = range(7)
ROWS = 5
CLUES = 13
UNIT = 1024  # A weight of 1.
SETTLED = 5 * SCALE  # Log-odds of 99.3%, which no other plan could improve on by much.

_ENOUGH_STATES = 25
_MOST_STATES = 300
_PATIENCE = 3
_STATES_TAKING_BACK = 150
_MOST_PLANS = 12
_WIDEST_LEAD = 2 * SCALE
_MOST_WAITING = 60
_STAGES = 6
_RULES_CLUE = 5


class Outlook:
    """`clues` are the inputs to the row of weights for this `kind`, each times SCALE.

    `summit` is the most cards up that the search reached.
    """

    def __init__(
        self, kind: int, summit: int, clues: "Sequence[int]" = (), best: "Plan | None" = None
    ) -> None:
        self.kind = kind
        self.summit = summit
        self.clues = clues
        self.best = best

    def log_odds(self, rows: "Sequence[Sequence[int]]") -> int:
        return sum([weight * clue for weight, clue in zip(rows[self.kind], self.clues)]) // UNIT

    def chance(self, rows: "Sequence[Sequence[int]]") -> int:
        return chance(self.log_odds(rows)) if self.kind < ROWS else CERTAIN * (self.kind == WON)


def odds_without_take_back(rows: "Sequence[Sequence[int]]") -> int:
    """What that rule adds to the log-odds of a position that has plans."""
    return rows[PLANS][_RULES_CLUE] * SCALE // UNIT


def looking_out(sketch: "Sketch", judge: "Judge", take_back: bool) -> "Steps[Outlook]":
    if not sketch.hidden and sketch.stock_is_free():
        return Outlook(WON, CARDS)
    search = Search(sketch)
    if sketch.hidden:
        kind, plans = PLANS, (yield from search.for_endings(0, _MOST_STATES))
    else:
        kind, plans = NO_WIN_YET, (yield from search.for_win(_MOST_STATES))
    summit = sum(search.highest.sketch.heights)
    if not plans and not search.waiting and take_back:
        search = Search(sketch, taking_back=True)
        kind, plans = TAKE_BACK, (yield from search.for_endings(0, _STATES_TAKING_BACK))[:1]
    if not (plans or search.waiting):
        return Outlook(LOST, max(summit, sum(search.highest.sketch.heights)))
    if not sketch.hidden:
        clues = _clues(sketch, search, take_back, [0])
        return Outlook(WON, CARDS) if plans else Outlook(NO_WIN_YET, summit, clues)
    if not plans:
        unplanned = sketch.copy()
        unplanned.uncovered = DRAW_UNSEEN
        clues = _clues(sketch, search, take_back, [judge(unplanned)])
        return Outlook(NO_PLAN_YET if kind == PLANS else NO_TAKE_BACK_YET, summit, clues)

    odds = [judge(plans[0].sketch)]
    if kind == PLANS and odds[0] < SETTLED:
        enough = min(_ENOUGH_STATES + _PATIENCE * search.states, _MOST_STATES)
        plans = yield from search.for_endings(enough)
        for plan in plans[1:_MOST_PLANS]:
            if odds[-1] < SETTLED:
                odds.append(judge(plan.sketch))
                yield
    clues = _clues(sketch, search, take_back, odds)
    return Outlook(kind, summit, clues, plans[odds.index(max(odds))])


def _clues(sketch: "Sketch", search: Search, take_back: bool, odds: "list[int]") -> "list[int]":
    """The order of the plans' odds, how far the search came, the rules and the game's stage."""
    ranked = sorted(odds)
    best = ranked[-1]
    lead = min(best - ranked[-2], _WIDEST_LEAD) if len(odds) > 1 else _WIDEST_LEAD
    rising = sum(search.highest.sketch.heights) - sum(sketch.heights)
    return [
        best,
        max(best, 0),
        lead if best < SETTLED else 0,
        SCALE * min(len(search.waiting), _MOST_WAITING) // _MOST_WAITING,
        SCALE * min(rising, 12) // 6,
        SCALE * (not take_back),
        SCALE * sketch.hidden // 21,
    ] + [SCALE * (stage == sketch.hidden // 4) for stage in range(_STAGES)]

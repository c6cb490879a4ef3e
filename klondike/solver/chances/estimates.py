"""What the hint gets from a position, by the cards that were seen: wins, or money. In integers."""

from ...data.chance_weights import MEAN_DEALS, OPENINGS, OUTLOOKS
from ...data.loss_cards import LOSS_WEIGHTS
from ...data.mean_deals import OTHER_MEAN_DEALS
from ...notation import moved_card, target_column
from ...protocol.stakes import CERTAIN, league_of, stake_of
from ...rules import UNLIMITED
from ..hint.judges import judge_for
from ..hint.limited import appraising
from ..hint.sketch import BASE, DRAW_UNSEEN, INDEX, ONTO_COLUMN, UNKNOWN
from ..hint.values import chance
from .losses import money_worth
from .opening import opening_odds
from .outlook import ROWS, looking_out, odds_without_take_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..hint.sketch import Sketch
    from ..steps import Steps

# With so few cards face down, the network is checked against each that could turn up next.
# In Draw 3 the searches at that stage are too long for it.
_FEW_HIDDEN = {1: 8, 3: 0}
_NEARLY_SETTLED = CERTAIN * 985 // 1000


def mean_deal(rules: "Rules") -> int:
    """The mean chance of a random deal. With unlimited passes its stock is taken as known."""
    means = OTHER_MEAN_DEALS.get(league_of(rules)) or MEAN_DEALS[rules.draw]
    return means[rules.take_back]


def tidied(sketch: "Sketch") -> "Sketch":
    """With its safe cards up, and no trace of the order in which it was reached."""
    sketch = sketch.copy()
    sketch.bases = sorted([card for card in sketch.bases if sketch.where[card] >= BASE])
    sketch.play_safe_cards()
    return sketch


def after_move(sketch: "Sketch", move: str) -> "Sketch":
    """For any move but a draw. A card that it uncovers is not yet turned."""
    sketch = sketch.copy()
    sketch.play(INDEX[moved_card(move)] + (0 if target_column(move) is None else ONTO_COLUMN))
    return sketch


class Estimator:
    """Its chances are worths for the rules' stake. It remembers each that it has worked out."""

    def __init__(self, rules: "Rules") -> None:
        self._rules = rules
        self._stake = stake_of(rules)
        self._rows = OUTLOOKS[rules.draw]
        self._table = bytes.fromhex(OPENINGS[rules.draw])
        self._known: dict[bytes, int] = {}

    def estimating(self, sketch: "Sketch", looks_ahead: bool = True) -> "Steps[int]":
        sketch = tidied(sketch)
        looks_ahead = looks_ahead and sketch.hidden <= _FEW_HIDDEN[sketch.draw]
        depths = [sketch.under[card] for card in range(52) if sketch.where[card] == BASE]
        turning = sketch.under[sketch.uncovered] if 0 <= sketch.uncovered < 52 else 0
        is_drawing = sketch.uncovered == DRAW_UNSEEN
        others = [turning, is_drawing, sketch.waste, sketch.turnovers, looks_ahead]
        key = bytes(sketch.where + sketch.stock + depths + others)
        if key not in self._known:
            self._known[key] = yield from self._working_out(sketch, looks_ahead)
        yield
        return self._known[key]

    def averaging(self, uncovered: "Sketch", looks_ahead: bool = True) -> "Steps[int]":
        """The mean chance over every card that the uncovered one could be."""
        cards = [card for card in range(52) if uncovered.where[card] == UNKNOWN]
        total = 0
        for card in cards:
            total += yield from self.estimating(uncovered.with_turned(card), looks_ahead)
        return (total + len(cards) // 2) // len(cards)

    def averaging_draws(self, sketch: "Sketch", unseen: "list[int]") -> "Steps[int]":
        """The mean chance over what the next draw could show, given the unseen cards shuffled.

        Fans of three are too many to try. Each card is tried once in each place, beside its
        neighbours in the shuffle, which gives the true mean on average.
        """
        ring, total = unseen + unseen, 0
        for first in range(len(unseen)):
            total += yield from self.estimating(sketch.with_drawn(ring[first:][: sketch.draw]))
        return (total + len(unseen) // 2) // len(unseen)

    def _working_out(self, sketch: "Sketch", looks_ahead: bool) -> "Steps[int]":
        rules = self._rules
        if rules.passes != UNLIMITED:
            appraisal = yield from appraising(sketch, rules)
            return max(appraisal.worth, 0 if appraisal.is_exact else 1)  # Only a proof gives 0.
        if sketch.undrawn:
            if sketch.draw == 1 and not sketch.hidden:
                return CERTAIN
            by_rules = 0 if rules.take_back else odds_without_take_back(self._rows)
            estimate = chance(opening_odds(sketch, self._table) + by_rules)
            return self._worth(sketch, sum(sketch.heights), estimate)
        outlook = yield from looking_out(sketch, judge_for(rules), rules.take_back)
        if outlook.kind >= ROWS:
            return self._stake.worth(self._stake.result(outlook.summit))
        estimate = outlook.chance(self._rows)
        if looks_ahead and outlook.best and estimate < _NEARLY_SETTLED:
            return (yield from self.averaging(outlook.best.sketch, False))
        return self._worth(sketch, outlook.summit, estimate)

    def _worth(self, sketch: "Sketch", summit: int, estimate: int) -> int:
        if not self._stake.is_money:
            return estimate
        return money_worth(sketch, summit, estimate, LOSS_WEIGHTS[sketch.draw])

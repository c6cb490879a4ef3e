"""How often the hint wins from a position, by the cards that were seen. All in integers."""

from ...data.chance_weights import MEAN_DEALS, OPENINGS, OUTLOOKS
from ...notation import moved_card, target_column
from ...rules import UNLIMITED
from ..hint.judges import judge_for
from ..hint.sketch import BASE, INDEX, ONTO_COLUMN, UNKNOWN
from ..hint.values import CERTAIN, chance
from .opening import opening_odds
from .outlook import looking_out, odds_without_take_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..hint.sketch import Sketch
    from ..steps import Steps

# With so few cards face down, the network is checked against each that could turn up next.
# In Draw 3 the searches at that stage are too long for it.
_FEW_HIDDEN = {1: 8, 3: 0}
_NEARLY_SETTLED = CERTAIN * 985 // 1000


def has_chances(rules: "Rules") -> bool:
    """No chance was trained or measured with limited passes."""
    return rules.passes == UNLIMITED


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
    """It remembers each chance that it has worked out.

    mean_deal  the mean chance of a random deal whose stock is known
    """

    def __init__(self, rules: "Rules") -> None:
        self.mean_deal = MEAN_DEALS[rules.draw][rules.take_back]
        self._rules = rules
        self._judge = judge_for(rules)
        self._rows = OUTLOOKS[rules.draw]
        self._table = bytes.fromhex(OPENINGS[rules.draw])
        self._known: dict[bytes, int] = {}

    def estimating(self, sketch: "Sketch", looks_ahead: bool = True) -> "Steps[int]":
        sketch = tidied(sketch)
        looks_ahead = looks_ahead and sketch.hidden <= _FEW_HIDDEN[sketch.draw]
        depths = [sketch.under[card] for card in range(52) if sketch.where[card] == BASE]
        turning = sketch.under[sketch.uncovered] if sketch.uncovered >= 0 else 0
        key = bytes(sketch.where + sketch.stock + depths + [turning, sketch.waste, looks_ahead])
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

    def _working_out(self, sketch: "Sketch", looks_ahead: bool) -> "Steps[int]":
        if sketch.undrawn:
            if sketch.draw == 1 and not sketch.hidden:
                return CERTAIN
            by_rules = 0 if self._rules.take_back else odds_without_take_back(self._rows)
            return chance(opening_odds(sketch, self._table) + by_rules)
        outlook = yield from looking_out(sketch, self._judge, self._rules.take_back)
        estimate = outlook.chance(self._rows)
        if looks_ahead and outlook.best and estimate < _NEARLY_SETTLED:
            return (yield from self.averaging(outlook.best.sketch, False))
        return estimate

"""What the end of a plan is worth with limited passes, by a network with two hidden layers.

Each feature has a row of weights, and the rows' sums are the lanes. Above them lie the units, and
then one output for each aim. Those two layers have weights of their own for each phase of the game.
"""

import struct

from .limited_features import LIMITED_FEATURE_COUNT, limited_features
from .rows import Rows
from .values import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .sketch import Sketch

LANES = 32
UNITS = 16
PHASES = 6  # The turnovers left, and whether some of the stock is unseen.
SCALE = 512
OFFSET = 128  # A row's weight is a byte: its value times SCALE, plus this. The others take two.
ROWS_AT_ONCE = 256

_ONE = 1 << 30
_SQUARINGS = 10


class LimitedNetwork:
    def __init__(self, draw: int) -> None:
        from ...data.limited_weights import WEIGHTS  # The worker fetches these only when needed.

        weights = bytes.fromhex(WEIGHTS[f"draw{draw}"])
        self._rows = Rows(weights, LANES, ROWS_AT_ONCE)
        self._tops = []
        at = LIMITED_FEATURE_COUNT * LANES
        for _ in range(PHASES):
            neurons = []
            for inputs in [LANES] * UNITS + [LANES + UNITS] * 2:
                neurons.append(struct.unpack_from(f"<{inputs + 1}h", weights, at))
                at += 2 * (inputs + 1)
            self._tops.append(neurons)

    def worth(self, sketch: "Sketch", for_money: bool) -> int:
        """A share of WHOLE: of the cards that will go up, or else of games won."""
        found = limited_features(sketch)
        sums = [-OFFSET * len(found)] * LANES
        for first in range(0, len(found), ROWS_AT_ONCE):
            more = self._rows.sums(found[first : first + ROWS_AT_ONCE])
            sums = [one + other for one, other in zip(sums, more)]
        active = [(lane, total) for lane, total in enumerate(sums) if total > 0]
        neurons = self._tops[sketch.turnovers * 2 + (sketch.undrawn > 0)]
        active += [(LANES + unit, max(_output(neurons[unit], active), 0)) for unit in range(UNITS)]
        share = _logistic(_output(neurons[UNITS if for_money else UNITS + 1], active))
        up = sum(sketch.heights) if for_money else 0
        return (up * WHOLE + (52 - up) * share) // 52


def _output(weights: "Sequence[int]", inputs: "list[tuple[int, int]]") -> int:
    """The last weight is the bias."""
    return sum([weights[at] * value for at, value in inputs]) // SCALE + weights[-1]


def _logistic(odds: int) -> int:
    """The table in values.py is too coarse for dollars. This takes e^x as (1 + x/n)^n."""
    power = _ONE + abs(odds) * _ONE // (SCALE << _SQUARINGS)
    for _ in range(_SQUARINGS):
        power = power * power // _ONE
    share = WHOLE * _ONE // (_ONE + power)
    return share if odds < 0 else WHOLE - share

"""How good a sketch is, by a network with one hidden layer. Only for unlimited passes.

Each feature has a row of weights, one for each lane. The first lane's sum counts twice. Any other
counts only if it is positive: for the player in an even lane, and against in an odd one.
"""

from ...data.network_weights import WEIGHTS
from . import values
from .features import features
from .rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sketch import Sketch

LANES = 16
SCALE = 384  # A weight is a byte: log-odds times SCALE, plus OFFSET.
OFFSET = 96
MOST_FEATURES = 340  # So a lane's sum, of bytes under twice OFFSET, fits in 16 bits.


class Network:
    def __init__(self, draw: int) -> None:
        self.rows = Rows(bytes.fromhex(WEIGHTS[f"draw{draw}"]), LANES, MOST_FEATURES)

    def log_odds(self, sketch: "Sketch") -> int:
        """On the scale of values.py."""
        first, *others = self.lane_sums(features(sketch, foreseeing=True))
        odds = 2 * first
        for index, total in enumerate(others):
            if total > 0:
                odds += total if index % 2 else -total
        return odds * values.SCALE // SCALE

    def lane_sums(self, found: "list[int]") -> "list[int]":
        offset = OFFSET * len(found)
        return [total - offset for total in self.rows.sums(found)]

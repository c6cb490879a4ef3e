"""How good a sketch is, by a network with one hidden layer. Only for unlimited passes.

Each feature has a row of weights, one for each lane. The first lane's sum counts twice. Any other
counts only if it is positive: for the player in an even lane, and against in an odd one.
"""

from ...data.network_weights import WEIGHTS
from . import values
from .features import features

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sketch import Sketch

LANES = 16
SCALE = 384  # A weight is a byte: log-odds times SCALE, plus OFFSET.
OFFSET = 96
MOST_FEATURES = 340  # So a lane's sum, of bytes under twice OFFSET, fits in 16 bits.

_EVERY_OTHER_BYTE = int.from_bytes(b"\xff\x00" * (MOST_FEATURES * LANES // 2), "little")
_FULL_ROW = (1 << 8 * LANES) - 1


class Network:
    def __init__(self, draw: int) -> None:
        self.weights = bytes.fromhex(WEIGHTS[f"draw{draw}"])

    def log_odds(self, sketch: "Sketch") -> int:
        """On the scale of values.py."""
        first, *others = self.lane_sums(features(sketch, foreseeing=True))
        odds = 2 * first
        for index, total in enumerate(others):
            if total > 0:
                odds += total if index % 2 else -total
        return odds * values.SCALE // SCALE

    def lane_sums(self, found: "list[int]") -> "list[int]":
        """MicroPython adds one long integer many times faster than it loops.

        The rows are that integer's digits, and its remainder by the largest digit is their sum, as
        in casting out nines. Even and odd lanes go apart, so that each has room to carry.
        """
        weights = self.weights
        rows = b"".join([weights[index * LANES : (index + 1) * LANES] for index in found])
        digits = int.from_bytes(rows, "little")
        even, odd = [(half & _EVERY_OTHER_BYTE) % _FULL_ROW for half in (digits, digits >> 8)]
        offset = OFFSET * len(found)
        return [
            (half >> shift & 0xFFFF) - offset
            for shift in range(0, 8 * LANES, 16)
            for half in (even, odd)
        ]

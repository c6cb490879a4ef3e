"""The chance while some of the stock has never been drawn, from a table and with no search.

Each of the hint's features has two weights: one for a stock that is all unseen, and one for a stock
that is all seen. A position lies between the two.
"""

from ..hint.features import FEATURE_COUNT, features
from ..hint.sketch import DRAW_UNSEEN
from ..hint.values import SCALE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hint.sketch import Sketch

STOCK_SIZE = 24
BYTE_SCALE = 256  # A weight is a byte: log-odds times this, plus OFFSET.
OFFSET = 128


def opening_features(sketch: "Sketch") -> "list[int]":
    sketch = sketch.copy()
    sketch.waste = 0  # The cards that were drawn come round again.
    if sketch.uncovered < 0:
        sketch.uncovered = DRAW_UNSEEN
    return features(sketch, foreseeing=True)


def opening_odds(sketch: "Sketch", table: bytes) -> int:
    """On the scale of hint/values.py."""
    found = opening_features(sketch)
    unseen = sum([table[index] for index in found])
    seen = sum([table[FEATURE_COUNT + index] for index in found])
    blend = unseen * sketch.undrawn + seen * (STOCK_SIZE - sketch.undrawn)
    return (blend - OFFSET * len(found) * STOCK_SIZE) * SCALE // (BYTE_SCALE * STOCK_SIZE)

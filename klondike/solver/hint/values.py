"""How good a sketch is, by the learned weights. All in integers, so every interpreter agrees."""

from ...data.linear_weights import WEIGHTS
from ...protocol.stakes import CERTAIN
from .features import features

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from .sketch import Sketch

SCALE = 128  # A weight is a byte: log-odds times SCALE, plus OFFSET.
OFFSET = 128
WHOLE = 100 * CERTAIN  # For limited passes, where plans often differ by less than CERTAIN can tell.

# The logistic curve at log-odds 0, 0.5, 1...
_CHANCES = (5000, 6225, 7311, 8176, 8808, 9241, 9526, 9707, 9820, 9890, 9933, 9959, 9975)
_STRIDE = SCALE // 2


def weights_for(rules: "Rules") -> bytes:
    """Only for unlimited passes."""
    return bytes.fromhex(WEIGHTS[f"draw{rules.draw}"])


def log_odds(sketch: "Sketch", weights: bytes) -> int:
    found = features(sketch)
    return sum([weights[index] for index in found]) - OFFSET * len(found)


def chance(odds: int) -> int:
    """Log-odds as a share of CERTAIN."""
    index, rest = divmod(min(abs(odds), _STRIDE * (len(_CHANCES) - 1) - 1), _STRIDE)
    share = _CHANCES[index] + (_CHANCES[index + 1] - _CHANCES[index]) * rest // _STRIDE
    return share if odds >= 0 else CERTAIN - share

"""How many cards end on the foundations in a game with unlimited passes that the hint loses.

Under Vegas scoring that turns a chance of winning into money.
"""

from ...protocol.stakes import CARDS, CERTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..hint.sketch import Sketch

UNIT = 1_000  # A weight of one card.


def loss_clues(sketch: "Sketch", summit: int, chance: int) -> "list[int]":
    """`summit` is the most cards up that a search has reached. Each clue is times ten."""
    up = sum(sketch.heights)
    counts = [1, up, summit - up, sketch.hidden, sketch.undrawn]
    return [10 * count for count in counts] + [100 * chance // CERTAIN]


def money_worth(sketch: "Sketch", summit: int, chance: int, weights: "Sequence[int]") -> int:
    """Of a game that can go on. The weights give the cards that a loss adds to the summit."""
    clues = loss_clues(sketch, summit, chance)
    more = sum([weight * clue for weight, clue in zip(weights, clues)]) // 10
    in_a_loss = min(summit * UNIT + max(0, more), CARDS * UNIT)
    return chance + (CERTAIN - chance) * in_a_loss // (CARDS * UNIT)

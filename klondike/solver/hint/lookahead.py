"""Looking one card ahead: a few close plans are each tried with every card that could show."""

from .sketch import UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..steps import Steps
    from .plans import Plan

    # From a candidate, and the unseen cards in the order that they show: its worth, and the work.
    Trial = Callable[["Candidate", list[int]], Steps[tuple[int, int]]]

_TRIES_FOR_HOPE = 4  # The weights' own opinion of a plan counts as this many cards.
# Any first few of these are a fair sample of ranks and suits.
_SCATTERED = [index * 19 % 52 for index in range(52)]


class Candidate:
    """A plan, its worth by the weights, and a sum of its worths with each card tried so far."""

    def __init__(self, plan: "Plan", hope: int) -> None:
        self.plan = plan
        self.hope = hope
        self.total = hope * _TRIES_FOR_HOPE


def looking_ahead(
    close: "list[Candidate]", trying: "Trial", swing: int, work: int
) -> "Steps[Plan]":
    """`swing` is how much one card is likely to make up. `work` may be spent, in states."""
    where = close[0].plan.sketch.where
    unseen = [card for card in _SCATTERED if where[card] == UNKNOWN]
    for tried in range(len(unseen)):
        if len(close) == 1 or work <= 0:
            break
        for candidate in close:
            worth, spent = yield from trying(candidate, unseen[tried:] + unseen[:tried])
            candidate.total += worth
            work -= spent
        close = _in_the_running(close, swing, len(unseen) - tried - 1)
    return max(close, key=lambda candidate: candidate.total).plan


def _in_the_running(close: "list[Candidate]", swing: int, untried: int) -> "list[Candidate]":
    """Luck evens out, so what the untried cards could make up grows as their number's root."""
    lead = max([candidate.total for candidate in close])
    return [each for each in close if (lead - each.total) ** 2 <= swing * swing * untried]

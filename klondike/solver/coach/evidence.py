"""Whether one line is really better than another, by paired play-outs over reshuffles."""

from ...seen import Seen, unseen_cards
from ..hint.advisor import scripting
from ..lines import after_line
from .playouts import comparing
from .shuffles import reshuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps

SHUFFLES = 32  # A verdict is given only after a multiple of this.
FEWEST_SHUFFLES = 16
MOST_SHUFFLES = 128
_BATCH = 8
_ONE_IN = 20  # A mistake loses more than one game in this many: five points.
_VARIANCES = 5  # The lead must pass that by more than 2.2 standard errors.
_VARIANCES_AHEAD = 4
_LEVEL = 2  # A lead of no more than this in SHUFFLES is as good as none.
_PROMISING = 10  # A test goes on while the lead is about one in this many.


class Evidence:
    """`better` and `played` are each line's wins, and `split` the reshuffles that only one won."""

    def __init__(self) -> None:
        self.better = self.played = self.split = self.shuffles = 0

    @property
    def lead(self) -> int:
        return self.better - self.played

    @property
    def is_clear(self) -> bool:
        lead, count = self.lead, self.shuffles
        excess = _ONE_IN * lead - count
        variance = _ONE_IN * _ONE_IN * (self.split + 1) - (_ONE_IN * lead) ** 2 // max(count, 1)
        return count % SHUFFLES == 0 and excess > 0 and excess * excess >= _VARIANCES * variance

    @property
    def is_ahead(self) -> bool:
        """Whether the better line leads by two standard errors, however little that is."""
        return self.lead > 0 and self.lead * self.lead >= _VARIANCES_AHEAD * self.split

    @property
    def is_level(self) -> bool:
        """Not if neither line ever won, which says nothing of them."""
        is_small = self.lead * SHUFFLES <= _LEVEL * self.shuffles and not self.is_ahead
        return is_small and self.better + self.played > 0

    def wins(self) -> "list[int]":
        return [self.better, self.played, self.shuffles]


def weighing(
    position: "Position",
    rules: "Rules",
    lines: "list[list[str]]",
    fewest: int = FEWEST_SHUFFLES,
    most: int = MOST_SHUFFLES,
) -> "Steps[Evidence]":
    """Of a better line and one played. It stops once the answer is plain."""
    evidence = Evidence()
    lines = [
        (yield from extending(position, rules, lines[0])),
        (yield from extending(position, rules, lines[1])),
    ]
    # With few cards unseen, reshuffles repeat.
    known: dict[str, list[int]] = {}
    while evidence.shuffles < most and not evidence.is_clear:
        is_promising = evidence.lead >= max(1, evidence.shuffles // _PROMISING)
        if evidence.shuffles >= fewest and not is_promising:
            break
        for seed in range(evidence.shuffles, evidence.shuffles + _BATCH):
            order = "".join(unseen_cards(reshuffled(position, seed)))
            if order not in known:
                known[order] = yield from comparing(position, rules, lines, [seed])
            first, second = known[order]
            evidence.better += first
            evidence.played += second
            evidence.split += first != second
        evidence.shuffles += _BATCH
    return evidence


def extending(position: "Position", rules: "Rules", line: "list[str]") -> "Steps[list[str]]":
    """With the full hint's moves up to the first unseen card.

    They are the same in every reshuffle, so a slip of the quick hint there would count in each.
    """
    line, unseen = line[:], len(unseen_cards(position))
    position = after_line(position, rules, line)
    while len(unseen_cards(position)) == unseen and not position.won:
        script = yield from scripting(Seen.of(position), rules)
        if not script.actions or script.looking:
            break
        moves = [action.move for action in script.actions]
        line += moves
        position = after_line(position, rules, moves)
    return line

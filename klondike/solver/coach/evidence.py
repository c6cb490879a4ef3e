"""Whether one line is really better than another, by paired play-outs over reshuffles."""

from ...protocol.stakes import CARDS, MARGIN_PARTS, WINS, stake_of
from ...seen import Seen, unseen_cards
from ..hint.advisor import scripting
from ..lines import after_line
from .playouts import playing_lines
from .shuffles import reshuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...position import Position
    from ...protocol.stakes import Stake
    from ...rules import Rules
    from ..steps import Steps

SHUFFLES = 32  # A verdict is given only after a multiple of this.
FEWEST_SHUFFLES = 16
MOST_SHUFFLES = 128
_BATCH = 8
_VARIANCES = 5  # The lead must pass the stake's margin by more than 2.2 standard errors.
_VARIANCES_AHEAD = 4
_LEVEL = 125  # A lead of no more than this, in hundredths of the margin, is as good as none.
_PROMISING = 2  # A test goes on while the lead is about so many margins.
# The reshuffles may have missed a rare swing, so one of this many cards is assumed.
_UNSEEN_SWING = 10


class Evidence:
    """`better` and `played` sum each line's results, and `split` the squares of their differences.

    For wins, that is the number of reshuffles that only one line won.
    """

    def __init__(self, stake: "Stake" = WINS) -> None:
        self.better = self.played = self.split = self.shuffles = 0
        self._stake = stake
        self._wins = [0, 0]

    def add(self, cards_up: "list[int]") -> None:
        """One reshuffle's end after each line."""
        better, played = [self._stake.result(cards) for cards in cards_up]
        self.better += better
        self.played += played
        self.split += (better - played) ** 2
        self.shuffles += 1
        self._wins = [wins + (cards == CARDS) for wins, cards in zip(self._wins, cards_up)]

    @property
    def lead(self) -> int:
        return self.better - self.played

    @property
    def is_clear(self) -> bool:
        lead, count = MARGIN_PARTS * self.lead, self.shuffles
        excess = lead - self._stake.margin * count
        squares = self.split + min(_UNSEEN_SWING, self._stake.best) ** 2
        variance = MARGIN_PARTS * MARGIN_PARTS * squares - lead * lead // max(count, 1)
        return count % SHUFFLES == 0 and excess > 0 and excess * excess >= _VARIANCES * variance

    @property
    def is_ahead(self) -> bool:
        """Whether the better line leads by two standard errors, and by half the margin."""
        is_felt = 2 * MARGIN_PARTS * self.lead >= self._stake.margin * max(self.shuffles, 1)
        return is_felt and self.lead * self.lead >= _VARIANCES_AHEAD * self.split

    @property
    def is_level(self) -> bool:
        """Not if neither line ever got anything, which says nothing of them."""
        is_small = 100 * MARGIN_PARTS * self.lead <= _LEVEL * self._stake.margin * self.shuffles
        return is_small and not self.is_ahead and self.better + self.played > 0

    @property
    def is_promising(self) -> bool:
        return self.lead >= max(1, _PROMISING * self._stake.margin * self.shuffles // MARGIN_PARTS)

    def wins(self) -> "list[int]":
        """As a Tally reads them."""
        return self._wins + [self.shuffles] + [self.better, self.played] * self._stake.is_money


def tallying(
    position: "Position", rules: "Rules", lines: "list[list[str]]", seeds: "Iterable[int]"
) -> "Steps[Evidence]":
    """Of a better line and its rival as they stand, on just these reshuffles."""
    evidence = Evidence(stake_of(rules))
    for seed in seeds:
        evidence.add((yield from playing_lines(reshuffled(position, seed), rules, lines)))
    return evidence


def weighing(
    position: "Position",
    rules: "Rules",
    lines: "list[list[str]]",
    fewest: int = FEWEST_SHUFFLES,
    most: int = MOST_SHUFFLES,
) -> "Steps[Evidence]":
    """Of a better line and one played. It stops once the answer is plain."""
    evidence = Evidence(stake_of(rules))
    lines = [
        (yield from extending(position, rules, lines[0])),
        (yield from extending(position, rules, lines[1])),
    ]
    # With few cards unseen, reshuffles repeat.
    known: dict[str, list[int]] = {}
    while evidence.shuffles < most and not evidence.is_clear:
        if evidence.shuffles >= fewest and not evidence.is_promising:
            break
        for seed in range(evidence.shuffles, evidence.shuffles + _BATCH):
            start = reshuffled(position, seed)
            order = "".join(unseen_cards(start))
            if order not in known:
                known[order] = yield from playing_lines(start, rules, lines)
            evidence.add(known[order])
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

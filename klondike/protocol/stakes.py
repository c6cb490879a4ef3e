"""What a game is played for: the win, or under Vegas scoring the money."""

from ..rules import UNLIMITED, Rules
from ..scoring import SCORINGS
from .wire import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # Games whose results can be averaged: their draw, their passes, and whether for money.
    League = tuple[int, int, bool]

CERTAIN = 10_000
CARDS = 52
DEAL_PRICE = -SCORINGS["vegas"].start
CARD_PRICE = SCORINGS["vegas"].foundation
MARGIN_PARTS = 20


class Stake(Message):
    """A game's **result** is in whole units: 1 for a win, or for money 1 for each card up.

    A **worth** is a mean result, as a share of CERTAIN: a chance of winning, or a part of $260.
    """

    def __init__(self, is_money: bool) -> None:
        self.is_money = is_money

    @property
    def best(self) -> int:
        """The result of a win."""
        return CARDS if self.is_money else 1

    @property
    def margin(self) -> int:
        """What a move must cost to be a mistake, in MARGIN_PARTS of a unit: $2, or five points."""
        return 8 if self.is_money else 1

    @property
    def margin_worth(self) -> int:
        return self.worth(self.margin, MARGIN_PARTS)

    def result(self, cards_up: int) -> int:
        return cards_up if self.is_money else cards_up // CARDS

    def worth(self, results: int, games: int = 1) -> int:
        """Of so many games, whose results add up to this."""
        whole = self.best * games
        return (CERTAIN * results + whole // 2) // whole

    def is_success(self, cards_up: int) -> bool:
        """A win, or for money a profit."""
        return cards_up * CARD_PRICE > DEAL_PRICE if self.is_money else cards_up == CARDS


WINS, DOLLARS = Stake(False), Stake(True)
LEAGUES = [
    (draw, passes, is_money)
    for draw in (1, 3)
    for is_money in (False, True)
    for passes in (UNLIMITED, 1, 3)
]


def stake_of(rules: Rules) -> Stake:
    return DOLLARS if rules.scoring == "vegas" else WINS


def league_of(rules: Rules) -> "League":
    return rules.draw, rules.passes, stake_of(rules).is_money


def rules_of(league: "League", take_back: bool = True) -> Rules:
    draw, passes, is_money = league
    return Rules(draw, take_back, passes, "vegas" if is_money else "standard")


def dollars(worth: float) -> float:
    return worth * CARDS * CARD_PRICE / CERTAIN


class Tally:
    """Reads the counts of play-outs, which findings, goals, rulings and puzzles hold as `wins`.

    Those are the wins after a better line and after its rival, and the number of reshuffles. For
    money two more follow: the cards that went up after each line, in all the reshuffles.

    `better` and `played` are the sums of each line's results.
    """

    def __init__(self, wins: "Sequence[int]") -> None:
        self.stake = DOLLARS if wins[3:] else WINS
        self.better, self.played = wins[3:] or wins[:2]
        self.shuffles = wins[2]

    @property
    def worths(self) -> "list[int]":
        return [self.stake.worth(total, self.shuffles) for total in (self.better, self.played)]

    @property
    def cost(self) -> int:
        """The worth that the rival gives up."""
        return self.stake.worth(self.better - self.played, self.shuffles)

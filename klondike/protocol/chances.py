"""Questions about what a position is worth: on its own, over a game, and after the move just made.

A chance here is a worth, as stakes.py has it: of winning, or for money a part of what a win brings.
A luck and a skill are on the same scale.
"""

from .stakes import CARDS
from .wire import Message, Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..rules import Rules
    from .coach import Finding
    from .stakes import Stake
    from .wire import History

# What moved the chance.
PLAY = "play"  # The player's move, before any card that it shows.
TURN = "turn"  # The luck of a face-down card.
STOCK = "stock"  # The luck of cards that were drawn for the first time.


class Step(Message):
    """A change of the chance after `index` moves. If it is one card's luck, that is `card`."""

    def __init__(
        self, kind: str, index: int, before: int, after: int, card: "str | None" = None
    ) -> None:
        self.kind = kind
        self.index = index
        self.before = before
        self.after = after
        self.card = card

    @property
    def change(self) -> int:
        return self.after - self.before

    @property
    def is_luck(self) -> bool:
        return self.kind != PLAY


class Rating(Progress):
    """A game's chances.

    start  the chance as the cards were dealt
    steps  in order, each beginning where the last one ended
    luck   of the deal, the stock and every card turned

    A draft comes first, as progress. It has the chance after every move but no `luck`, and a move
    that shows a card is still one step, with the player's part in it.
    """

    def __init__(
        self,
        stake: "Stake",
        cards_up: int,
        start: int,
        steps: "Sequence[Step]" = (),
        luck: "int | None" = None,
        done: int = 1,
        total: int = 1,
    ) -> None:
        super().__init__(done, total)
        self.stake = stake
        self.cards_up = cards_up
        self.start = start
        self.steps = list(steps)
        self.luck = luck

    @property
    def won(self) -> bool:
        return self.cards_up == CARDS

    @property
    def result(self) -> int:
        """On the scale of the chances."""
        return self.stake.worth(self.stake.result(self.cards_up))

    @property
    def skill(self) -> "int | None":
        """The result less the luck. One game's may lie below 0 or above CERTAIN."""
        return None if self.luck is None else self.result - self.luck

    @property
    def turns(self) -> "list[Step]":
        return [step for step in self.steps if step.kind == TURN]

    @property
    def luckiest(self) -> "Step | None":
        """The card that raised the chance most, if any raised it."""
        return _largest([step for step in self.steps if step.card and step.change > 0])

    @property
    def unluckiest(self) -> "Step | None":
        return _largest([step for step in self.steps if step.card and step.change < 0])

    def chance_after(self, moves: int) -> int:
        return ([self.start] + [step.after for step in self.steps if step.index <= moves])[-1]


def _largest(steps: "list[Step]") -> "Step | None":
    return max(steps, key=lambda step: (abs(step.change), step.index)) if steps else None


class Rate(Message):
    """Rate a game, won or not. Cards that were never seen make no difference."""

    answer = Rating

    def __init__(self, history: "History") -> None:
        self.history = history


class Chance(Message):
    def __init__(self, chance: int) -> None:
        self.chance = chance


class Estimate(Message):
    """The chance of one position, as a Rating would give it."""

    answer = Chance

    def __init__(self, rules: "Rules", seen: str) -> None:
        self.rules = rules
        self.seen = seen


class Remark(Message):
    """What the tutor has to say, if anything. The finding's `index` is 0."""

    def __init__(self, finding: "Finding | None") -> None:
        self.finding = finding


class CheckMove(Message):
    """Do play-outs confirm that this move is a mistake? `seen` is the position before it."""

    answer = Remark

    def __init__(self, rules: "Rules", seen: str, move: str) -> None:
        self.rules = rules
        self.seen = seen
        self.move = move


class FindWayOn(Message):
    """Can a face-down card still be turned, with the cards that have been seen?"""

    answer = Remark

    def __init__(self, rules: "Rules", seen: str) -> None:
        self.rules = rules
        self.seen = seen

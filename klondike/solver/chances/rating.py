"""A game's chances, move by move, and how much of its result was luck.

A card's luck is the chance with that card less the mean chance over every card that it could have
been. That averages nothing whatever the player does, so the result less all the luck is an unbiased
estimate of how often the player wins.
"""

from ...protocol.chances import PLAY, STOCK, TURN, Rating, Step
from ...seen import Seen, is_stock_seen, shows_a_card, write_seen
from ..coach.shuffles import reshuffled
from ..hint.sketch import INDEX, Sketch
from ..lines import Action, after_line
from .estimates import Estimator, after_move, has_chances

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...deals import Deal
    from ...position import Position
    from ...rules import Rules
    from ..steps import Reporting, Steps

_SEEDS = 1_000_003


def rating(deal: "Deal", rules: "Rules", moves: "Sequence[str]") -> "Reporting[Rating]":
    """Yields a draft first, which has the chances but no luck."""
    if not has_chances(rules):
        return Rating(after_line(rules.start(deal), rules, moves).won)
    rater = _Rater(rules.start(deal), rules)
    yield from rater.following(moves)
    won = rater.end.won
    yield Rating(won, rater.start, rater.steps, done=0)
    yield from rater.splitting_turns()
    return Rating(won, rater.start, rater.steps, (yield from rater.summing_luck()))


class _Rater:
    """`following` comes first. It fills in `start`, `steps` and `end`."""

    def __init__(self, dealt: "Position", rules: "Rules") -> None:
        self.start = 0
        self.steps: list[Step] = []
        self.end = self._dealt = dealt
        self._rules = rules
        self._estimator = Estimator(rules)
        self._turns: dict[int, Action] = {}

    def following(self, moves: "Sequence[str]") -> "Steps[None]":
        """The chance after every move. A move that turns a card is one step, all of it luck."""
        position = self._dealt
        self.start = before = yield from self._estimator.estimating(self._sketch(position))
        for index, move in enumerate(moves, 1):
            action = Action(position, move, self._rules)
            self.end = position = action.after
            after = yield from self._estimator.estimating(self._sketch(position))
            if action.turns_a_card():
                self._turns[index] = action
                self.steps.append(Step(TURN, index, before, after, _turned_card(action)))
            elif after != before and shows_a_card(action.before, position):
                self.steps.append(Step(STOCK, index, before, after, position.waste[-1]))
            elif after != before:
                self.steps.append(Step(PLAY, index, before, after))
            before = after

    def splitting_turns(self) -> "Steps[None]":
        """Parts each move that turns a card into the move and the card."""
        steps = []
        for step in self.steps:
            if step.kind != TURN:
                steps.append(step)
                continue
            action = self._turns[step.index]
            mean = yield from self._estimator.averaging(
                after_move(self._sketch(action.before), action.move)
            )
            if mean != step.before:
                steps.append(Step(PLAY, step.index, step.before, mean))
            steps.append(Step(TURN, step.index, mean, step.after, step.card))
        self.steps = steps

    def summing_luck(self) -> "Steps[int]":
        """The whole stock is reckoned with the deal, which is much steadier than card by card."""
        estimator, never_drawn = self._estimator, _stand_ins(self.end)
        dealt = self._with_stock(self._dealt, never_drawn)
        luck = (yield from estimator.estimating(dealt)) - estimator.mean_deal
        for action in self._turns.values():
            uncovered = after_move(self._with_stock(action.before, never_drawn), action.move)
            turned = uncovered.with_turned(INDEX[_turned_card(action)])
            luck += yield from estimator.estimating(turned)
            luck -= yield from estimator.averaging(uncovered)
        return luck

    def _sketch(self, position: "Position") -> Sketch:
        return Sketch.of(Seen.of(position), self._rules)

    def _with_stock(self, position: "Position", never_drawn: "tuple[str, ...]") -> Sketch:
        sketch = self._sketch(position)
        if not sketch.undrawn:
            return sketch
        stock = position.stock[: sketch.undrawn - len(never_drawn)] + never_drawn
        return sketch.with_drawn([INDEX[card] for card in stock])


def _stand_ins(end: "Position") -> "tuple[str, ...]":
    """Any unseen cards, in place of those that were never drawn. The luck's mean stays the same."""
    if is_stock_seen(end):
        return ()
    seed = 0
    for byte in write_seen(end).encode():
        seed = (seed * 257 + byte) % _SEEDS
    return reshuffled(end, seed).stock


def _turned_card(action: Action) -> str:
    return (action.left_behind() or ())[-1]

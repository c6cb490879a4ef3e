"""A game's chances, move by move, and how much of its result was luck.

A card's luck is the chance with that card less the mean chance over every card that it could have
been. That averages nothing whatever the player does, so the result less all the luck is an unbiased
estimate of the player's mean result.
"""

from ...protocol.chances import PLAY, STOCK, TURN, Rating, Step
from ...protocol.stakes import stake_of
from ...rules import UNLIMITED
from ...seen import Seen, is_stock_seen, shows_a_card, unseen_cards, write_seen
from ..coach.shuffles import reshuffled
from ..hint.sketch import INDEX, Sketch
from ..lines import Action
from .estimates import Estimator, after_move, mean_deal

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
    rater = _Rater(rules.start(deal), rules)
    yield from rater.following(moves)
    stake, cards_up = stake_of(rules), sum(rater.end.foundations)
    yield Rating(stake, cards_up, rater.start, rater.steps, done=0)
    yield from rater.splitting_steps()
    return Rating(stake, cards_up, rater.start, rater.steps, (yield from rater.summing_luck()))


class _Rater:
    """`following` comes first. It fills in `start`, `steps` and `end`."""

    def __init__(self, dealt: "Position", rules: "Rules") -> None:
        self.start = 0
        self.steps: list[Step] = []
        self.end = self._dealt = dealt
        self._rules = rules
        self._estimator = Estimator(rules)
        self._turns: dict[int, Action] = {}
        self._draws: dict[int, Action] = {}  # Those of unseen cards, with limited passes.

    def following(self, moves: "Sequence[str]") -> "Steps[None]":
        """The chance after every move. A move that shows a card is one step, all of it luck."""
        position = self._dealt
        self.start = before = yield from self._estimator.estimating(self._sketch(position))
        for index, move in enumerate(moves, 1):
            action = Action(position, move, self._rules)
            self.end = position = action.after
            after = yield from self._estimator.estimating(self._sketch(position))
            if action.turns_a_card():
                self._turns[index] = action
                self.steps.append(Step(TURN, index, before, after, _turned_card(action)))
            elif shows_a_card(action.before, position) and self._rules.passes != UNLIMITED:
                self._draws[index] = action
                card = position.waste[-1] if self._rules.draw == 1 else None
                self.steps.append(Step(STOCK, index, before, after, card))
            elif after != before:
                kind = STOCK if shows_a_card(action.before, position) else PLAY
                self.steps.append(Step(kind, index, before, after))
            before = after

    def splitting_steps(self) -> "Steps[None]":
        """Parts each move that shows a card into the move and the card.

        With unlimited passes a draw gives nothing up, so it stays all luck.
        """
        steps, estimator = [], self._estimator
        for step in self.steps:
            if step.kind == TURN:
                action = self._turns[step.index]
                uncovered = after_move(self._sketch(action.before), action.move)
                mean = yield from estimator.averaging(uncovered)
            elif step.index in self._draws:
                position = self._draws[step.index].before
                unseen = [INDEX[card] for card in unseen_cards(_shuffled(position))]
                mean = yield from estimator.averaging_draws(self._sketch(position), unseen)
            else:
                steps.append(step)
                continue
            if mean != step.before:
                steps.append(Step(PLAY, step.index, step.before, mean))
            steps.append(Step(step.kind, step.index, mean, step.after, step.card))
        self.steps = steps

    def summing_luck(self) -> "Steps[int]":
        """With unlimited passes the whole stock is reckoned with the deal, which is steadier."""
        if self._rules.passes != UNLIMITED:
            cards = sum([step.change for step in self.steps if step.is_luck])
            return self.start - mean_deal(self._rules) + cards
        estimator, never_drawn = self._estimator, _stand_ins(self.end)
        dealt = self._with_stock(self._dealt, never_drawn)
        luck = (yield from estimator.estimating(dealt)) - mean_deal(self._rules)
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
    return () if is_stock_seen(end) else _shuffled(end).stock


def _shuffled(position: "Position") -> "Position":
    """A reshuffle that depends on nothing but the seen cards."""
    seed = 0
    for byte in write_seen(position).encode():
        seed = (seed * 257 + byte) % _SEEDS
    return reshuffled(position, seed)


def _turned_card(action: Action) -> str:
    return (action.left_behind() or ())[-1]

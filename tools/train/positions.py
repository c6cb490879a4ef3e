"""Positions to learn chances from: those of good play, and those of careless play of many kinds."""

from __future__ import annotations

import random
from collections.abc import Iterator

from klondike import Deal, Rules
from klondike.cards import DECK
from klondike.notation import DRAW
from klondike.position import Position
from klondike.seen import Seen, is_stock_seen
from klondike.solver.chances.estimates import tidied
from klondike.solver.chances.outlook import Outlook, looking_out
from klondike.solver.coach.habits import habits_for
from klondike.solver.hint.advisor import scripting
from klondike.solver.hint.greedy import greedy_move
from klondike.solver.hint.judges import judge_for
from klondike.solver.hint.sketch import INDEX, UNKNOWN, Sketch
from klondike.solver.steps import run
from tools.content.book.player import book_plan
from tools.content.book.slips import LEFT_FIRST, NO_ROOM, STOCK_FIRST
from tools.train.playouts import Sample

_TAKE_BACK_SHARE = 0.8
_SLIP_RATES = (0, 0, 0.05, 0.15, 1)
_MOST_MOVES = 160
_OPENING_SHARE = 0.25  # Neighbouring positions say much the same, so only some are kept.
_LATER_SHARE = 0.05


def dealt(draw: int, dice: random.Random) -> tuple[Position, Rules]:
    """Shuffled from the seed, so that no numbered deal is trained on."""
    rules = Rules(draw, take_back=dice.random() < _TAKE_BACK_SHARE)
    return rules.start(Deal.from_cards(dice.sample(DECK, len(DECK)))), rules


def with_stock_known(position: Position, rules: Rules) -> Sketch:
    sketch = Sketch.of(Seen.of(position), rules)
    return sketch.with_drawn([INDEX[card] for card in position.stock]) if sketch.undrawn else sketch


def openings(draw: int, dice: random.Random) -> Iterator[Sample]:
    """Without end: positions in which some of the stock has not been drawn."""
    while True:
        start, rules = dealt(draw, dice)
        for position in careless_game(start, rules, dice):
            if is_stock_seen(position):
                break
            if dice.random() < _OPENING_SHARE:
                yield Sample(tidied(Sketch.of(Seen.of(position), rules)), rules.take_back)


def later_positions(draw: int, dice: random.Random) -> Iterator[tuple[Sample, Outlook]]:
    """Without end, with the stock known: a careless game, and then good play from some point."""
    while True:
        start, rules = dealt(draw, dice)
        positions = list(careless_game(start, rules, dice))
        for position in positions:
            if dice.random() < _LATER_SHARE:
                yield looked_at(with_stock_known(position, rules), rules)
        position = dice.choice((start, dice.choice(positions)))
        yield from _playing_well(with_stock_known(position, rules), rules, dice)


def looked_at(sketch: Sketch, rules: Rules) -> tuple[Sample, Outlook]:
    sample = Sample(tidied(sketch), rules.take_back)
    return sample, run(looking_out(sample.sketch, judge_for(rules), rules.take_back))


def careless_game(position: Position, rules: Rules, dice: random.Random) -> Iterator[Position]:
    """A game by a player who is made up for it: any habits, any slips, and some random moves."""
    habits = [habit for habit in habits_for(rules.draw) if dice.random() < 0.5]
    habits += [slip for slip in (LEFT_FIRST, NO_ROOM, STOCK_FIRST) if dice.random() < 0.2]
    style, slip_rate = dice.choice(("book", "book", "hint", "greedy")), dice.choice(_SLIP_RATES)
    plan: list[str] = []
    for _ in range(_MOST_MOVES):
        yield position
        if dice.random() < slip_rate:
            plan = dice.sample(legal := rules.legal_moves(position), min(1, len(legal)))
        elif style == "greedy":
            plan = [greedy_move(position, rules) or DRAW]
        elif not plan and style == "hint" and not is_stock_seen(position):
            plan = [action.move for action in run(scripting(Seen.of(position), rules)).actions]
        elif not plan:
            plan = book_plan(position, rules, habits)
        if not plan or (plan[0] == DRAW and not rules.can_draw(position)):
            return
        position = rules.after(position, plan.pop(0))


def _playing_well(
    sketch: Sketch, rules: Rules, dice: random.Random
) -> Iterator[tuple[Sample, Outlook]]:
    """The position after each card that is turned."""
    while True:
        sample, outlook = looked_at(sketch, rules)
        yield sample, outlook
        if not outlook.best:
            return
        ending = outlook.best.sketch
        unseen = [card for card, place in enumerate(ending.where) if place == UNKNOWN]
        sketch = ending.with_turned(dice.choice(unseen))

"""Positions and ways of following the hint, for its tests."""

import itertools
import random

from klondike import Deal, Position, Rules
from klondike.cards import DECK
from klondike.seen import Seen
from klondike.solver.hint.advisor import Advisor
from klondike.solver.hint.greedy import greedy_move
from klondike.solver.steps import run
from tests.games import position_of

MOVE_RULES = [Rules(*options) for options in itertools.product((1, 3), (True, False), (0, 1, 3))]
# Scoring changes no rule of play, but the hint plays Vegas for money.
HINT_RULES = MOVE_RULES + [Rules(draw, scoring="vegas") for draw in (1, 3)]


def rules_name(rules):
    name = f"draw{rules.draw}-passes{rules.passes}" + ("" if rules.take_back else "-classic")
    return name + ("-vegas" if rules.scoring == "vegas" else "")


def hint_at(position, rules):
    return run(Advisor(rules).advising(Seen.of(position)))


def unseen_cards(position):
    down = [card for pile, count in zip(position.columns, position.hidden) for card in pile[:count]]
    return down + ([] if position.turnovers else list(position.stock))


def reshuffled(position, chance):
    """The same position to look at, with the unseen cards in other places."""
    unseen = unseen_cards(position)
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen))))
    other = position.copy()
    other.columns = tuple(tuple(swap.get(card, card) for card in pile) for pile in other.columns)
    other.stock = tuple(swap.get(card, card) for card in other.stock)
    return other


def wandered(seed, rules, length):
    """Where a careless player gets to: greedy moves, and one in five at random."""
    chance = random.Random(seed)
    position = rules.start(Deal.numbered(seed))
    for _ in range(length):
        moves = rules.legal_moves(position)
        if position.won or not moves:
            break
        move = greedy_move(position, rules) if chance.random() < 0.8 else None
        position = rules.after(position, move or chance.choice(moves))
    return position


def cards_only(position, rules):
    """What two positions share if play has merely gone round in a circle."""
    passes = position.turnovers if rules.passes else min(position.turnovers, 1)
    return position.columns, position.hidden, position.stock, position.waste, passes


def table(*columns, **rest):
    """Like position_of, with the stock seen and "*" for all the cards not named, face down."""
    named = position_of(*[column.replace("*", "") for column in columns], **rest)
    used = {card for pile in (*named.columns, named.stock, named.waste) for card in pile}
    others = " ".join(card for card in DECK if card not in used and not named.on_foundation(card))
    filled = position_of(*[column.replace("*", others) for column in columns], **rest)
    return Position(
        filled.columns, filled.hidden, filled.stock, filled.waste, filled.foundations, turnovers=1
    )

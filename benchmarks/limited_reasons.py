"""Check the coach's reasons with limited passes: python -m benchmarks.limited_reasons

At each position of four kinds of player's games, a good line is set against every other move.
"""

import argparse
import itertools
import sys
from collections import Counter
from collections.abc import Iterator

from klondike import Game, Position, Rules
from klondike.notation import DRAW
from klondike.seen import is_stock_seen
from klondike.solver.coach.habits import habits_for
from klondike.solver.coach.reasons import reason_for
from klondike.text.answers import reason_text
from tests.checker import untruths
from tools.content.book.player import book_plan
from tools.content.players import PLAYERS, played
from tools.content.puzzle_spots import short_way_on
from tools.content.weigh_habits import LIMITS

from .reasons import FIRST_DEAL


def pairs_of_lines(game: Game) -> Iterator[tuple[Position, list[str], list[str]]]:
    """A way on, the book's next idea and a draw, each against each legal move and none."""
    rules = game.rules
    for position in map(game.position_at, range(game.cursor + 1)):
        if not any(position.hidden):
            return
        lines = [short_way_on(position, rules), [DRAW] * rules.can_draw(position)]
        plan = book_plan(position, rules, habits_for(rules.draw, rules.passes))
        lines += [plan] * (plan not in lines and (DRAW not in plan or is_stock_seen(position)))
        rivals: list[list[str]] = [[]]
        rivals += [[move] for move in rules.legal_moves(position)]
        for better, rival in itertools.product(lines, rivals):
            if better and better[:1] != rival:
                yield position, better, rival


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each set of rules")
    numbers = range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().games)
    faults = 0
    for draw, passes in LIMITS:
        rules = Rules(draw, passes=passes, scoring="vegas")
        given: Counter[str] = Counter()
        for number, player in zip(numbers, itertools.cycle(PLAYERS)):
            for position, better, rival in pairs_of_lines(played(player, number, rules)):
                reason = reason_for(position, rules, better, rival)
                if reason is None:
                    continue
                given[reason.name] += 1
                false = untruths(position, rules, better, rival, reason_text(reason), reason.habit)
                if false or reason.habit not in (None, *habits_for(draw, passes)):
                    faults += 1
                    print(f"Deal {number}, {player}, {better} against {rival}:", *false)
        print(f"Draw {draw}, passes {passes}: {sum(given.values())} reasons", dict(given))
    print("False, or with a lesson that is not taught:", faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

"""Find the lessons' positions in the book player's games: python -m tools.content.mine_lessons"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from klondike import Game, Rules
from klondike.data import lesson_positions
from klondike.notation import DRAW, moved_card
from klondike.position import Position
from klondike.protocol.coach import LESSON, OFF_TASK, Goal
from klondike.seen import is_stock_seen, with_stock_seen
from klondike.solver.coach import habits as names
from klondike.solver.coach.goals import reaches, ruling_at_once
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.lines import actions_of, after_line, gist, without_draws
from klondike.solver.steps import run

from .book import columns, stock
from .book.player import book_plan, book_playing
from .book.slips import without
from .puzzle_spots import theme_of
from .vegas_spots import gain as cards_gained
from .vegas_spots import vegas_draws, vegas_spots

POSITIONS = Path(__file__).parents[2] / "klondike/data/lesson_positions.py"
FIRST_DEAL = 600_001
EACH = 4
LONGEST_GAME = 130
MOST_MOVES = 3
MOST_DRAWS = 10
RESHUFFLES = 40
LEAST_GAIN = {1: 5, 3: 2}  # By draw: fewer games of Draw 3 are won at all.
LEAST_CARDS = 3  # What a Vegas position's solution gains, on average.

# These teach something to do. The others teach what not to do, so the judge must refuse it.
TECHNIQUES = (names.MAKE_ROOM, names.SPLIT_RUN, names.TAKE_BACK, names.WORK_BACK, names.REGROUP)

Found = tuple[int, int, str, str, str]


def mine(habit: str, numbers: Iterable[int]) -> Iterator[Found]:
    """A draw, a deal, the moves to a position where the habit decides, and the moves to find."""
    rules = Rules(1 if habit in names.habits_for(1) else 3)
    habits = company(habit, rules)
    for number in numbers:
        game = Game(number, rules)
        while game.cursor <= LONGEST_GAME and (plan := book_plan(game.position, rules, habits)):
            line = lesson_line(game.position, rules, habit)
            if line and decides(game.position, rules, habit):
                yield rules.draw, number, game.transcript(), " ".join(line), ""
                break
            for move in plan:
                game.play(move)


def mine_vegas(habit: str, draw: int, numbers: Iterable[int]) -> Iterator[Found]:
    """The same for a habit of limited passes, from the plainest of its puzzles' positions."""
    rules = names.lesson_rules(habit, draw)
    for number in numbers:
        for spot in vegas_spots(number, rules, [habit]):
            line, played = spot.solution, " ".join(spot.played)
            position = Game.from_transcript(number, rules, played).position
            is_short = len(without_draws(line)) <= MOST_MOVES and line.count(DRAW) <= MOST_DRAWS
            is_plain = is_short and (habit != names.LOOK_AHEAD or line[0] == DRAW)
            is_fair = is_plain and reaches(position, rules, Goal(LESSON, line, habit=habit), line)
            if is_fair and cards_gained(position, rules, line, spot.rival) >= LEAST_CARDS:
                yield draw, number, played, " ".join(line), " ".join(spot.rival)
                break


def positions_of(habit: str) -> list[Found]:
    """Some habits decide one game in thousands, so the deals in use are tried first."""
    in_use = lesson_positions.POSITIONS.get(habit, ())
    known = [each[1] for each in in_use]

    def numbers(first: list[int]) -> Iterator[int]:
        return itertools.chain(first, (n for n in itertools.count(FIRST_DEAL) if n not in known))

    if habit not in names.ONLY_LIMITED:
        return list(itertools.islice(mine(habit, numbers(known)), EACH))
    draws = vegas_draws(habit)
    found: list[Found] = []
    for draw in draws:
        mined = mine_vegas(habit, draw, numbers([each[1] for each in in_use if each[0] == draw]))
        found += itertools.islice(mined, EACH // len(draws))
    return found


def company(habit: str, rules: Rules) -> tuple[str, ...]:
    """The player's habits. Some rarely get their chance beside all the others."""
    is_crowded_out = habit in (names.TAKE_BACK, names.WORK_BACK)
    if habit == names.LAST_FIRST:
        return without(names.REGROUP, names.habits_for(rules.draw))
    return (habit, names.SPLIT_RUN) if is_crowded_out else names.habits_for(rules.draw)


def lesson_line(position: Position, rules: Rules, habit: str) -> list[str]:
    """The book's next moves, if they show the habit plainly and no other way is as short."""
    if is_stock_seen(position) == (habit == names.LOOK_FIRST):
        return []
    habits = company(habit, rules)
    rival = book_plan(position, rules, without(habit, habits))
    if rival == book_plan(position, rules, habits):
        return []
    line = next_moves(position, rules, habit)
    goal = Goal(LESSON, line, habit=habit)
    if not line or line.count(DRAW) > MOST_DRAWS or not reaches(position, rules, goal, line):
        return []
    if habit not in TECHNIQUES:
        ruling = ruling_at_once(position, rules, goal, rival)
        if not ruling or ruling.outcome != OFF_TASK:
            return []
    shown = theme_of(position, rules, line, [] if habit in TECHNIQUES else rival)
    is_plain = shown == habit and comes_round_again(position, rules, line)
    return line if is_plain and is_only_answer(position, rules, habit, line, rival) else []


def next_moves(position: Position, rules: Rules, habit: str) -> list[str]:
    """The book's moves up to a turned card, if they are few."""
    line: list[str] = []
    end = position
    while plan := book_plan(end, rules, company(habit, rules)):
        end = after_line(end, rules, plan)
        line += plan
        if len(without_draws(line)) > MOST_MOVES:
            break
        if end.hidden != position.hidden:
            return line
    return []


def comes_round_again(position: Position, rules: Rules, line: list[str]) -> bool:
    """Whether each stock card of the line can still be had if it is drawn past."""
    waits = [each.before for each in actions_of(position, rules, line) if each.is_from_stock()]
    return not any(before.stock and len(before.waste) % rules.draw for before in waits)


def is_only_answer(
    position: Position, rules: Rules, habit: str, line: list[str], rival: list[str]
) -> bool:
    moves = without_draws(line)
    ways = {tuple(map(gist, way)) for way in ways_to_turn(position, rules, len(moves))}
    if habit == names.DIG_DEEP:
        deep, shallow = (actions_of(position, rules, each)[-1] for each in (line, rival))
        is_one_place = deep.parent() == shallow.parent()
        return len(ways) == 2 and is_one_place and deep.depth() > shallow.depth() + 1
    if habit == names.HOLD_BACK:
        parents = [each.parent() for each in actions_of(position, rules, line) if each.move != DRAW]
        return len(ways) == 1 and moved_card(rival[-1]) in parents
    # Waiting shows best when the tempting card is on top.
    if habit in (names.STOCK_WAITS, names.LOOK_FIRST) and DRAW in rival:
        return False
    return len(ways) == 1 and (habit != names.WORK_BACK or len(moves) == MOST_MOVES)


def ways_to_turn(position: Position, rules: Rules, most: int) -> Iterator[list[str]]:
    """Every line of at most so many moves, draws aside, that turns a card."""
    lines = [offer.moves() for offer in stock.offers(with_stock_seen(position), rules, False)]
    lines += [
        [move]
        for move in rules.legal_moves(position)
        if move != DRAW and moved_card(move) not in position.waste
    ]
    for line in lines:
        end = after_line(position, rules, line)
        if end.hidden != position.hidden:
            yield line[-1:]
        elif most > 1:
            yield from (line[-1:] + rest for rest in ways_to_turn(end, rules, most - 1))


def decides(position: Position, rules: Rules, habit: str) -> bool:
    """Whether the habit turns a loss into a win, and not only as the hidden cards happen to lie."""
    if len(columns.covers(position)) < 3 or gain(position, rules, habit) < 1:
        return False
    others = (reshuffled(position, seed) for seed in range(RESHUFFLES))
    return sum(gain(other, rules, habit) for other in others) >= LEAST_GAIN[rules.draw]


def gain(position: Position, rules: Rules, habit: str) -> int:
    """1 if the book player wins only with the habit, and -1 if only without it."""
    habits = company(habit, rules)
    both = (habits, without(habit, habits))
    having, lacking = (run(book_playing(position, rules, each))[1].won for each in both)
    return having - lacking


def source(found: dict[str, list[Found]]) -> str:
    lines = ['"""Written by `python -m tools.content.mine_lessons`."""', "", "# ruff: noqa: E501"]
    lines += ["# The draw, the deal, the moves played, the solution and any rival, shortest first."]
    lines += ["# fmt: off"]
    lines += ['POSITIONS: "dict[str, tuple[tuple[int, int, str, str, str], ...]]" = {']
    for habit, positions in found.items():
        lines.append(f'    "{habit}": (')
        for draw, number, played, moves, rival in sorted(
            positions, key=lambda each: len(without_draws(each[3].split()))
        ):
            lines.append(f'        ({draw}, {number}, "{played}", "{moves}", "{rival}"),')
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    found = {}
    for habit in names.HABITS:
        found[habit] = positions_of(habit)
        print(habit, *(each[1] for each in found[habit]), flush=True)
    POSITIONS.write_text(source(found), encoding="utf-8")


if __name__ == "__main__":
    main()

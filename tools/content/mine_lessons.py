"""Find the lessons' positions in the book player's games: python -m tools.content.mine_lessons"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from klondike import Game, Rules
from klondike.cards import RANK, builds_on
from klondike.foundations import rises
from klondike.notation import DRAW, moved_card, target_column
from klondike.position import Position
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.habits import columns, names, stock
from klondike.solver.habits.naming import habit_of
from klondike.solver.habits.player import book_plan, book_playing
from klondike.solver.habits.slips import without
from klondike.solver.steps import run

POSITIONS = Path(__file__).parents[2] / "klondike/data/lesson_positions.py"
FIRST_DEAL = 600_001
EACH = 4
LONGEST_GAME = 130
MOST_MOVES = 3
MOST_DRAWS = 10
RESHUFFLES = 40
LEAST_GAIN = {1: 5, 3: 2}  # By draw: fewer games of Draw 3 are won at all.

Found = tuple[int, int, str, str]


def mine(habit: str, numbers: Iterable[int]) -> Iterator[Found]:
    """A draw, a deal, the moves to a position where the habit decides, and the moves to find."""
    rules = Rules(1 if habit in names.habits_for(1) else 3)
    habits = company(habit, rules)
    for number in numbers:
        game = Game(number, rules)
        while game.cursor <= LONGEST_GAME and (plan := book_plan(game.position, rules, habits)):
            line = lesson_line(game.position, rules, habit)
            if line and decides(game.position, rules, habit):
                yield rules.draw, number, game.transcript(), " ".join(without_draws(line))
                break
            for move in plan:
                game.play(move)


def company(habit: str, rules: Rules) -> tuple[str, ...]:
    """The player's habits. Some rarely get their chance beside all the others."""
    is_crowded_out = habit in (names.TAKE_BACK, names.WORK_BACK)
    if habit == names.LAST_FIRST:
        return without(names.REGROUP, names.habits_for(rules.draw))
    return (habit, names.SPLIT_RUN) if is_crowded_out else names.habits_for(rules.draw)


def lesson_line(position: Position, rules: Rules, habit: str) -> list[str]:
    """The book's next moves, if they show the habit plainly and are the only answer."""
    if stock.is_known(position) == (habit == names.LOOK_FIRST) and rules.draw == 3:
        return []
    if habit == names.HOLD_BACK and not may_need_a_held_card(position):
        return []
    habits = company(habit, rules)
    rival = book_plan(position, rules, without(habit, habits))
    if rival == book_plan(position, rules, habits):
        return []
    line = next_moves(position, rules, habit)
    if not line or line.count(DRAW) > MOST_DRAWS or not is_forgiving(position, rules, line):
        return []
    # A technique is overlooked, whatever else is played meanwhile.
    is_technique = habit in (names.MAKE_ROOM, names.SPLIT_RUN, names.TAKE_BACK, names.WORK_BACK)
    played = () if is_technique or habit == names.REGROUP else rival
    is_plain = habit_of(position, rules, line, played) == habit
    return line if is_plain and is_only_answer(position, rules, habit, line, rival) else []


def may_need_a_held_card(position: Position) -> bool:
    held = [RANK[card] for card in columns.tops(position) if rises(position, card)]
    return any(RANK[card] + 2 in held for card in columns.covers(position))


def next_moves(position: Position, rules: Rules, habit: str) -> list[str]:
    """The book's moves up to a turned card, if they are few."""
    line: list[str] = []
    end = position
    while plan := book_plan(end, rules, company(habit, rules)):
        end = after(end, rules, plan)
        line += plan
        if len(without_draws(line)) > MOST_MOVES:
            break
        if end.hidden != position.hidden:
            return line
    return []


def is_forgiving(position: Position, rules: Rules, line: list[str]) -> bool:
    """Whether each card has one place to go, and comes round again if it is drawn past."""
    for move in line:
        if move != DRAW:
            card = moved_card(move)
            places = [
                other
                for other in rules.moves_of(position, card)
                if target_column(other) is not None
            ]
            if target_column(move) is not None and len(places) > 1:
                return False
            if card in position.waste and position.stock and len(position.waste) % rules.draw:
                return False
        position = rules.after(position, move)
    return True


def is_only_answer(
    position: Position, rules: Rules, habit: str, line: list[str], rival: list[str]
) -> bool:
    moves = without_draws(line)
    ways = list(ways_to_turn(position, rules, len(moves)))
    if habit == names.DIG_DEEP:
        depths = sorted(
            position.hidden[position.column_of(moved_card(way[0])) or 0] for way in ways
        )
        return len(ways) == 2 and moves[0][2:] == rival[0][2:] and depths[1] - depths[0] > 1
    if habit == names.HOLD_BACK and not builds_on(moved_card(moves[0]), moved_card(rival[-1])):
        return False
    # Waiting shows best when the tempting card is on top, and the better one is built on.
    is_waiting = habit in (names.STOCK_WAITS, names.LOOK_FIRST)
    if is_waiting and (DRAW in rival or target_column(moves[0]) is None):
        return False
    return ways == [moves] and (habit != names.WORK_BACK or len(moves) == MOST_MOVES)


def ways_to_turn(position: Position, rules: Rules, most: int) -> Iterator[list[str]]:
    """Every line of at most so many moves, draws aside, that turns a card."""
    known = position.copy()
    known.turnovers += 1
    lines = [offer.moves() for offer in stock.offers(known, rules, False)]
    lines += [
        [move]
        for move in rules.legal_moves(position)
        if move != DRAW and moved_card(move) not in position.waste
    ]
    for line in lines:
        end = after(position, rules, line)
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


def after(position: Position, rules: Rules, moves: list[str]) -> Position:
    for move in moves:
        position = rules.after(position, move)
    return position


def without_draws(moves: list[str]) -> list[str]:
    return [move for move in moves if move != DRAW]


def source(found: dict[str, list[Found]]) -> str:
    lines = ['"""Written by `python -m tools.content.mine_lessons`."""', "", "# ruff: noqa: E501"]
    lines += ["# The draw, the deal, the moves played, and the moves to find, shortest first."]
    lines += ["# fmt: off", 'POSITIONS: "dict[str, tuple[tuple[int, int, str, str], ...]]" = {']
    for habit, positions in found.items():
        lines.append(f'    "{habit}": (')
        for draw, number, played, moves in sorted(positions, key=lambda each: len(each[3])):
            lines.append(f'        ({draw}, {number}, "{played}", "{moves}"),')
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    found = {}
    for habit in names.HABITS:
        found[habit] = list(itertools.islice(mine(habit, itertools.count(FIRST_DEAL)), EACH))
        print(habit, *(number for _, number, _, _ in found[habit]), flush=True)
    POSITIONS.write_text(source(found), encoding="utf-8")


if __name__ == "__main__":
    main()

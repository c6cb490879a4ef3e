"""Bring the shipped puzzles up to date: python -m tools.content.mine_puzzles --help

No puzzle is ever dropped, since links to it must go on working. Each takes its theme from the
reason that the coach now gives, and games are then mined for the themes that have too few.
It also runs on PyPy 3.9, which is several times faster.
"""

import argparse
import itertools
import math
import random
import runpy
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from klondike import Game, Rules
from klondike.formats.puzzles import CHOICE, Puzzle, read_puzzle, write_puzzle
from klondike.solver.coach.habits import HABITS, HOLD_BACK, ONLY_LIMITED, habits_for
from klondike.solver.lines import without_draws

from .choices import confirmed_wins, is_picked
from .puzzle_spots import movable_cards, spots, theme_of
from .vegas_spots import vegas_draws, vegas_spots

LINES_FILE = Path(__file__).resolve().parents[2] / "klondike/data/puzzle_lines.py"
MOST_GAMES = 31_999  # The deals up to this number are dealt fastest, and make the shortest links.
EACH_THEME = 20
LEVELS = 3

_HEAD = '''"""The shipped puzzles, by level. Kept up by `python -m tools.content.mine_puzzles`."""

# ruff: noqa: E501
LINES = (
'''


def mined(known: list[Puzzle], numbers: list[int], wanted: Counter[str]) -> Iterator[Puzzle]:
    """At most one puzzle from a deal, until no more of any theme are wanted."""
    used = {puzzle.game().deal.number for puzzle in known}
    shares: Counter[tuple[str, int]] = (
        Counter()
    )  # Or the Vegas game that is quicker would take all.
    for theme in ONLY_LIMITED:
        for draw in vegas_draws(theme):
            shares[theme, draw] = math.ceil(wanted[theme] / len(vegas_draws(theme)))
    for number, draw in itertools.product(numbers, (1, 3)):
        themes = [theme for theme in habits_for(draw) if wanted[theme] > 0 and number not in used]
        puzzle = _first_in(number, Rules(draw), [theme for theme in themes if theme != HOLD_BACK])
        # A card that was rushed up seldom does harm, unless it cannot be taken back.
        if not puzzle and HOLD_BACK in themes:
            puzzle = _first_in(number, Rules(draw, take_back=False), [HOLD_BACK])
        if not puzzle and number not in used:
            themes = [each for each in ONLY_LIMITED if shares[each, draw] > 0 and wanted[each] > 0]
            puzzle = _first_in(number, Rules(draw, scoring="vegas"), themes)
        if puzzle:
            shares[puzzle.theme, draw] -= 1
            wanted[puzzle.theme] -= 1
            used.add(number)
            yield puzzle


def _first_in(number: int, rules: Rules, themes: list[str]) -> "Puzzle | None":
    tried = set()
    for spot in (vegas_spots if rules.passes else spots)(number, rules, themes) if themes else ():
        # The same two lines are often open for many moves on end.
        pair = tuple(without_draws(spot.solution)[:1] + without_draws(spot.rival)[:1])
        if pair in tried or (spot.kind == CHOICE and not rules.take_back):
            continue
        tried.add(pair)
        game, wins = Game.from_transcript(number, rules, " ".join(spot.played)), []
        if spot.kind == CHOICE and is_picked(game.position, rules, spot.solution, spot.rival):
            wins = confirmed_wins(game.position, rules, spot.solution, spot.rival)
        if wins or spot.kind != CHOICE:
            return Puzzle.of(
                game, game.cursor, spot.kind, spot.theme, spot.solution, spot.rival, wins
            )
    return None


def difficulty(puzzle: Puzzle) -> int:
    """Points for the moves to find, the cards that could move first, and having to choose."""
    game = puzzle.game()
    movable = movable_cards(game.position, game.rules)
    return 3 * len(without_draws(puzzle.solution)) + len(movable) + 5 * (puzzle.kind == CHOICE)


def in_order(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Each draw's thirds by difficulty. Within one, each theme is spread evenly, easiest first.

    The Vegas puzzles come last, and are ordered by themselves.
    """
    places = {}
    for rules in {(puzzle.draw, puzzle.passes) for puzzle in puzzles}:
        ranked = [puzzle for puzzle in puzzles if (puzzle.draw, puzzle.passes) == rules]
        ranked.sort(key=lambda puzzle: (difficulty(puzzle), puzzle.id))
        for level in range(LEVELS):
            third = ranked[level * len(ranked) // LEVELS : (level + 1) * len(ranked) // LEVELS]
            for theme in {puzzle.theme for puzzle in third}:
                alike = [puzzle for puzzle in third if puzzle.theme == theme]
                for index, puzzle in enumerate(alike):
                    places[puzzle.id] = (level, (index + 0.5) / len(alike), puzzle.id)
    return sorted(puzzles, key=lambda puzzle: (puzzle.passes > 0, places[puzzle.id]))


def main(argv: "list[str] | None" = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.content.mine_puzzles", description="Update the list of puzzles."
    )
    parser.add_argument("--games", type=int, default=0, help="the most to mine in each draw")
    parser.add_argument("--each", type=int, default=EACH_THEME, help="puzzles that a theme needs")
    parser.add_argument("--theme", choices=HABITS, help="mine for this one only")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.add_argument("--file", type=Path, default=LINES_FILE, help="the module to update")
    args = parser.parse_args(argv)
    if not 0 <= args.games <= MOST_GAMES:
        parser.error(f"--games must be from 0 to {MOST_GAMES}")
    if args.file.is_dir() or not args.file.parent.is_dir():
        parser.error(f"{args.file} is not a file in a folder that exists")
    lines = runpy.run_path(str(args.file))["LINES"] if args.file.exists() else ()
    puzzles = [read_puzzle(line) for line in lines]
    for puzzle in puzzles:
        game = puzzle.game()
        puzzle.theme = theme_of(game.position, game.rules, puzzle.solution, puzzle.rival)
    wanted = Counter(dict.fromkeys([args.theme] if args.theme else HABITS, args.each))
    wanted.subtract(puzzle.theme for puzzle in puzzles)
    numbers = random.Random(args.seed).sample(range(1, MOST_GAMES + 1), args.games)
    for puzzle in mined(puzzles[:], numbers, wanted):
        puzzles.append(puzzle)
        print(write_puzzle(puzzle), flush=True)
    body = "".join(f'    "{write_puzzle(puzzle)}",\n' for puzzle in in_order(puzzles))
    args.file.write_text(_HEAD + body + ")\n", "utf-8")


if __name__ == "__main__":
    main()

"""Check the shipped choices on fresh reshuffles: python -m benchmarks.puzzles [--shuffles N]"""

import argparse
import sys
from pathlib import Path

from klondike.data import puzzle_lines
from klondike.formats.puzzles import CHOICE, Puzzle, read_puzzle, write_puzzle
from klondike.solver.puzzles.mining import LEAST_LEAD, hint_wins

_FIRST_SEED = 10_000  # Neither the mining nor the page comes near it.


def wins(puzzle: Puzzle, shuffles: int) -> list[int]:
    game = puzzle.game()
    seeds = range(_FIRST_SEED, _FIRST_SEED + shuffles)
    better, worse = (
        sum(hint_wins(game.position, game.rules, line, seed) for seed in seeds)
        for line in (puzzle.solution, puzzle.rival)
    )
    return [better, worse, shuffles]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, default=100, help="for each (default: 100)")
    parser.add_argument("--every", type=int, default=1, help="check only one choice in so many")
    parser.add_argument(
        "--write", action="store_true", help="ship these counts, and drop the choices that fail"
    )
    args = parser.parse_args()
    file = Path(puzzle_lines.__file__)
    source = file.read_text("utf-8")
    choices = [puzzle for puzzle in map(read_puzzle, puzzle_lines.LINES) if puzzle.kind == CHOICE]
    leads = []
    for puzzle in choices[:: args.every]:
        old = f'    "{write_puzzle(puzzle)}",\n'
        puzzle.wins = better, worse, _ = wins(puzzle, args.shuffles)
        leads.append((better - worse) / args.shuffles)
        new = f'    "{write_puzzle(puzzle)}",\n' if leads[-1] >= LEAST_LEAD else ""
        source = source.replace(old, new)
        print(puzzle.id, f"{100 * leads[-1]:.0f}", flush=True)
    if args.write:
        file.write_text(source, "utf-8")
    held = sum(each >= LEAST_LEAD for each in leads)
    print(f"{held} of {len(leads)} choices lead by {100 * LEAST_LEAD:.0f} points or more.")
    print(f"Mean {100 * sum(leads) / len(leads):.0f}, least {100 * min(leads):.0f}.")
    return 0 if held == len(leads) else 1


if __name__ == "__main__":
    sys.exit(main())

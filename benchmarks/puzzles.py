"""Check the shipped choices on fresh reshuffles: python -m benchmarks.puzzles [--shuffles N]"""

import argparse
import sys

from klondike.data import puzzle_lines
from klondike.formats.puzzles import CHOICE, Puzzle, read_puzzle
from tools.content.choices import LEAST_LEAD, hint_wins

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
    args = parser.parse_args()
    choices = [puzzle for puzzle in map(read_puzzle, puzzle_lines.LINES) if puzzle.kind == CHOICE]
    leads = []
    for puzzle in choices[:: args.every]:
        better, worse, _ = wins(puzzle, args.shuffles)
        leads.append((better - worse) / args.shuffles)
        print(puzzle.id, f"{100 * leads[-1]:.0f}", flush=True)
    held = sum(each >= LEAST_LEAD for each in leads)
    print(f"{held} of {len(leads)} choices lead by {100 * LEAST_LEAD:.0f} points or more.")
    print(f"Mean {100 * sum(leads) / len(leads):.0f}, least {100 * min(leads):.0f}.")
    return 0 if held == len(leads) else 1


if __name__ == "__main__":
    sys.exit(main())

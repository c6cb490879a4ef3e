"""List the puzzles that come with the game, from Easy to Hard, and then those of Vegas."""

import argparse
import json

from ..data.puzzle_lines import LINES
from ..formats.puzzles import CHOICE, Puzzle, read_puzzle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print one line of deal JSON for each puzzle"
    )


def run(args: argparse.Namespace) -> int:
    for puzzle in map(read_puzzle, LINES):
        if args.json:
            print(json.dumps(_members(puzzle)))
        else:
            rules = f"Draw {puzzle.draw}" + " Vegas" * bool(puzzle.passes)
            print(f"{puzzle.id}  {rules}  {puzzle.kind}  {puzzle.theme}")
    return 0


def _members(puzzle: Puzzle) -> dict[str, object]:
    game = puzzle.game()
    members: dict[str, object] = {
        "id": puzzle.id,
        "tableau": game.deal.tableau,
        "stock": game.deal.stock,
        "draw": puzzle.draw,
        "played": game.moves,
        "kind": puzzle.kind,
        "theme": puzzle.theme,
        "solution": puzzle.solution,
    }
    if puzzle.passes:
        members |= {"scoring": game.rules.scoring, "passes": puzzle.passes}
    if not game.rules.take_back:
        members["take_back"] = False
    if puzzle.kind == CHOICE:
        members |= {"rival": puzzle.rival, "wins": puzzle.wins[:2], "of": puzzle.wins[2]}
    return members

"""Mine the shipped puzzles from played games: python -m tools.content.mine_puzzles --help.

It also runs on PyPy 3.9, which is several times faster, so it imports nothing else from cli/.
"""

import argparse
from pathlib import Path

from klondike.formats.puzzles import write_puzzle
from klondike.solver.puzzles.mining import MOST_GAMES, difficulty, mined

LINES_FILE = Path(__file__).resolve().parents[2] / "klondike/data/puzzle_lines.py"

_HEAD = '''"""The shipped puzzles, easiest first. See puzzles.py. Written by this command:

{command}
"""

# ruff: noqa: E501
LINES = (
'''


def main(argv: "list[str] | None" = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.content.mine_puzzles", description="Mine puzzles from played games."
    )
    parser.add_argument("--games", type=int, required=True, help="games to play in each draw")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.add_argument("--file", type=Path, default=LINES_FILE, help="the module to write")
    args = parser.parse_args(argv)
    if not 1 <= args.games <= MOST_GAMES:
        parser.error(f"--games must be from 1 to {MOST_GAMES}")
    if args.file.is_dir() or not args.file.parent.is_dir():
        parser.error(f"{args.file} is not a file in a folder that exists")
    puzzles = []
    for draw in (1, 3):
        for puzzle in mined(draw, args.games, args.seed):
            puzzles.append(puzzle)
            print(write_puzzle(puzzle), flush=True)
    puzzles.sort(key=lambda puzzle: (difficulty(puzzle), puzzle.id))
    head = _HEAD.format(command=f"{parser.prog} --games {args.games} --seed {args.seed}")
    body = "".join(f'    "{write_puzzle(puzzle)}",\n' for puzzle in puzzles)
    args.file.write_text(head + body + ")\n", "utf-8")


if __name__ == "__main__":
    main()

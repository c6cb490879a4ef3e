"""Learn the hint's network for one draw, and write it to klondike/data/network_weights.py.

It needs a C++20 compiler: tools/train/selfplay/ plays about twenty times as fast as PyPy does.
Before training, that copy of the planner must give the same plans and features as the real one.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from klondike import Deal, Rules
from klondike.cards import DECK
from klondike.seen import Seen
from klondike.solver.hint.features import features
from klondike.solver.hint.plans import Search
from klondike.solver.hint.sketch import Sketch
from klondike.solver.steps import run
from tools.train.linear import with_table

SOURCE = Path(__file__).parent / "selfplay/main.cpp"
WEIGHTS_FILE = Path(__file__).parents[2] / "klondike/data/network_weights.py"
COMPILE = ["c++", "-std=c++20", "-O3", "-march=native", "-ffast-math"]
CHECKED_GAMES = 30
SEARCH_LIMITS = (25, 3000, 2)  # As in main.cpp.


def traced(cards: list[int], draw: int) -> list[list[int]]:
    """What `selfplay trace` must print after this deal."""
    rules = Rules(draw)
    start = rules.start(Deal.from_cards([DECK[card] for card in cards]))
    sketch = Sketch.of(Seen.of(start), rules).with_drawn(cards[28:])
    lines: list[list[int]] = []
    while sketch.hidden and (plans := run(Search(sketch).for_endings(*SEARCH_LIMITS))):
        lines += [features(plan.sketch, foreseeing=True) for plan in plans]
        ending = plans[-1].sketch
        sketch = ending.with_turned(cards[cards.index(ending.uncovered) - 1])
    return lines


def check(program: Path, draw: int) -> None:
    command = [str(program), "trace", str(draw), str(CHECKED_GAMES), "1"]
    for game in subprocess.check_output(command, text=True).split("deal")[1:]:
        cards, *lines = [[int(word) for word in line.split()] for line in game.splitlines()]
        if lines != traced(cards, draw):
            sys.exit(f"{SOURCE.parent} no longer plays as solver/hint/ does, on the deal {cards}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.network", description=__doc__)
    parser.add_argument("--draw", type=int, choices=(1, 3), required=True)
    parser.add_argument("--games", type=int, required=True, help="games of self-play")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "selfplay")
        subprocess.run([*COMPILE, SOURCE, "-o", program], check=True)
        check(program, args.draw)
        settings = map(str, (args.draw, args.games, args.seed))
        table = subprocess.check_output([program, "train", *settings])
    command = f"{parser.prog} --draw {args.draw} --games {args.games} --seed {args.seed}"
    source = with_table(WEIGHTS_FILE.read_text("utf-8"), f"draw{args.draw}", table, command)
    WEIGHTS_FILE.write_text(source, "utf-8")


if __name__ == "__main__":
    main()

"""Learn how many cards go up in a lost game, and write that to klondike/data/loss_cards.py.

It is for Vegas scoring with unlimited passes. The quick hint plays out positions of careless games.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from klondike.protocol.stakes import CARDS, rules_of
from klondike.rules import UNLIMITED
from klondike.seen import Seen
from klondike.solver.chances.estimates import Estimator, tidied
from klondike.solver.chances.losses import UNIT, loss_clues
from klondike.solver.chances.outlook import ROWS
from klondike.solver.coach.playouts import Playouts
from klondike.solver.hint.sketch import Sketch
from klondike.solver.steps import run
from tools.train.positions import careless_game, dealt, looked_at
from tools.train.weights_file import DATA

_POSITIONS_A_GAME = 5
_ROUNDS = 2_000


def losses(draw: int, dice: random.Random) -> Iterator[tuple[list[int], int]]:
    """Without end: the clues of a position that was then lost, and the cards beyond its summit."""
    while True:
        start, rules = dealt(draw, dice)
        playouts = Playouts(start, rules_of((draw, UNLIMITED, True), rules.take_back))
        for position in dice.choices(list(careless_game(start, rules, dice)), k=_POSITIONS_A_GAME):
            if (cards := run(playouts.playing(position))) == CARDS:
                continue
            sketch = tidied(Sketch.of(Seen.of(position), rules))
            outlook = None if sketch.undrawn else looked_at(sketch, rules)[1]
            if outlook is None or outlook.kind < ROWS:
                summit = outlook.summit if outlook else sum(sketch.heights)
                chance = run(Estimator(rules).estimating(sketch, False))
                yield loss_clues(sketch, summit, chance), cards - summit


def least_squares(examples: Sequence[tuple[list[int], int]]) -> list[float]:
    """By Gauss and Seidel's iteration on the normal equations."""
    places = range(len(examples[0][0]))
    products = [[sum(x[i] * x[j] for x, _ in examples) for j in places] for i in places]
    targets = [sum(x[i] * y for x, y in examples) for i in places]
    weights = [0.0 for _ in places]
    for _ in range(_ROUNDS):
        for i in places:
            error = targets[i] - sum(products[i][j] * weights[j] for j in places)
            weights[i] += error / max(products[i][i], 1)
    return weights


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.loss_cards", description=__doc__)
    parser.add_argument("--positions", type=int, default=3000, help="for each draw (3000)")
    parser.add_argument("--file", type=Path, default=DATA / "loss_cards.py")
    args = parser.parse_args(argv)
    if args.positions < 1:
        parser.error("--positions must be at least 1")
    lines = [f'"""Written by `{parser.prog} --positions {args.positions}`."""', ""]
    lines += ["# For each draw, the weights of solver/chances/losses.py.", "LOSS_WEIGHTS = {"]
    for draw in (1, 3):
        weights = least_squares(list(islice(losses(draw, random.Random(draw)), args.positions)))
        lines.append(f"    {draw}: {tuple(round(10 * UNIT * weight) for weight in weights)},")
    args.file.write_text("\n".join([*lines, "}", ""]), "utf-8")


if __name__ == "__main__":
    main()

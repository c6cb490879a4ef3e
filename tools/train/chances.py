"""Learn the chance of winning, and write it to klondike/data/chance_weights.py.

It needs a C++20 compiler, and is several times faster on PyPy.
"""

from __future__ import annotations

import argparse
import math
import random
import sys
import tempfile
import textwrap
from array import array
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from klondike import Rules
from klondike.solver.chances import opening, outlook
from klondike.solver.hint.features import FEATURE_COUNT
from klondike.solver.hint.values import SCALE
from tools.compiler import MISSING, find_compiler
from tools.train.network import compile_selfplay
from tools.train.playouts import SOURCE, TO_THE_END, Sample, shares_won
from tools.train.positions import dealt, later_positions, looked_at, openings, with_stock_known
from tools.train.weights_file import DATA

WEIGHTS_FILE = DATA / "chance_weights.py"

_OPENINGS_A_POSITION = 5
_OPENINGS_A_CHECK = 20
_TRIES = 6
_DEALS_A_COST = 20
_OPENING_RATE, _OPENING_ROUNDS = 0.03, 4
_OUTLOOK_RATE, _OUTLOOK_ROUNDS = 0.3, 40
_LARGEST_BYTE = 255


class Model(NamedTuple):
    """One draw's part of the weights' file. `mean_deals` are without take-backs and with."""

    mean_deals: tuple[int, ...]
    rows: list[list[int]]
    table: bytes


class Example(NamedTuple):
    """Each of `parts` is a value, and the weights that it multiplies."""

    parts: Sequence[tuple[float, Sequence[int]]]
    share_won: float


def fitted(examples: Sequence[Example], size: int, rate: float, rounds: int) -> list[float]:
    """Logistic regression, by Adagrad steps that shrink from round to round."""
    weights, squares = [0.0] * size, [1.0] * size
    order, dice = list(examples), random.Random(size)
    for done in range(rounds):
        dice.shuffle(order)
        step = rate * (1 - done / rounds)
        for parts, share_won in order:
            odds = 0.0
            for value, indexes in parts:
                for index in indexes:
                    odds += value * weights[index]
            error = share_won - 1 / (1 + math.exp(-odds))
            for value, indexes in parts:
                slope = value * error
                for index in indexes:
                    squares[index] += slope * slope
                    weights[index] += step * slope / math.sqrt(squares[index])
    return weights


def learn_rows(outlooks: Sequence[outlook.Outlook], shares: Sequence[float]) -> list[list[int]]:
    size = outlook.CLUES
    examples = [
        Example(
            [(clue / SCALE, [each.kind * size + at]) for at, clue in enumerate(each.clues)], won
        )
        for each, won in zip(outlooks, shares)
    ]
    weights = fitted(examples, outlook.ROWS * size, _OUTLOOK_RATE, _OUTLOOK_ROUNDS)
    whole = [round(weight * outlook.UNIT) for weight in weights]
    return [whole[start : start + size] for start in range(0, len(whole), size)]


def learn_table(samples: Sequence[Sample], shares: Sequence[float]) -> bytes:
    """A third weight, which both halves share, lets each learn from the other's positions."""
    examples = []
    for (sketch, _), won in zip(samples, shares):
        found, unseen = (
            opening.opening_features(sketch),
            sketch.undrawn / opening.STOCK_SIZE,
        )
        parts = [
            (value, array("H", [part * FEATURE_COUNT + index for index in found]))
            for part, value in enumerate((unseen, 1 - unseen, 1))
        ]
        examples.append(Example(parts, won))
    weights = fitted(examples, 3 * FEATURE_COUNT, _OPENING_RATE, _OPENING_ROUNDS)
    halves, shared = weights[: 2 * FEATURE_COUNT], weights[2 * FEATURE_COUNT :]
    scaled = [round((own + both) * opening.BYTE_SCALE) for own, both in zip(halves, shared * 2)]
    return bytes(max(0, min(_LARGEST_BYTE, weight + opening.OFFSET)) for weight in scaled)


def lifted(opinions: Sequence[float], played_out: Sequence[float]) -> list[float]:
    """The network is too gloomy early in a game. A sample that is played out says how much."""
    checked = opinions[::_OPENINGS_A_CHECK]
    lift = (sum(played_out) - sum(checked)) / sum(share * (1 - share) for share in checked)
    return [min(1, max(0, share + lift * share * (1 - share))) for share in opinions]


def mean_deals(draw: int, rows: list[list[int]], deals: int, seed: int) -> tuple[int, int]:
    """Take-backs change each deal's chance by nearly the same, so a few deals measure that."""
    dice, rules = random.Random(f"deals {seed}"), Rules(draw)
    chances, costs = [], []
    for count in range(deals):
        sketch = with_stock_known(dealt(draw, dice)[0], rules)
        chances.append(looked_at(sketch, rules)[1].chance(rows))
        if count % _DEALS_A_COST == 0:
            without = looked_at(sketch, Rules(draw, take_back=False))[1]
            costs.append(chances[-1] - without.chance(rows))
    return round(mean(chances) - mean(costs)), round(mean(chances))


def train(program: Path, draw: int, positions: int, seed: int) -> Model:
    dice = random.Random(seed)
    undecided = (met for met in later_positions(draw, dice) if met[1].kind < outlook.ROWS)
    later, outlooks = zip(*islice(undecided, positions))
    rows = learn_rows(outlooks, shares_won(program, draw, later, _TRIES, TO_THE_END, seed))
    early = list(islice(openings(draw, dice), positions * _OPENINGS_A_POSITION))
    opinions = shares_won(program, draw, early, _TRIES, 0, seed)
    played_out = shares_won(program, draw, early[::_OPENINGS_A_CHECK], _TRIES, TO_THE_END, seed)
    table = learn_table(early, lifted(opinions, played_out))
    return Model(mean_deals(draw, rows, positions, seed), rows, table)


def source_of(models: dict[int, Model], command: str) -> str:
    means = {draw: model.mean_deals for draw, model in models.items()}
    lines = [f'"""Written by `{command}`."""', ""]
    lines += ["# For each draw: without take-backs, and with.", f"MEAN_DEALS = {means}"]
    lines += ["# The rows of solver/chances/outlook.py.", "OUTLOOKS = {"]
    for draw, model in models.items():
        lines += [f"    {draw}: (", *[f"        {tuple(row)}," for row in model.rows], "    ),"]
    lines += ["}", "# The tables of solver/chances/opening.py.", "OPENINGS = {"]
    for draw, model in models.items():
        table = [f'        "{line}"' for line in textwrap.wrap(model.table.hex(), 88)]
        lines += [f"    {draw}: (", *table, "    ),"]
    return "\n".join([*lines, "}", ""])


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.chances", description=__doc__)
    parser.add_argument("--positions", type=int, required=True, help="for each draw")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.add_argument("--file", type=Path, default=WEIGHTS_FILE, help="the file to write")
    args = parser.parse_args(argv)
    if args.positions < 1:
        parser.error("--positions must be at least 1")
    if find_compiler() is None:
        sys.exit(MISSING)
    with tempfile.TemporaryDirectory() as scratch:
        program = compile_selfplay(Path(scratch), SOURCE)
        models = {draw: train(program, draw, args.positions, args.seed) for draw in (1, 3)}
    command = f"{parser.prog} --positions {args.positions} --seed {args.seed}"
    args.file.write_text(source_of(models, command), "utf-8")


if __name__ == "__main__":
    main()

"""Measure what the mean deal is worth, and write that to klondike/data/mean_deals.py.

It is for limited passes and for money. A deal's luck is reckoned against it, so it must be measured
again whenever the weights behind a worth change.
"""

from __future__ import annotations

import argparse
import random
from pathlib import Path
from statistics import mean

from klondike.data.chance_weights import MEAN_DEALS
from klondike.protocol.stakes import LEAGUES, rules_of
from klondike.rules import UNLIMITED
from klondike.seen import Seen
from klondike.solver.chances.estimates import Estimator
from klondike.solver.hint.sketch import Sketch
from klondike.solver.steps import run
from tools.train.positions import dealt, with_stock_known
from tools.train.weights_file import DATA

_SLOWER = 8  # With unlimited passes each deal takes a search, so only one in this many is used.


def mean_worth(league: tuple[int, int, bool], take_back: bool, deals: int, seed: int = 1) -> int:
    draw, passes, _ = league
    dice, rules = random.Random(seed), rules_of(league, take_back)
    if passes != UNLIMITED:
        sketches = (Sketch.of(Seen.of(dealt(draw, dice)[0]), rules) for _ in range(deals))
        return round(mean(run(Estimator(rules).estimating(sketch)) for sketch in sketches))
    # What losses bring back varies far less than the chance, whose mean is known.
    for_wins, from_losses = rules_of((draw, passes, False), take_back), []
    for _ in range(1 + deals // _SLOWER):
        sketch = with_stock_known(dealt(draw, dice)[0], rules)
        money, chance = [run(Estimator(each).estimating(sketch)) for each in (rules, for_wins)]
        from_losses.append(money - chance)
    return MEAN_DEALS[draw][take_back] + round(mean(from_losses))


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.mean_deals", description=__doc__)
    parser.add_argument("--deals", type=int, default=8000, help="for each rule set (8000)")
    parser.add_argument("--file", type=Path, default=DATA / "mean_deals.py")
    args = parser.parse_args(argv)
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    lines = [f'"""Written by `{parser.prog} --deals {args.deals}`."""', ""]
    lines += ["# For each league: without take-backs, and with.", "OTHER_MEAN_DEALS = {"]
    for league in LEAGUES:
        if any(league[1:]):
            means = tuple(mean_worth(league, take_back, args.deals) for take_back in (False, True))
            lines.append(f"    {league}: {means},")
    args.file.write_text("\n".join([*lines, "}", ""]), "utf-8")


if __name__ == "__main__":
    main()

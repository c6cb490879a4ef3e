"""Measure what each habit is worth to the book player: python -m benchmarks.habits"""

from __future__ import annotations

import argparse
import math

from klondike.solver.coach.habits import HABITS, habits_for
from tools.content.book.slips import ROOM_FOR_NOBODY, STOCK_FIRST, without
from tools.content.weigh_habits import DEALS, FIRST_DEAL, Trial

_Z_95 = 1.96


def change(trial: Trial, before: tuple[str, ...], after: tuple[str, ...]) -> str:
    """Both shares won, and the gain in points with its 95% interval, paired by deal."""
    gains = [new - old for old, new in zip(trial.results(before), trial.results(after))]
    count = len(gains)
    mean = sum(gains) / count
    error = math.sqrt(sum((gain - mean) ** 2 for gain in gains)) / count
    return (
        f"{trial.wins(before) / count:6.1%} → {trial.wins(after) / count:5.1%}"
        f" ({100 * mean:+5.1f} ± {100 * _Z_95 * error:.1f})"
    )


def report(draw: int, trial: Trial) -> None:
    taught = habits_for(draw)
    print(f"Draw {draw:<11}{'alone':30}with the other habits")
    for habit in HABITS:
        alone = change(trial, without(habit), (habit,))
        among = change(trial, without(habit, taught), (*taught, habit))
        print(f"{habit:15}{alone}  {among}{'' if habit in taught else '  not taught'}", flush=True)
    for slip in (STOCK_FIRST, ROOM_FOR_NOBODY):
        print(f"{slip:15}{change(trial, (), (slip,))}", flush=True)
    print(f"{'all':15}{change(trial, (), taught)}\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=DEALS, help="how many, for each draw")
    arguments = parser.parse_args()
    numbers = range(arguments.first, arguments.first + arguments.deals)
    for draw in (1, 3):
        report(draw, Trial(draw, numbers))


if __name__ == "__main__":
    main()

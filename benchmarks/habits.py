"""Measure what each habit is worth to the book player: python -m benchmarks.habits"""

from __future__ import annotations

import argparse
import math

from klondike.rules import UNLIMITED
from klondike.solver.coach.habits import HABITS, ONLY_LIMITED
from tools.content.book.slips import ROOM_FOR_NOBODY, STOCK_FIRST, without
from tools.content.weigh_habits import DEALS, FIRST_DEAL, LIMITED_DEALS, Trial

_Z_95 = 1.96


def change(before: list[int], after: list[int], scale: int) -> str:
    """Both means, and the gain with its 95% interval, paired by deal."""
    gains = [scale * (new - old) for old, new in zip(before, after)]
    count = len(gains)
    mean = sum(gains) / count
    error = math.sqrt(sum((gain - mean) ** 2 for gain in gains)) / count
    means = [scale * sum(each) / count for each in (before, after)]
    return f"{means[0]:6.1f} → {means[1]:5.1f} ({mean:+6.2f} ± {_Z_95 * error:.2f})"


def compared(trial: Trial, before: tuple[str, ...], after: tuple[str, ...]) -> str:
    wins = "won % " + change(trial.wins(before), trial.wins(after), 100)
    if not trial.rules.passes:
        return wins
    return f"$ {change(trial.results(before), trial.results(after), 1)}   {wins}"


def report(trial: Trial, habits: list[str]) -> None:
    taught, passes = trial.taught, trial.rules.passes
    print(f"Draw {trial.rules.draw}, passes: {passes or 'unlimited'}")
    for habit in habits:
        name = habit if habit in taught else f"({habit})"
        print(f"{name:16}alone     {compared(trial, without(habit), (habit,))}", flush=True)
        if habit in taught or not passes:
            among = compared(trial, without(habit, taught), (*taught, habit))
            print(f"{'':16}with rest {among}", flush=True)
    for slip in (STOCK_FIRST, ROOM_FOR_NOBODY):
        print(f"{slip:26}{compared(trial, (), (slip,))}", flush=True)
    print(f"{'all':26}{compared(trial, (), taught)}\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal's number")
    parser.add_argument("--deals", type=int, help="how many, for each draw")
    parser.add_argument("--draw", type=int, choices=(1, 3), help="(default: both)")
    parser.add_argument("--passes", type=int, choices=(1, 3), default=UNLIMITED)
    arguments = parser.parse_args()
    count = arguments.deals or (LIMITED_DEALS if arguments.passes else DEALS)
    numbers = range(arguments.first, arguments.first + count)
    habits = [habit for habit in HABITS if arguments.passes or habit not in ONLY_LIMITED]
    for draw in [arguments.draw] if arguments.draw else (1, 3):
        report(Trial(draw, arguments.passes, numbers), habits)


if __name__ == "__main__":
    main()

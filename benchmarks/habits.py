"""Measure what each habit is worth to the book player: python -m benchmarks.habits [--write]"""

from __future__ import annotations

import argparse
import math
from pathlib import Path

from klondike import Deal, Rules
from klondike.solver.habits.names import HABITS, LOOK_FIRST, habits_for
from klondike.solver.habits.player import book_playing
from klondike.solver.habits.slips import ROOM_FOR_NOBODY, STOCK_FIRST, without
from klondike.solver.steps import run

# No habit was chosen or tuned on these deals.
FIRST_DEAL = 500_001
DEALS = 5_000
FIGURES = Path(__file__).parent.parent / "klondike" / "data" / "habit_worths.py"
_Z_95 = 1.96


class Trial:
    """The book player on one set of deals, under the default rules of one draw."""

    def __init__(self, draw: int, numbers: range) -> None:
        self._rules = Rules(draw)
        self._starts = [self._rules.start(Deal.numbered(number)) for number in numbers]
        self._results: dict[frozenset[str], list[bool]] = {}

    def results(self, habits: tuple[str, ...]) -> list[bool]:
        key = frozenset(habits)
        if key not in self._results:
            games = (book_playing(start, self._rules, key) for start in self._starts)
            self._results[key] = [run(game)[1].won for game in games]
        return self._results[key]

    def wins(self, habits: tuple[str, ...]) -> int:
        return sum(self.results(habits))

    def worth(self, habit: str) -> tuple[int, int]:
        """Wins without a habit and with it. Looking helps only a player who then chooses well."""
        habits = habits_for(self._rules.draw) if habit == LOOK_FIRST else (habit,)
        return self.wins(without(habit, habits)), self.wins(habits)

    def change(self, before: tuple[str, ...], after: tuple[str, ...]) -> str:
        """Both shares won, and the gain in points with its 95% interval, paired by deal."""
        gains = [new - old for old, new in zip(self.results(before), self.results(after))]
        count = len(gains)
        mean = sum(gains) / count
        error = math.sqrt(sum((gain - mean) ** 2 for gain in gains)) / count
        return (
            f"{self.wins(before) / count:6.1%} → {self.wins(after) / count:5.1%}"
            f" ({100 * mean:+5.1f} ± {100 * _Z_95 * error:.1f})"
        )


def report(draw: int, trial: Trial) -> None:
    taught = habits_for(draw)
    print(f"Draw {draw:<11}{'alone':30}with the other habits")
    for habit in HABITS:
        alone = trial.change(without(habit), (habit,))
        among = trial.change(without(habit, taught), (*taught, habit))
        print(f"{habit:15}{alone}  {among}{'' if habit in taught else '  not taught'}", flush=True)
    for slip in (STOCK_FIRST, ROOM_FOR_NOBODY):
        print(f"{slip:15}{trial.change((), (slip,))}", flush=True)
    print(f"{'all':15}{trial.change((), taught)}\n", flush=True)


def figures(trials: dict[int, Trial], deals: int) -> str:
    lines = ['"""Written by `python -m benchmarks.habits --write`."""', "", f"DEALS = {deals}"]
    lines += ["# Each habit's draws, with the book player's wins without it and with it."]
    lines += ['WORTHS: "dict[str, tuple[tuple[int, int, int], ...]]" = {']
    for habit in HABITS:
        worths = tuple(
            (draw, *trial.worth(habit))
            for draw, trial in trials.items()
            if habit in habits_for(draw)
        )
        lines.append(f'    "{habit}": {worths},')
    together = tuple(
        (draw, trial.wins(()), trial.wins(habits_for(draw))) for draw, trial in trials.items()
    )
    return "\n".join([*lines, "}", f"TOGETHER = {together}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=DEALS, help="how many, for each draw")
    parser.add_argument("--write", action="store_true", help="update the lessons' figures")
    arguments = parser.parse_args()
    numbers = range(arguments.first, arguments.first + arguments.deals)
    trials = {draw: Trial(draw, numbers) for draw in (1, 3)}
    for draw, trial in trials.items():
        report(draw, trial)
    if arguments.write:
        FIGURES.write_text(figures(trials, len(numbers)), encoding="utf-8")


if __name__ == "__main__":
    main()

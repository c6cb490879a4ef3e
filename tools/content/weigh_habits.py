"""Write the lessons' figures for what each habit is worth: python -m tools.content.weigh_habits"""

from __future__ import annotations

from pathlib import Path

from klondike import Deal, Rules
from klondike.solver.coach.habits import HABITS, LOOK_FIRST, habits_for
from klondike.solver.steps import run

from .book.player import book_playing
from .book.slips import without

# No habit was chosen or tuned on these deals.
FIRST_DEAL = 500_001
DEALS = 5_000
FIGURES = Path(__file__).parents[2] / "klondike/data/habit_worths.py"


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


def figures(trials: dict[int, Trial], deals: int) -> str:
    lines = ['"""Written by `python -m tools.content.weigh_habits`."""', "", f"DEALS = {deals}"]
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
    numbers = range(FIRST_DEAL, FIRST_DEAL + DEALS)
    trials = {draw: Trial(draw, numbers) for draw in (1, 3)}
    FIGURES.write_text(figures(trials, DEALS), encoding="utf-8")


if __name__ == "__main__":
    main()

"""Write the lessons' figures for what each habit is worth: python -m tools.content.weigh_habits"""

from __future__ import annotations

from pathlib import Path

from klondike import Deal, Rules
from klondike.cards import DECK
from klondike.rules import UNLIMITED
from klondike.scoring import SCORINGS
from klondike.solver.coach.habits import LOOK_FIRST, habits_for
from klondike.solver.steps import run

from .book.player import book_playing
from .book.slips import IN_THE_BOOK, without

# No habit was chosen or tuned on these deals.
FIRST_DEAL = 500_001
DEALS = 5_000
LIMITED_DEALS = 10_000  # Some gains in dollars are small beside the luck of a deal.
LIMITS = ((1, 1), (3, 3), (1, 3), (3, 1))  # The draw and the passes; Vegas's own come first.
FIGURES = Path(__file__).parents[2] / "klondike/data/habit_worths.py"
_DOLLARS_A_CARD = SCORINGS["vegas"].foundation


class Trial:
    """The book player on one set of deals. With limited passes a result is in Vegas dollars."""

    def __init__(self, draw: int, passes: int, numbers: range) -> None:
        self.rules = Rules(draw, passes=passes)
        self.taught = habits_for(draw, passes)
        self._starts = [self.rules.start(Deal.numbered(number)) for number in numbers]
        self._cards_up: dict[frozenset[str], list[int]] = {}

    def wins(self, habits: tuple[str, ...]) -> list[int]:
        return [count == len(DECK) for count in self._played(habits)]

    def results(self, habits: tuple[str, ...]) -> list[int]:
        if not self.rules.passes:
            return self.wins(habits)
        return [count * _DOLLARS_A_CARD for count in self._played(habits)]

    def total(self, habits: tuple[str, ...]) -> int:
        return sum(self.results(habits))

    def worth(self, habit: str) -> tuple[int, int]:
        """Without a habit and with it. Looking helps only a player who then chooses well."""
        habits = self.taught if habit == LOOK_FIRST else (habit,)
        return self.total(without(habit, habits)), self.total(habits)

    def _played(self, habits: tuple[str, ...]) -> list[int]:
        key = frozenset(habits) - frozenset(IN_THE_BOOK)
        if key not in self._cards_up:
            games = (book_playing(start, self.rules, key) for start in self._starts)
            self._cards_up[key] = [sum(run(game)[1].foundations) for game in games]
        return self._cards_up[key]


def figures(trials: list[Trial]) -> str:
    lines = ['"""Written by `python -m tools.content.weigh_habits`."""', ""]
    lines += [f"DEALS = {DEALS}", f"LIMITED_DEALS = {LIMITED_DEALS}"]
    lines += ["# By draw and passes: the book player's total without each habit, and with it."]
    lines += ["# It counts wins, or with limited passes Vegas dollars back."]
    lines += ['WORTHS: "dict[tuple[int, int], dict[str, tuple[int, int]]]" = {']
    for trial in trials:
        lines.append(f"    {trial.rules.draw, trial.rules.passes}: {{")
        lines += [f'        "{habit}": {trial.worth(habit)},' for habit in trial.taught]
        lines.append("    },")
    lines += ["}", "TOGETHER = {"]
    for trial in trials:
        totals = trial.total(()), trial.total(trial.taught)
        lines.append(f"    {trial.rules.draw, trial.rules.passes}: {totals},")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    trials = [Trial(draw, UNLIMITED, range(FIRST_DEAL, FIRST_DEAL + DEALS)) for draw in (1, 3)]
    trials += [Trial(*limit, range(FIRST_DEAL, FIRST_DEAL + LIMITED_DEALS)) for limit in LIMITS]
    FIGURES.write_text(figures(trials), encoding="utf-8")


if __name__ == "__main__":
    main()

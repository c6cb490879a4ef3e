"""The puzzles that there are, how the player has done at them, and which comes next."""

from ...errors import BadInputError
from ...formats.dates import read_date
from ...formats.progress import ATTEMPT, OWN, SOLVED
from ...formats.puzzles import read_puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...formats.puzzles import Puzzle
    from ..platform import Clock
    from .keeper import ProgressKeeper

LEVELS = ("easy", "medium", "hard")
VEGAS = "vegas"
TODAY = "today"
AGAIN = "again"

# Days until a missed puzzle comes back, by how often it has been solved since. Then it is learnt.
_DAYS_AWAY = (1, 7)


class PuzzleList:
    """A series is a list of puzzles with a name: a level, a theme, VEGAS, TODAY, AGAIN or OWN."""

    def __init__(self, lines: "Sequence[str]", keeper: "ProgressKeeper", clock: "Clock") -> None:
        self._shipped = [read_puzzle(line) for line in lines]
        self._unlimited = [puzzle for puzzle in self._shipped if not puzzle.passes]
        self._keeper = keeper
        self._clock = clock
        self._read: dict[str, Puzzle | None] = {}
        self._unplayable: list[Puzzle] = []

    @property
    def date(self) -> str:
        return self._clock.date_of(self._clock.now_ms())

    def series(self, name: str, draw: int) -> "list[Puzzle]":
        """A theme has its puzzles of the other draw too, after those of this one."""
        if name == TODAY:
            # Ids are checksums, so their order mixes the draws, themes and levels.
            mixed = sorted(self._unlimited, key=lambda puzzle: puzzle.id)
            return [mixed[self._day() % len(mixed)]]
        if name == OWN:
            return self._own()
        if name == AGAIN:
            return self._due(self._shipped + self._own())
        of_draw = [puzzle for puzzle in self._shipped if puzzle.draw == draw]
        if name == VEGAS:
            return [puzzle for puzzle in of_draw if puzzle.passes]
        if name in LEVELS:
            graded = [puzzle for puzzle in self._unlimited if puzzle.draw == draw]
            third, count = LEVELS.index(name), len(graded)
            return graded[third * count // 3 : (third + 1) * count // 3]
        others = [puzzle for puzzle in self._shipped if puzzle.draw != draw]
        return [puzzle for puzzle in of_draw + others if puzzle.theme == name]

    def find(self, puzzle_id: str) -> "Puzzle | None":
        found = [puzzle for puzzle in self._shipped if puzzle.id == puzzle_id]
        found = found or [puzzle for puzzle in self._own() if puzzle.id == puzzle_id]
        return found[0] if found else None

    def leave_out(self, puzzle: "Puzzle") -> None:
        self._unplayable.append(puzzle)

    def level_of(self, puzzle: "Puzzle") -> "str | None":
        """One of LEVELS, or VEGAS. None for one of the player's own."""
        levels = [level for level in LEVELS + (VEGAS,) if puzzle in self.series(level, puzzle.draw)]
        return levels[0] if levels else None

    def next_in(self, series: "list[Puzzle]", last: "Puzzle | None") -> "Puzzle | None":
        """One that has come back, or else the first after `last` that has not been tried."""
        if last in series:
            place = series.index(last)
            series = series[place + 1 :] + series[:place]
        tried = self._keeper.read().notes(ATTEMPT)
        waiting = self._due(series) + [puzzle for puzzle in series if puzzle.id not in tried]
        return waiting[0] if waiting else None

    def stalest(self, series: "list[Puzzle]") -> "Puzzle | None":
        """The one that was tried longest ago."""
        attempts = self._keeper.read().attempts
        times = [attempts[puzzle.id].at if puzzle.id in attempts else 0 for puzzle in series]
        return series[times.index(min(times))] if series else None

    def count_solved(self, series: "list[Puzzle]") -> int:
        """Version 1 of progress had no notes of solving, but a streak shows it."""
        progress = self._keeper.read()
        solved = {name for name, attempt in progress.attempts.items() if attempt.streak}
        solved.update(progress.notes(SOLVED))
        return len([puzzle for puzzle in series if puzzle.id in solved])

    def note(self, puzzle: "Puzzle", is_solved: bool) -> bool:
        """Note an answer, and say whether the puzzle will come back tomorrow."""
        day, last = self._day(), self._keeper.read().attempts.get(puzzle.id)
        streak, misses = (last.streak, last.misses) if last else (0, 0)
        if is_solved or streak:
            self._keeper.note(SOLVED, puzzle.id)
        if is_solved and puzzle in self.series(TODAY, puzzle.draw):
            self._keeper.note(SOLVED, self.date)  # So that others can tell without the list.
        if not last or last.day != day:  # Later that day, the answer is still fresh in the mind.
            streak, misses = (streak + 1, misses) if is_solved else (0, misses + 1)
            self._keeper.note(ATTEMPT, puzzle.id, f"{day} {streak} {misses}")
        return streak == 0

    def _day(self) -> int:
        return read_date(self.date).toordinal()

    def _due(self, series: "list[Puzzle]") -> "list[Puzzle]":
        """A try that is dated well ahead was made under a wrong clock, and is not waited for."""
        day = self._day()
        ids = {
            puzzle_id
            for puzzle_id, attempt in self._keeper.read().attempts.items()
            if attempt.misses
            and attempt.streak < len(_DAYS_AWAY)
            and not -1 <= day - attempt.day < _DAYS_AWAY[attempt.streak]
        }
        return [puzzle for puzzle in series if puzzle.id in ids]

    def _own(self) -> "list[Puzzle]":
        """Newest first. Replaying them all would be slow, so some damage shows only later."""
        texts = self._keeper.read().newest_first(OWN)
        for text in texts:
            if text not in self._read:
                try:
                    self._read[text] = read_puzzle(text)
                except BadInputError:
                    self._read[text] = None
        found = [self._read[text] for text in texts]
        return [puzzle for puzzle in found if puzzle and puzzle not in self._unplayable]

"""The puzzles that there are, how the player has done at them, and which comes next."""

from ...errors import BadInputError
from ...formats.dates import read_date
from ...formats.progress import OWN
from ...formats.puzzles import read_puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...formats.puzzles import Puzzle
    from ..platform import Clock
    from ..progress_keeper import ProgressKeeper

LEVELS = ("easy", "medium", "hard")
TODAY = "today"
AGAIN = "again"

# Days until a missed puzzle comes back, by how often it has been solved since. Then it is learnt.
_DAYS_AWAY = (1, 7)


class Course:
    """A series is a list of puzzles with a name: a level, a theme, TODAY, AGAIN or OWN."""

    def __init__(self, lines: "Sequence[str]", keeper: "ProgressKeeper", clock: "Clock") -> None:
        self._shipped = [read_puzzle(line) for line in lines]
        self._keeper = keeper
        self._clock = clock
        self._read: dict[str, Puzzle | None] = {}
        self._unplayable: list[Puzzle] = []

    @property
    def date(self) -> str:
        return self._clock.date_of(self._clock.now_ms())

    def series(self, name: str, draw: int) -> "list[Puzzle]":
        if name == TODAY:
            # Ids are checksums, so their order mixes the draws, themes and levels.
            mixed = sorted(self._shipped, key=lambda puzzle: puzzle.id)
            return [mixed[self._day() % len(mixed)]]
        if name == OWN:
            return self._own()
        if name == AGAIN:
            return self._due(self._shipped + self._own())
        of_draw = [puzzle for puzzle in self._shipped if puzzle.draw == draw]
        if name in LEVELS:
            third, count = LEVELS.index(name), len(of_draw)
            return of_draw[third * count // 3 : (third + 1) * count // 3]
        of_theme = [puzzle for puzzle in self._shipped if puzzle.theme == name]
        return [puzzle for puzzle in of_theme if puzzle in of_draw] or of_theme

    def find(self, puzzle_id: str) -> "Puzzle | None":
        for puzzle in self._shipped:
            if puzzle.id == puzzle_id:
                return puzzle
        return next(iter([puzzle for puzzle in self._own() if puzzle.id == puzzle_id]), None)

    def leave_out(self, puzzle: "Puzzle") -> None:
        self._unplayable.append(puzzle)

    def level_of(self, puzzle: "Puzzle") -> "str | None":
        """None for one of the player's own."""
        for level in LEVELS if puzzle in self._shipped else ():
            if puzzle in self.series(level, puzzle.draw):
                return level
        return None

    def next_in(self, series: "list[Puzzle]", last: "Puzzle | None") -> "Puzzle | None":
        """One that has come back, or else the first after `last` that has not been tried."""
        if last in series:
            place = series.index(last)
            series = series[place + 1 :] + series[:place]
        attempts = self._keeper.read().attempts
        waiting = self._due(series) + [puzzle for puzzle in series if puzzle.id not in attempts]
        return waiting[0] if waiting else None

    def stalest(self, series: "list[Puzzle]") -> "Puzzle | None":
        """The one that was tried longest ago."""
        attempts = self._keeper.read().attempts
        times = [attempts[puzzle.id].at if puzzle.id in attempts else 0 for puzzle in series]
        return series[times.index(min(times))] if series else None

    def count_solved(self, series: "list[Puzzle]") -> int:
        attempts = self._keeper.read().attempts
        return len([each for each in series if each.id in attempts and attempts[each.id].streak])

    def note(self, puzzle: "Puzzle", is_solved: bool) -> None:
        day = self._day()
        last = self._keeper.read().attempts.get(puzzle.id)
        if last and last.day == day:
            return  # The answer is still fresh in the mind.
        streak, misses = (last.streak, last.misses) if last else (0, 0)
        streak, misses = (streak + 1, misses) if is_solved else (0, misses + 1)
        self._keeper.note_attempt(puzzle.id, f"{day} {streak} {misses}", self._clock.now_ms())

    def _day(self) -> int:
        return read_date(self.date).toordinal()

    def _due(self, series: "list[Puzzle]") -> "list[Puzzle]":
        day = self._day()
        ids = {
            puzzle_id
            for puzzle_id, attempt in self._keeper.read().attempts.items()
            if attempt.misses
            and attempt.streak < len(_DAYS_AWAY)
            and day >= attempt.day + _DAYS_AWAY[attempt.streak]
        }
        return [puzzle for puzzle in series if puzzle.id in ids]

    def _own(self) -> "list[Puzzle]":
        """Newest first. Replaying them all would be slow, so some damage shows only later."""
        found = []
        for text in self._keeper.read().newest_first(OWN):
            if text not in self._read:
                try:
                    self._read[text] = read_puzzle(text)
                except BadInputError:
                    self._read[text] = None
            found.append(self._read[text])
        return [puzzle for puzzle in found if puzzle and puzzle not in self._unplayable]

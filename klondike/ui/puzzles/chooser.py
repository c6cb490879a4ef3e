"""Puts the puzzle that is asked for on the table, and fills the dialog that offers them."""

from ...errors import BadInputError, quoted
from ...formats.progress import OWN
from ...solver.habits.names import HABITS
from ...text.catalogue import say, say_counted, worded
from ...text.games import GRADE_NAMES
from ...text.language import language
from ..events import Problem
from .course import AGAIN, LEVELS, TODAY
from .modes import PuzzleMode, SolutionMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.puzzles import Puzzle
    from ..commands import Commands
    from ..events import Events
    from ..modes.stage import Stage
    from ..platform import Page
    from .course import Course
    from .sitting import Sitting

_NEXT = "next"


class Chooser:
    """`draw` is the one whose puzzles are offered."""

    def __init__(
        self,
        course: "Course",
        sitting: "Sitting",
        stage: "Stage",
        page: "Page",
        commands: "Commands",
        events: "Events",
    ) -> None:
        self._course = course
        self._sitting = sitting
        self._stage = stage
        self._page = page
        self._commands = commands
        self._events = events
        self.draw = stage.mode.game.rules.draw
        self._series = LEVELS[0]
        self._puzzle: Puzzle | None = None
        commands.add_with_value("puzzles", self._open)

    def details(self) -> "dict[str, str]":
        """The small print of each series in the dialog; "" for one that has nothing to offer."""
        course, details = self._course, {}
        for name in LEVELS + (OWN,):
            series = course.series(name, self.draw)
            solved = course.count_solved(series)
            text = say("Solved: {solved} of {total}", solved=solved, total=len(series))
            details[name] = text if series else ""
        due = len(course.series(AGAIN, self.draw))
        details[AGAIN] = say_counted("{count} puzzle", "{count} puzzles", due) if due else ""
        is_solved = course.count_solved(course.series(TODAY, self.draw))
        details[TODAY] = language().date(course.date) + (" · " + say("Solved") if is_solved else "")
        return details

    def link(self) -> str:
        """To the shipped puzzle on the table, if there is one."""
        puzzle = self._puzzle
        is_showing = isinstance(self._stage.mode, (PuzzleMode, SolutionMode))
        if puzzle and is_showing and self._course.level_of(puzzle):
            return self._page.address() + "?puzzle=" + puzzle.id
        return ""

    def _open(self, name: str) -> None:
        course = self._course
        if name == _NEXT:
            self._begin(course.next_in(course.series(self._series, self.draw), self._puzzle))
        elif name in LEVELS + HABITS + (AGAIN, OWN):
            is_bare = name in HABITS and not course.series(name, self.draw)
            self._series = LEVELS[0] if is_bare else name
            series = course.series(self._series, self.draw)
            self._begin(course.next_in(series, self._puzzle) or course.stalest(series))
        else:
            puzzle = course.series(TODAY, self.draw)[0] if name == TODAY else course.find(name)
            if puzzle:
                self._series = course.level_of(puzzle) or OWN
                self._begin(puzzle, is_todays=name == TODAY)
            else:
                self._events.emit(Problem(say("There is no puzzle {text}.", text=quoted(name))))

    def _begin(self, puzzle: "Puzzle | None", is_todays: bool = False) -> None:
        """With none left in the series, the player is offered the others."""
        if puzzle is None:
            self._commands.run("puzzles")
            return
        level = self._course.level_of(puzzle)
        title = say("Puzzle of the day") if is_todays else self._title(puzzle, level)
        try:
            self._sitting.begin(puzzle, title, is_own=level is None)
        except BadInputError as error:
            self._course.leave_out(puzzle)
            self._events.emit(Problem(worded(error)))
            return
        if self._puzzle and not self._page.is_framed:
            # Or a reload would go back to the puzzle that the address names.
            self._page.forget_parameters(["puzzle"])
        self._puzzle = puzzle
        if level:
            self.draw = puzzle.draw

    def _title(self, puzzle: "Puzzle", level: "str | None") -> str:
        if level is None:
            return say("From your games")
        number = self._course.series(level, puzzle.draw).index(puzzle) + 1
        return say("Puzzle {number}", number=number) + " · " + say(GRADE_NAMES[level])

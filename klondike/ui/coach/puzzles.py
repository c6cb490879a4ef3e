"""Puts the puzzle that is asked for on the table, and fills the dialog that offers them."""

from ...errors import BadInputError, quoted
from ...formats.progress import OWN
from ...protocol.coach import Goal
from ...solver.coach.habits import HABITS
from ...text.answers import task_text
from ...text.catalogue import say, say_counted, worded
from ...text.games import GRADE_NAMES
from ...text.habits import habit_rule
from ...text.language import language
from ..address import GAME_PARAMETERS
from ..events import GameStarted, Problem
from .assignments import Assignment
from .puzzle_list import AGAIN, LEVELS, TODAY, VEGAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.puzzles import Puzzle
    from ..address import Address
    from ..commands import Commands
    from ..events import Events
    from ..platform import Page
    from ..session import Session
    from .assignments import AssignmentRunner
    from .puzzle_list import PuzzleList


class Puzzles:
    """`draw` is the one whose puzzles are offered."""

    def __init__(
        self,
        puzzles: "PuzzleList",
        runner: "AssignmentRunner",
        page: "Page",
        commands: "Commands",
        events: "Events",
    ) -> None:
        self._list = puzzles
        self._runner = runner
        self._page = page
        self._commands = commands
        self._events = events
        self.draw = 1
        self._address: Address | None = None  # For as long as it may name a puzzle.
        self._last: Puzzle | None = None
        commands.add_with_value("puzzles", self._open)

    def start_from(self, address: "Address", session: "Session") -> None:
        """Offer the draw that a link to a puzzle asks for, or else that of the player's game."""

        def follow_game() -> None:
            self.draw = session.game.rules.draw

        follow_game()
        self._events.on_any((GameStarted,), follow_game)
        if (address.command or "").startswith("puzzles:"):
            self._address, self.draw = address, address.rules.get("draw", self.draw)

    def details(self) -> "dict[str, str]":
        """The small print of each series in the dialog; "" for one that has nothing to offer."""
        puzzles, details = self._list, {}
        for name in LEVELS + (VEGAS, OWN):
            series = puzzles.series(name, self.draw)
            solved = puzzles.count_solved(series)
            text = say("Solved: {solved} of {total}", solved=solved, total=len(series))
            details[name] = text if series else ""
        due = len(puzzles.series(AGAIN, self.draw))
        details[AGAIN] = say_counted("{count} puzzle", "{count} puzzles", due) if due else ""
        is_done = puzzles.count_solved(puzzles.series(TODAY, self.draw))
        details[TODAY] = language().date(puzzles.date) + (" · " + say("Solved") if is_done else "")
        return details

    def link(self, puzzle_id: str) -> str:
        return puzzle_id and self._page.address() + "?puzzle=" + puzzle_id

    def _open(self, name: str) -> None:
        puzzles = self._list
        if name in LEVELS + HABITS + (VEGAS, AGAIN, OWN):
            series = puzzles.series(name, self.draw)
            self._begin(puzzles.next_in(series, self._last) or puzzles.stalest(series), series)
            return
        puzzle = puzzles.series(TODAY, self.draw)[0] if name == TODAY else puzzles.find(name)
        if puzzle:
            self.draw = self.draw if name == TODAY else puzzle.draw
            series = puzzles.series(puzzles.level_of(puzzle) or OWN, puzzle.draw)
            self._begin(puzzle, series, say("Puzzle of the day") if name == TODAY else "")
        else:
            self._events.emit(Problem(say("There is no puzzle {text}.", text=quoted(name))))

    def _begin(self, puzzle: "Puzzle | None", series: "list[Puzzle]", caption: str = "") -> None:
        """With none left in the series, the player is offered the others."""
        if puzzle is None:
            self._commands.run("puzzles")
            return
        try:
            assignment = self._assignment(puzzle)
        except BadInputError as error:
            self._list.leave_out(puzzle)
            self._events.emit(Problem(worded(error)))
            return
        assignment.caption = caption or assignment.caption
        assignment.onward = (
            say("Next"),
            lambda: self._begin(self._list.next_in(series, puzzle), series),
        )
        self._runner.begin(assignment)
        self._follow_address(puzzle)
        self._last = puzzle

    def _assignment(self, puzzle: "Puzzle") -> Assignment:
        """Raises BadInputError for a damaged puzzle."""

        def ended(is_solved: bool) -> str:
            comes_back = self._list.note(puzzle, is_solved)
            return say("It comes back tomorrow, to be solved at the first try.") * comes_back

        game, goal, level = puzzle.game(), Goal.of_puzzle(puzzle), self._list.level_of(puzzle)
        task = task_text(goal, game.position, level is None)
        leave = self._commands.action(say("Puzzles"), "puzzles")
        assignment = Assignment("puzzle", game, goal, task, leave)
        habit = assignment.reason.habit if assignment.reason else None
        assignment.tip, assignment.ended = habit_rule(habit) if habit else "", ended
        assignment.caption = say("From your games")
        if level:
            number = self._list.series(level, puzzle.draw).index(puzzle) + 1
            title = say("Puzzle {number}", number=number)
            assignment.caption = (
                title if level == VEGAS else title + " · " + say(GRADE_NAMES[level])
            )
            assignment.puzzle = puzzle.id
        return assignment

    def _follow_address(self, puzzle: "Puzzle") -> None:
        address = self._address
        if address is None or (self._last and self._page.is_framed):
            return
        if self._last:  # Or a reload would go back to the puzzle that the address names.
            self._address = None
            self._page.forget_parameters(GAME_PARAMETERS)
        elif address.rules.get("draw", puzzle.draw) != puzzle.draw:
            cause = say("It cannot go with “{name}”.", name="puzzle")
            text = say("The address's “{name}” was ignored. {cause}", name="draw", cause=cause)
            self._events.emit(Problem(text))

"""The lessons: their list, each one's page, and the way through its positions."""

from ...data.habit_worths import DEALS, TOGETHER, WORTHS
from ...formats.progress import LESSON
from ...solver.habits.names import HABITS
from ...text.catalogue import say
from ...text.habits import habit_reason, habit_rule, habit_title, worth_text
from .exercise import Exercise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..commands import Commands
    from ..modes.panel import Choice, Panel
    from ..modes.stage import Stage
    from ..platform import Clock
    from ..progress_keeper import ProgressKeeper
    from ..table.table import Table

    # The draw, and the book player's wins without a habit and with it.
    Worth = tuple[int, int, int]


class Lessons:
    """`open_dialog` shows "lessons", the list, or "lesson", the page of the `chosen` one."""

    def __init__(
        self,
        keeper: "ProgressKeeper",
        stage: "Stage",
        table: "Table",
        panel: "Panel",
        commands: "Commands",
        clock: "Clock",
        open_dialog: "Callable[[str], object]",
    ) -> None:
        self._keeper = keeper
        self._stage = stage
        self._table = table
        self._panel = panel
        self._commands = commands
        self._clock = clock
        self._open_dialog = open_dialog
        self.chosen = HABITS[0]
        commands.add_with_value("lessons", self._choose)
        commands.add("lesson-start", lambda: self._begin(self.chosen, 0))

    def rows(self) -> "list[tuple[str, str, list[str], bool]]":
        """Each lesson's habit, title and worths, and whether it was finished."""
        finished = self._keeper.read().notes(LESSON)
        return [
            (habit, habit_title(habit), _worth_texts(WORTHS[habit]), habit in finished)
            for habit in HABITS
        ]

    def together(self) -> "list[str]":
        return _worth_texts(TOGETHER)

    def method(self) -> str:
        return say(
            "The figures show how often a scripted player won {deals} deals, first without the"
            " habit and then with it. Your own gain will differ.",
            deals=DEALS,
        )

    def page(self) -> "tuple[str, str, str]":
        return habit_title(self.chosen), habit_rule(self.chosen), habit_reason(self.chosen)

    def bars(self) -> "list[tuple[str, float, float]]":
        """For each draw, the chosen habit's worth in words, and both shares won."""
        worths = WORTHS[self.chosen]
        return [
            (text, without / DEALS, having / DEALS)
            for text, (_, without, having) in zip(_worth_texts(worths), worths)
        ]

    def _choose(self, habit: str) -> None:
        if habit in HABITS:
            self.chosen = habit
        self._open_dialog("lesson" if habit in HABITS else "lessons")

    def _begin(self, habit: str, index: int) -> None:
        exercise = Exercise(habit, index, self._table, self._panel, self._choices, self._solved)
        self._stage.enter(exercise)

    def _solved(self, exercise: Exercise) -> None:
        if exercise.is_last:
            self._keeper.note(LESSON, exercise.habit, "", self._clock.now_ms())

    def _choices(self, exercise: Exercise) -> "list[Choice]":
        """Next keeps its place while it is disabled, so a double tap on it gives nothing away."""
        habit, action = exercise.habit, self._commands.action
        listing = action(say("Lessons"), "lessons")
        if not exercise.is_solved:
            return [(say("Next"), None), (say("Hint"), exercise.hint), listing]
        if not exercise.is_last:
            following = (say("Next"), lambda: self._begin(habit, exercise.index + 1))
            return [following, (say("Hint"), None), listing]
        return [listing, action(say("Puzzles"), "puzzles:" + habit)]


def _worth_texts(worths: "Sequence[Worth]") -> "list[str]":
    return [worth_text(draw, without / DEALS, having / DEALS) for draw, without, having in worths]

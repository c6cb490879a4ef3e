"""The lessons: their list, each one's page, and the way through its positions."""

from ...data.habit_worths import DEALS, TOGETHER, WORTHS
from ...data.lesson_positions import POSITIONS
from ...formats.progress import LESSON as FINISHED
from ...game import Game
from ...notation import DRAW
from ...protocol.coach import LESSON, Goal
from ...rules import Rules
from ...solver.coach.habits import HABITS
from ...text.answers import task_text
from ...text.catalogue import joined, say
from ...text.games import rules_text
from ...text.habits import habit_reason, habit_rule, habit_title, worth_text
from .assignments import Assignment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..commands import Commands
    from .assignments import AssignmentRunner
    from .keeper import ProgressKeeper

    # A habit's worth in one draw: in words, and as the shares won without it and with it.
    Bar = tuple[str, float, float]


class Lessons:
    """`open_dialog` shows "lessons", the list, or "lesson", the page of the chosen one."""

    def __init__(
        self,
        keeper: "ProgressKeeper",
        runner: "AssignmentRunner",
        commands: "Commands",
        open_dialog: "Callable[[str], object]",
    ) -> None:
        self._keeper = keeper
        self._runner = runner
        self._commands = commands
        self._open_dialog = open_dialog
        self._chosen = HABITS[0]
        commands.add_with_value("lessons", self._choose)
        commands.add("lesson-start", lambda: self._begin(self._chosen, 0))

    def rows(self) -> "list[tuple[str, str, str, bool]]":
        """Each lesson's habit and title, the draw if it is for only one, and whether it is done."""
        finished = self._keeper.read().notes(FINISHED)
        return [
            (habit, habit_title(habit), _only_for(habit), habit in finished) for habit in HABITS
        ]

    def page(self) -> "tuple[str, str, str]":
        return habit_title(self._chosen), habit_rule(self._chosen), habit_reason(self._chosen)

    def worth(self) -> "list[Bar]":
        return _bars(WORTHS[self._chosen])

    def worth_of_all(self) -> "list[Bar]":
        return _bars(TOGETHER)

    def method(self) -> str:
        return say(
            "The figures show how often a scripted player won {deals} deals, first without the"
            " habit and then with it. Your own gain will differ.",
            deals=DEALS,
        )

    def _choose(self, habit: str) -> None:
        if habit in HABITS:
            self._chosen = habit
        self._open_dialog("lesson" if habit in HABITS else "lessons")

    def _begin(self, habit: str, index: int) -> None:
        """The first position is shown move by move, and solving the last finishes the lesson."""
        draw, deal, played, solution = POSITIONS[habit][index]
        game, count = Game.from_transcript(deal, Rules(draw), played), len(POSITIONS[habit])
        goal = Goal(LESSON, solution.split(), habit=habit)
        task = joined([task_text(goal, game.position), habit_rule(habit)])
        action = self._commands.action
        lesson = Assignment("lesson", game, goal, task, action(say("Lessons"), "lessons"))
        lesson.title, lesson.caption = f"{habit_title(habit)} · {index + 1}/{count}", say("Lessons")
        lesson.is_led, lesson.shows_stock = index == 0, draw == 3 or DRAW in goal.solution
        if index + 1 < count:
            lesson.onward = say("Next"), lambda: self._begin(habit, index + 1)
        else:
            lesson.onward = action(say("Puzzles"), "puzzles:" + habit)
            lesson.ended = lambda is_right: self._keeper.note(FINISHED, habit) if is_right else None
        self._runner.begin(lesson)


def _only_for(habit: str) -> str:
    draws = [worth[0] for worth in WORTHS[habit]]
    return "" if len(draws) > 1 else rules_text(Rules(draws[0]))


def _bars(worths: "Sequence[tuple[int, int, int]]") -> "list[Bar]":
    shares = [(draw, without / DEALS, having / DEALS) for draw, without, having in worths]
    return [(worth_text(*share), share[1], share[2]) for share in shares]

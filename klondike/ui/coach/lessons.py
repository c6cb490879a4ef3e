"""The lessons: their list, each one's page, and the way through its positions."""

from ...data.habit_worths import DEALS, LIMITED_DEALS, TOGETHER, WORTHS
from ...data.lesson_positions import POSITIONS
from ...formats.progress import LESSON as FINISHED
from ...game import Game
from ...notation import DRAW
from ...protocol.coach import LESSON, Goal
from ...rules import UNLIMITED, Rules
from ...scoring import SCORINGS
from ...solver.coach.habits import HABITS, ONLY_LIMITED, lesson_rules
from ...text.answers import task_text
from ...text.catalogue import joined, say
from ...text.games import rules_text
from ...text.habits import dollars_text, habit_reason, habit_rule, habit_title, worth_text
from .assignments import Assignment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..commands import Commands
    from ..modes.stage import Stage
    from .assignments import AssignmentRunner
    from .keeper import ProgressKeeper

    # A habit's worth under one set of rules: in words, and as lengths without it and with it.
    Bar = tuple[str, float, float]
    Limit = tuple[int, int]  # The draw and the passes.

_MODE = "lesson"
_LISTED = ONLY_LIMITED + tuple([habit for habit in HABITS if habit not in ONLY_LIMITED])
_UNLIMITED = [(1, UNLIMITED), (3, UNLIMITED)]
_VEGAS = [(1, 1), (3, 3)]
_STAKE = -SCORINGS["vegas"].start


class Lessons:
    """`open_dialog` shows "lessons", the list, or "lesson", the page of the chosen one.

    Both are about unlimited passes or, if `is_limited`, about limited ones. That follows the game
    on the table until the player chooses.
    """

    def __init__(
        self,
        keeper: "ProgressKeeper",
        runner: "AssignmentRunner",
        stage: "Stage",
        commands: "Commands",
        open_dialog: "Callable[[str], object]",
    ) -> None:
        self._keeper = keeper
        self._runner = runner
        self._stage = stage
        self._commands = commands
        self._open_dialog = open_dialog
        self._chosen = HABITS[0]
        self.is_limited = False
        self._followed: Limit | None = None
        commands.add_with_value("lessons", self._choose)
        commands.add("lesson-start", lambda: self._begin(self._chosen, 0))

    def rows(self) -> "list[tuple[str, str, str, bool]]":
        """Each lesson's habit and title, the draw if it is for only one, and whether it is done."""
        finished, limits, rows = self._keeper.read().notes(FINISHED), self._limits(), []
        for habit in _LISTED:
            draws = [limit[0] for limit in limits if habit in WORTHS[limit]]
            if draws:
                only = rules_text(Rules(draws[0])) if len(draws) < len(limits) else ""
                rows.append((habit, habit_title(habit), only, habit in finished))
        return rows

    def page(self) -> "tuple[str, str, str]":
        return habit_title(self._chosen), habit_rule(self._chosen), habit_reason(self._chosen)

    def worth(self) -> "list[Bar]":
        limits = _where_taught(self._chosen, self._limits()) or _where_taught(self._chosen, _VEGAS)
        return _bars([(limit, WORTHS[limit][self._chosen]) for limit in limits])

    def worth_of_all(self) -> "list[Bar]":
        return _bars([(limit, TOGETHER[limit]) for limit in self._limits()])

    def method(self) -> str:
        if self.is_limited:
            return say(
                "The figures show what a scripted player got back from a $52 Vegas game, on average"
                " over {deals} deals, first without the habit and then with it.",
                deals=LIMITED_DEALS,
            )
        return say(
            "The figures show how often a scripted player won {deals} deals with unlimited passes,"
            " first without the habit and then with it. Your own gain will differ.",
            deals=DEALS,
        )

    def _limits(self) -> "list[Limit]":
        """A player with limited passes is shown only what holds under their own rules."""
        self._follow_the_table()
        if not self.is_limited:
            return _UNLIMITED
        return [self._followed] if self._followed and self._followed[1] else _VEGAS

    def _follow_the_table(self) -> None:
        mode = self._stage.mode
        limit = mode.game.rules.draw, mode.game.rules.passes
        if mode.name != _MODE and limit != self._followed:
            self._followed, self.is_limited = limit, bool(limit[1])

    def _choose(self, habit: str) -> None:
        self._follow_the_table()
        if habit in HABITS:
            self._chosen = habit
            if not _where_taught(habit, self._limits()):
                self.is_limited = habit in ONLY_LIMITED
        self._open_dialog("lesson" if habit in HABITS else "lessons")

    def _begin(self, habit: str, index: int) -> None:
        """The first position is shown move by move, and solving the last finishes the lesson."""
        draw, deal, played, solution, rival = POSITIONS[habit][index]
        game = Game.from_transcript(deal, lesson_rules(habit, draw), played)
        count = len(POSITIONS[habit])
        goal = Goal(LESSON, solution.split(), rival.split(), habit=habit)
        task = joined([task_text(goal, game.position), habit_rule(habit)])
        action = self._commands.action
        lesson = Assignment(_MODE, game, goal, task, action(say("Lessons"), "lessons"))
        lesson.title, lesson.caption = f"{habit_title(habit)} · {index + 1}/{count}", say("Lessons")
        lesson.is_led = index == 0
        lesson.shows_stock = draw == 3 or DRAW in goal.solution or habit in ONLY_LIMITED
        if index + 1 < count:
            lesson.onward = say("Next"), lambda: self._begin(habit, index + 1)
        else:
            lesson.onward = action(say("Puzzles"), "puzzles:" + habit)
            lesson.ended = lambda is_right: self._keeper.note(FINISHED, habit) if is_right else None
        self._runner.begin(lesson)


def _where_taught(habit: str, limits: "list[Limit]") -> "list[Limit]":
    return [limit for limit in limits if habit in WORTHS[limit]]


def _bars(worths: "list[tuple[Limit, tuple[int, int]]]") -> "list[Bar]":
    """A full bar is every game won, or with limited passes the most that these bars show."""
    most = max([_STAKE * LIMITED_DEALS] + [totals[1] for _, totals in worths])
    bars = []
    for (draw, passes), (without, having) in worths:
        if passes:
            means = without / LIMITED_DEALS, having / LIMITED_DEALS
            text = dollars_text(Rules(draw, passes=passes), *means)
            bars.append((text, without / most, having / most))
        else:
            shares = without / DEALS, having / DEALS
            bars.append((worth_text(draw, *shares), shares[0], shares[1]))
    return bars

"""Takes the player through an exercise in the panel: the task, the ruling, and the solution."""

from ...notation import DRAW, moved_card
from ...protocol.coach import SOLVED
from ...solver.coach.goals import keeps_to_seen_cards, turns_a_card
from ...solver.coach.reasons import reason_for
from ...text.answers import ruling_text, solution_text
from ...text.catalogue import joined, say
from ...text.games import rules_text
from ...text.habits import habit_title
from ...text.hints import plan_text
from ..modes.panel import NO_MAIN_CHOICE, paragraphs
from .exercise import Exercise, instruction
from .line_player import LinePlayer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...game import Game
    from ...protocol.coach import Goal
    from ..commands import Commands
    from ..modes.mode import Mode
    from ..modes.panel import Choice, Panel
    from ..modes.stage import Stage
    from ..table.table import Table
    from ..worker import Topic


class Assignment:
    """An exercise as a review, puzzle or lesson sets it, with its own words and buttons.

    mode      what <html data-mode> says
    task      what to do; "" if the solution can only be shown
    leave     the button that leads out; `onward` is the one for when it is over, if that is another
    title     of the panel, and `caption` of the table
    solution  what Show me says, and `reason` why the solution is right
    tip       what Hint says; with None it points out a move instead, and with "" there is none
    is_led    whether every move is pointed out
    puzzle    the id for a link, if it has one
    ended     hears whether an answer was right, and may give a sentence to add. Show me is a miss
    """

    def __init__(self, mode: str, game: "Game", goal: "Goal", task: str, leave: "Choice") -> None:
        self.mode = mode
        self.game = game
        self.goal = goal
        self.task = task
        if task and keeps_to_seen_cards(game.position, game.rules, goal):
            self.task = joined([task, say("Use only the cards that you have seen.")])
        self.leave = leave
        self.reason = reason_for(game.position, game.rules, goal.solution, goal.rival)
        cards = [moved_card(move) for move in goal.solution if move != DRAW]
        plan = plan_text(cards, turns_a_card(game.position, game.rules, goal)) if cards else ""
        self.solution = joined([plan, solution_text(goal, self.reason)])
        self.onward: Choice | None = None
        self.title = self.caption = self.puzzle = ""
        self.tip: str | None = None
        self.is_led, self.shows_stock = False, True
        self.ended: Callable[[bool], str | None] = lambda _: None


class AssignmentRunner:
    def __init__(
        self, stage: "Stage", table: "Table", panel: "Panel", judge: "Topic", commands: "Commands"
    ) -> None:
        self._stage = stage
        self._table = table
        self._panel = panel
        self._judge = judge
        self._commands = commands
        self._assignment: Assignment
        self._is_tip_shown = False

    def begin(self, assignment: Assignment) -> None:
        self._assignment, self._is_tip_shown = assignment, False
        self._try()

    def show_solution(self, assignment: Assignment) -> None:
        self._assignment = assignment
        assignment.ended(False)
        player = LinePlayer(assignment.game, assignment.goal.solution, self._panel)
        self._enter(player)
        again: list[Choice] = [(say("Try again"), self._try)] if assignment.task else []
        habit = assignment.reason.habit if assignment.reason else None
        choices = self._when_over(again, habit)
        title = say("The solution") if assignment.task else assignment.title
        player.start(assignment.solution, choices, title)

    def _try(self) -> None:
        game, goal = self._assignment.game.branch(), self._assignment.goal
        exercise = Exercise(game, goal, self._table, self._judge, self._speak)
        exercise.is_led = self._assignment.is_led
        self._enter(exercise)

    def _enter(self, mode: "Mode") -> None:
        assignment = self._assignment
        mode.name, mode.puzzle = assignment.mode, assignment.puzzle
        mode.shows_stock = assignment.shows_stock
        if assignment.caption:
            mode.heading = assignment.caption, rules_text(mode.game.rules)
        self._stage.enter(mode)

    def _speak(self, exercise: Exercise) -> None:
        assignment, ruling = self._assignment, exercise.ruling
        show_me = (say("Show me"), lambda: self.show_solution(assignment))
        if ruling and ruling.is_right:
            praise = say("Well played!") if ruling.outcome == SOLVED else ""
            text = paragraphs(joined([praise, ruling_text(ruling)]), assignment.ended(True))
            self._panel.show(text, self._when_over([show_me], ruling.habit), title=say("Solved"))
        elif ruling and ruling.is_wrong:
            assignment.ended(False)
            choices = [(say("Try again"), self._try), show_me] + self._ways_out(ruling.habit)
            text = paragraphs(ruling_text(ruling), assignment.task)
            self._panel.show(text, choices, title=say("Not quite"))
        else:
            self._ask(exercise, show_me)

    def _ask(self, exercise: Exercise, show_me: "Choice") -> None:
        assignment, tip = self._assignment, self._assignment.tip
        self._is_tip_shown = self._is_tip_shown or exercise.is_hinted
        shown = exercise.shown if tip is None else []
        refusal = exercise.refusal
        said = [ruling_text(refusal) or say("Drawing would show a new card.") if refusal else ""]
        if exercise.is_complete:
            said.append(say("Checking…"))
        elif shown:
            said.append(instruction(exercise.game.position, shown))
        elif tip is None and exercise.is_hinted and exercise.ruling:
            said.append(say("The hint has no move from here. Try Undo."))
        elif tip and self._is_tip_shown:
            said.append(tip)
        can_hint = exercise.takes_input and not (tip and self._is_tip_shown)
        hints: list[Choice] = [(say("Hint"), exercise.hint if can_hint else None)]
        undo = (say("Undo"), exercise.undo if exercise.answer and exercise.can_retrace else None)
        choices = [NO_MAIN_CHOICE, undo] + hints * (tip != "") + [show_me, assignment.leave]
        text = paragraphs(joined(said), assignment.task)
        self._panel.show(text, choices, title=assignment.title)
        self._panel.point_out(shown[0] if shown else None)

    def _when_over(self, others: "list[Choice]", habit: "str | None") -> "list[Choice]":
        onward, ways_out = self._assignment.onward, self._ways_out(habit)
        return [onward or ways_out.pop()] + others + ways_out

    def _ways_out(self, habit: "str | None") -> "list[Choice]":
        """A lesson leads to no other."""
        if habit is None or self._assignment.goal.habit:
            return [self._assignment.leave]
        label = say("Lesson: {title}", title=habit_title(habit))
        return [self._commands.action(label, "lessons:" + habit), self._assignment.leave]

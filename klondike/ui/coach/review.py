"""Runs a review, shows its findings as they come, and offers what can be done with each."""

from ...protocol.coach import CLOSE, Examine, Review
from ...protocol.exact import UNKNOWN
from ...protocol.wire import History
from ...text.answers import task_text
from ...text.catalogue import joined, say
from ...text.findings import answer_text, finding_text, kind_name, verdict_text
from ...text.habits import habit_title
from ...text.language import language
from ..modes.panel import Timeline, paragraphs
from ..modes.practice import PracticeMode
from .assignments import Assignment
from .review_mode import ReviewMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...game import Game
    from ...protocol.coach import Finding
    from ...protocol.wire import Progress
    from ..commands import Commands
    from ..modes.mode import Mode
    from ..modes.panel import Choice, Mark, Panel
    from ..modes.stage import Stage
    from ..worker import Topic
    from .assignments import AssignmentRunner
    from .reviewed_games import ReviewedGame

_TRY = "try"  # The mode of Try it and Show me.
_MODES = (ReviewMode.name, _TRY, PracticeMode.name)  # The review goes on working behind these.


class ReviewScreen:
    """`free_play` makes the mode in which to play on from a copy, with a choice that leads back."""

    def __init__(
        self,
        stage: "Stage",
        panel: "Panel",
        runner: "AssignmentRunner",
        free_play: "Callable[[Game, Choice], Mode]",
        topic: "Topic",
        commands: "Commands",
    ) -> None:
        self._stage = stage
        self._panel = panel
        self._runner = runner
        self._free_play = free_play
        self._topic = topic
        self._commands = commands
        self._reviewed: ReviewedGame
        self._timeline: Timeline
        self._turns: list[Mark] = []
        self._history: History | None = None
        self._review = _not_begun()
        self._finding: Finding | None = None

    def open(self, reviewed: "ReviewedGame | None") -> None:
        """The last review is remembered, for a player who comes back from a lesson."""
        if reviewed is None:
            return
        history = History.of(reviewed.game)
        if history != self._history or not self._is_done:
            self._history, self._review = history, _not_begun()
        self._reviewed, self._turns = reviewed, _turn_marks(reviewed.game)
        self._timeline = Timeline(reviewed.game.branch(), 0, self._stepped)
        self._show(None)
        if not self._is_done:
            self._topic.ask(
                Examine(history),
                self._heard,
                is_awaited=True,
                progressed=self._heard,
                failed=self._stage.give_back,
            )

    def stop_if_left(self) -> None:
        if self._stage.mode.name not in _MODES:
            self._topic.cancel()

    @property
    def _is_done(self) -> bool:
        return self._review.done == self._review.total

    def _heard(self, review: "Progress") -> None:
        assert isinstance(review, Review)
        known, self._review = self._review.findings, review
        for finding in review.findings:
            if finding not in known and finding.is_fault:
                self._reviewed.keep_puzzle(finding)
        if self._is_done:
            self._reviewed.keep_missed(review.missed)
        mode = self._stage.mode
        if not isinstance(mode, ReviewMode):
            return
        if self._is_done:
            mode.review = review
            mode.finished()
        if review.findings and self._finding not in review.findings:
            self._show(None)
        else:
            self._speak()

    def _show(self, finding: "Finding | None") -> None:
        """Go to a finding's position, or failing that to the most useful one's."""
        findings, game = self._review.findings, self._timeline.game
        self._finding = finding if finding in findings or not findings else findings[0]
        if self._stage.mode.game is not game:
            self._stage.enter(ReviewMode(game, self._review if self._is_done else None))
        self._speak()
        self._panel.seek(self._finding.index if self._finding else game.length)

    def _stepped(self) -> None:
        """At a finding, the move that is to blame is lit."""
        cursor = self._timeline.game.cursor
        here = [finding for finding in self._review.findings if finding.index == cursor]
        if here:
            finding = self._finding
            self._finding = finding = finding if finding and finding in here else here[0]
            self._speak()
            self._panel.point_out(finding.played)

    def _speak(self) -> None:
        review, finding = self._review, self._finding
        self._timeline.marks = self._turns + [_mark(each) for each in review.findings]
        labels = [kind_name(finding.kind) if finding else say("Review")]
        if finding and finding.habit:
            labels.append(habit_title(finding.habit))
        elif not (finding or self._is_done):
            labels.append(language().percent(review.done / review.total))
        title = " · ".join(labels)
        self._panel.show(self._text(), self._choices(), title=title, timeline=self._timeline)

    def _text(self) -> str:
        review, finding = self._review, self._finding
        verdict = verdict_text(review, finding)
        rewind = "" if review.rewind is None else self._reviewed.rewind_text(review.rewind)
        if finding:
            return paragraphs(finding_text(finding), joined([verdict, rewind]))
        if self._is_done and (self._reviewed.game.won or review.stake.is_money):
            return paragraphs(say("The review found no mistake."), rewind)
        if self._is_done:
            return say("The review found no mistake, and could not tell if this deal can be won.")
        return joined([verdict, say("Playing your game out with the unseen cards shuffled…")])

    def _choices(self) -> "list[Choice]":
        review, finding, runner = self._review, self._finding, self._runner
        choices: list[Choice] = []
        if finding is None and not self._is_done:
            return [(say("Cancel"), self._stage.give_back)]
        if finding and finding.is_fault:
            choices.append((say("Try it"), lambda: runner.begin(self._assignment(finding))))
        if finding and finding.better:
            choices.append(
                (say("Show me"), lambda: runner.show_solution(self._assignment(finding)))
            )
        if not self._is_done:
            share = language().percent(review.done / review.total)
            choices.append((say("Reviewing… {percent}", percent=share), None))
        elif review.rewind is not None:
            choices.append((say("Rewind and win"), self._rewind))
        if finding and len(review.findings) > 1:
            following = review.findings[(review.findings.index(finding) + 1) % len(review.findings)]
            choices.append((say("Next"), lambda: self._show(following)))
        return choices or [self._commands.action(say("New game"), "new-game")]

    def play_on(self) -> None:
        """In a copy, from the move that is showing."""
        game = self._timeline.game
        cursor = game.cursor

        def back() -> None:
            self._show(self._finding)
            self._panel.seek(cursor)

        self._stage.enter(self._free_play(game.branch(), (say("Back to the review"), back)))

    def _assignment(self, finding: "Finding") -> Assignment:
        game, goal = self._reviewed.game_at(finding.index), finding.goal()
        task = task_text(goal, game.position, True) if finding.is_fault else ""
        back = (say("Back to the review"), lambda: self._show(finding))
        assignment = Assignment(_TRY, game, goal, task, back)
        assignment.title = say("Try it") if task else kind_name(finding.kind)
        assignment.reason, assignment.solution = finding.reason, answer_text(finding)
        return assignment

    def _rewind(self) -> None:
        self._stage.give_back()
        self._reviewed.rewind(self._review.rewind or 0)
        self._commands.run("hint:")
        self._commands.when_idle(lambda: self._commands.run("hint"))


def _not_begun() -> Review:
    return Review(0, 1, [], UNKNOWN, None)


def _mark(finding: "Finding") -> "Mark":
    # The class "close" is that of the buttons which close things.
    return finding.index, "close-call" if finding.kind == CLOSE else finding.kind


def _turn_marks(game: "Game") -> "list[Mark]":
    marks, position = [], game.position_at(0)
    for index, move in enumerate(game.moves):
        hidden, position = position.hidden, game.rules.after(position, move)
        if position.hidden != hidden:
            marks.append((index + 1, "turned"))
    return marks

"""Runs a review, shows its findings as they come, and offers what can be done with each."""

from ...protocol.exact import LOSS, UNKNOWN
from ...protocol.review import LUCK, RIGHT, Examine, Report
from ...protocol.wire import History
from ...text.catalogue import joined, say
from ...text.habits import habit_title
from ...text.language import language
from ...text.review import answer_text, finding_text, kind_name
from ..events import ModeChanged
from ..modes.panel import Timeline
from .modes import AnswerMode, ReviewMode, TryMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ...protocol.review import Finding
    from ...protocol.wire import Progress
    from ..commands import Commands
    from ..events import Events
    from ..modes.panel import Choice, Mark, Panel
    from ..modes.stage import Stage
    from ..session import Session
    from ..table.table import Table
    from ..worker import Worker
    from .notebook import Notebook
    from .subjects import Subject


class Coach:
    def __init__(
        self,
        session: "Session",
        stage: "Stage",
        table: "Table",
        panel: "Panel",
        worker: "Worker",
        commands: "Commands",
        events: "Events",
        notebook: "Notebook",
    ) -> None:
        self._session = session
        self._stage = stage
        self._table = table
        self._panel = panel
        self._commands = commands
        self._notebook = notebook
        self._reviewing, self._judging = worker.topic(), worker.topic()
        self._subject: Subject
        self._timeline: Timeline
        self._turns: list[Mark] = []
        self._history: History | None = None
        self._report = _empty_report()
        self._finding: Finding | None = None
        events.on(ModeChanged, lambda _: self._follow_mode())

    def open(self, subject: "Subject | None") -> None:
        """The last review is remembered, for a player who comes back from a lesson."""
        if subject is None:
            return
        history = History.of(subject.game)
        if history != self._history or not self._is_done:
            self._history, self._report = history, _empty_report()
        self._subject, self._turns = subject, _turn_marks(subject.game)
        self._timeline = Timeline(subject.game.branch(), 0, self._stepped)
        self._show(self._report.findings[0] if self._report.findings else None)
        if not self._is_done:
            self._reviewing.ask(
                Examine(history),
                self._heard,
                is_awaited=True,
                progressed=self._heard,
                failed=self._stage.give_back,
            )

    @property
    def _is_done(self) -> bool:
        return self._report.done == self._report.total

    def _follow_mode(self) -> None:
        if not isinstance(self._stage.mode, (ReviewMode, AnswerMode, TryMode)):
            self._reviewing.cancel()

    def _heard(self, report: "Progress") -> None:
        assert isinstance(report, Report)
        known, self._report = self._report.findings, report
        game, game_id = self._subject.game, self._subject.game_id
        for finding in report.findings if game_id else ():
            if finding not in known:
                self._notebook.note_finding(game, finding)
        if game_id and self._is_done:
            self._notebook.note_habits(game_id, game, report.findings)
        if not isinstance(self._stage.mode, ReviewMode):
            return
        if report.findings and self._finding not in report.findings:
            self._show(report.findings[0])
        else:
            self._speak()

    def _show(self, finding: "Finding | None") -> None:
        """Go to a finding's position."""
        findings, game = self._report.findings, self._timeline.game
        self._finding = finding if finding in findings or not findings else findings[0]
        if self._stage.mode.game is not game:
            self._stage.enter(ReviewMode(game))
        self._speak()
        self._panel.seek(self._finding.index if self._finding else game.length)

    def _stepped(self) -> None:
        """At a finding, the move that was played there is lit."""
        cursor = self._timeline.game.cursor
        here = [finding for finding in self._report.findings if finding.index == cursor]
        if here:
            self._finding = self._finding if self._finding in here else here[0]
            self._speak()
            self._table.point_out(self._finding.values.get("played") if self._finding else None)

    def _speak(self) -> None:
        report, finding = self._report, self._finding
        self._timeline.marks = self._turns + [(each.index, each.kind) for each in report.findings]
        labels = [kind_name(finding.kind) if finding else say("Review")]
        if not self._is_done:
            labels.append(language().percent(report.done / report.total))
        elif finding and finding.values.get("habit"):
            labels.append(habit_title(finding.values["habit"]))
        title = " · ".join(labels)
        self._panel.show(self._text(), self._choices(), title=title, timeline=self._timeline)

    def _text(self) -> str:
        finding = self._finding
        if finding is None and self._is_done:
            return say("The review found no mistake, and could not tell if this deal can be won.")
        if finding is None:
            return say("Playing your game out with the unseen cards shuffled…")
        if self._report.verdict == LOSS and finding.code != "unwinnable":
            verdict = say("This deal could not be won, however it was played.")
            return joined([finding_text(finding), verdict])
        return finding_text(finding)

    def _choices(self) -> "list[Choice]":
        report, finding = self._report, self._finding
        choices: list[Choice] = []
        if finding is None and not self._is_done:
            return [(say("Cancel"), self._stage.give_back)]
        if finding and finding.kind != LUCK:
            choices.append((say("Try it"), lambda: self._try(finding)))
        if finding and finding.better:
            choices.append((say("Show me"), lambda: self._answer(finding)))
        if report.rewind is not None or not (self._is_done or report.verdict == LOSS):
            choices.append((say("Rewind and win"), self._rewind if self._is_done else None))
        if finding and len(report.findings) > 1:
            following = report.findings[(report.findings.index(finding) + 1) % len(report.findings)]
            choices.append((say("Next"), lambda: self._show(following)))
        return choices or [self._commands.action(say("New game"), "new-game")]

    def _try(self, finding: "Finding") -> None:
        def choices(outcome: str) -> "list[Choice]":
            if outcome == RIGHT:
                return self._ways_back(finding)
            return [(say("Show me"), lambda: self._answer(finding)), self._ways_back(finding)[0]]

        game = self._game_at(finding)
        self._stage.enter(TryMode(game, finding, self._table, self._panel, self._judging, choices))

    def _answer(self, finding: "Finding") -> None:
        mode = AnswerMode(self._game_at(finding), finding.better, self._table, self._panel)
        self._stage.enter(mode)
        mode.speak(kind_name(finding.kind), answer_text(finding), self._ways_back(finding))

    def _ways_back(self, finding: "Finding") -> "list[Choice]":
        choices: list[Choice] = [(say("Back to the review"), lambda: self._show(finding))]
        habit = finding.values.get("habit")
        if habit:
            label = say("Lesson: {title}", title=habit_title(habit))
            choices.append(self._commands.action(label, "lessons:" + habit))
        return choices

    def _game_at(self, finding: "Finding") -> "Game":
        game = self._subject.game.branch()
        game.seek(finding.index)
        return game.branch()

    def _rewind(self) -> None:
        self._subject.take_up()
        self._session.mark_assisted()
        self._session.rewind(self._report.rewind or 0)
        self._commands.run("hint:", lambda: self._commands.run("hint"))


def _empty_report() -> Report:
    return Report(0, 1, [], UNKNOWN, None)


def _turn_marks(game: "Game") -> "list[Mark]":
    marks, position = [], game.position_at(0)
    for index, move in enumerate(game.moves):
        hidden, position = position.hidden, game.rules.after(position, move)
        if position.hidden != hidden:
            marks.append((index + 1, "turned"))
    return marks

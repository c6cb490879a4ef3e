"""The Statistics dialog: the figures, charts and recent games of one draw and scoring."""

from ...formats.archive import unreadable
from ...formats.fresh_starts import BALANCE, STATISTICS
from ...formats.packing import rules_codes
from ...formats.records import Record, id_in
from ...formats.summary import Summary, summarising
from ...formats.work import part
from ...text.catalogue import joined, say, worded
from ...text.daily import daily_title
from ...text.games import deal_text, score_text
from ...text.language import language
from ...text.statistics import charts, figures, result_text, winnable_text
from ..events import LanguageChanged, ResultsChanged
from .examiner import Examined
from .pages import Pages
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ...rules import Rules
    from ...text.statistics import Chart
    from ..events import Events
    from ..platform import Clock
    from ..session import Session
    from ..storage.settings import Settings
    from .examiner import Examiner

    class ReportView(Protocol):
        def show_kind(self, draw: int, scoring: str) -> None: ...
        def show_counting(self, share: float | None) -> None: ...
        def show_figures(self, tiles: list[tuple[str, str]], sentence: str) -> None: ...
        def show_balance(self, note: str, button: str) -> None: ...
        def show_fresh_start(self, note: str, *, can_start: bool, can_undo: bool) -> None: ...
        def show_charts(self, charts: list[Chart]) -> None: ...
        def show_recent(self, oldest_first: "list[RecentGame]", pages: Pages) -> None: ...
        def revise_recent(self, game: "RecentGame") -> None: ...


_SHORTEST_BAR = 0.12


class RecentGame:
    def __init__(self, record: Record, date: str, most_moves: int) -> None:
        self.game_id = record.game_id
        self.title = daily_title(record.daily) if record.daily else deal_text(record.deal_number)
        self.details = result_text(record) + " · " + language().date(date, "short")
        self.has_moves = record.has_moves
        self.kind = "lost" if not record.won else "assisted" if record.assisted else "unaided"
        self.height = max(_SHORTEST_BAR, record.moves / max(1, most_moves))


class Report:
    def __init__(
        self,
        view: "ReportView",
        statistics: "Statistics",
        examiner: "Examiner",
        session: "Session",
        settings: "Settings",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._statistics = statistics
        self._examiner = examiner
        self._session = session
        self._settings = settings
        self._events = events
        self._clock = clock
        self._task = Task(clock)
        self._kind: tuple[int, str] | None = None  # While the dialog is open.
        self._summary = Summary()
        self._pages = Pages(self._summary.lines)
        self._listed: list[str] = []
        self._total: int | None = None
        self._is_reset = self._is_shown = self._may_change = False
        events.on(Examined, self._revise)
        events.on_any((ResultsChanged,), self._count_again)
        events.on(LanguageChanged, lambda _: self._show() if self._kind else None)

    def open(self) -> None:
        """On the rules of the table, unless those have never been played."""
        game = self._session.game
        self._is_reset = False
        self._count(_kind_of(game.rules), may_change=not game.length)

    def close(self) -> None:
        self._kind = None
        self._task.stop()

    def choose(self, draw: int, scoring: str) -> None:
        self._count((draw, scoring))

    def turn(self, turn: str) -> None:
        self._pages = self._pages.turned(turn)
        self._show_games()

    def follow_import(self) -> None:
        if self._kind:
            self._count(self._kind, may_change=True)

    def reset_balance(self) -> None:
        """Or undo that."""
        self._is_reset = not self._is_reset
        self._change_start(BALANCE, is_new=self._is_reset)

    def start_afresh(self) -> None:
        self._change_start(STATISTICS, is_new=True)

    def undo_fresh_start(self) -> None:
        self._change_start(STATISTICS, is_new=False)

    def _change_start(self, kind: str, *, is_new: bool) -> None:
        starts, clock = self._statistics.fresh_starts, self._clock
        if is_new:
            starts.begin(kind, self._session.stamp(), clock.date_of(clock.now_ms()))
        else:
            starts.undo(kind)
        self._events.emit(ResultsChanged())

    def _count(self, kind: "tuple[int, str]", *, may_change: bool = False) -> None:
        self._kind, self._may_change, self._is_shown = kind, may_change, False
        self._view.show_kind(*kind)
        self._count_again()

    def _count_again(self) -> None:
        """Figures that are showing stay until the new ones are ready."""

        def counted(_: None) -> None:
            self._show()
            self._examiner.examine(self._summary.unexamined)

        if self._kind:
            progressed = None if self._is_shown else self._view.show_counting
            self._task.start(self._counting(self._kind), counted, progressed)
            if progressed and self._task.is_busy:
                progressed(0)

    def _counting(self, kind: "tuple[int, str]") -> "Work[None]":
        statistics = self._statistics
        summary = yield from summarising(statistics, *kind)
        if self._may_change and not summary.lines:
            self._kind = kind = (yield from self._finding_played_kind()) or kind
            self._view.show_kind(*kind)
            summary = yield from summarising(statistics, *kind)
        is_carried = kind[1] == "vegas" and self._settings["carry_balance"]
        self._total = (yield from part(statistics.balancing(), 1, 1)) if is_carried else None
        self._summary, self._may_change = summary, False
        self._pages = Pages(summary.lines, self._pages.number if self._is_shown else 0)

    def _finding_played_kind(self) -> "Work[tuple[int, str] | None]":
        """The player's own rules if they have been played, or else the last game's."""
        latest: list[str] = []
        own = _kind_of(self._settings.rules())
        own_codes, played = rules_codes(*own), set()

        def note(line: str) -> None:
            latest[:] = [line]
            played.add(line.split(" ", 3)[2])

        yield from self._statistics.visiting(note)
        return own if played & own_codes or not latest else _kind_of(Record(latest[0]).rules)

    def _show(self) -> None:
        view, starts = self._view, self._statistics.fresh_starts
        view.show_counting(None)
        self._show_sums()
        self._show_games()
        self._is_shown = True
        date = starts.latest(STATISTICS)[1]
        note = say("Count only new games. None is deleted, and you can undo it.")
        if date:
            note = say("Only games since {date} are counted.", date=language().date(date, "short"))
        view.show_fresh_start(note, can_start=self._summary.played > 0, can_undo=bool(date))
        if self._total is None:
            view.show_balance("", "")
            return
        date = starts.latest(BALANCE)[1]
        note = say("The balance adds up the Vegas games that you played while carrying it.")
        if date:
            date = language().date(date, "short")
            note = say("The balance adds up your Vegas games since {date}.", date=date)
        view.show_balance(note, say("Undo") if self._is_reset else say("Reset"))

    def _show_sums(self) -> None:
        assert self._kind
        tiles, sentence = figures(self._summary, self._kind[1]), winnable_text(self._summary)
        if self._total is not None:
            tiles.append((say("Balance"), score_text(self._total, "vegas")))
        if self._statistics.archive.is_missed:
            sentence = joined([worded(unreadable()), sentence])
        self._view.show_figures(tiles, sentence)
        self._view.show_charts(charts(self._summary))

    def _show_games(self) -> None:
        self._listed = self._pages.shown()
        records = [Record(line) for line in self._listed]
        # The solver may have added to them since they were counted.
        known = {r.game_id: r for r in self._statistics.find_all([r.game_id for r in records])}
        most_moves = max([0] + [record.moves for record in records])
        games = [self._recent(known.get(record.game_id, record), most_moves) for record in records]
        self._view.show_recent(games, self._pages)

    def _recent(self, record: Record, most_moves: int) -> RecentGame:
        date = record.began_on or self._clock.date_of(record.began_at_ms)
        return RecentGame(record, date, most_moves)

    def _revise(self, examined: Examined) -> None:
        """No record is read again, and no button is replaced under the player's finger."""
        if self._kind and self._is_shown:
            self._summary.revise(examined.old, examined.new)
            self._show_sums()
            if examined.new.game_id in [id_in(line) for line in self._listed]:
                self._view.revise_recent(self._recent(examined.new, 0))


def _kind_of(rules: "Rules") -> "tuple[int, str]":
    return rules.draw, rules.scoring

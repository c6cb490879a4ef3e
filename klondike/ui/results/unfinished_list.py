"""The Unfinished games dialog: a page of games, each of which can be resumed or reviewed."""

from ...errors import KlondikeError
from ...formats.lines import Lines
from ...formats.records import Record
from ...rules import Rules
from ...text.catalogue import say, worded
from ...text.daily import daily_title
from ...text.games import clock_text, deal_text, moves_text, rules_text
from ...text.language import language
from ..events import ResultsChanged
from .pages import Pages
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...formats.plays import Play
    from ...formats.work import Work
    from ..commands import Commands
    from ..events import Events
    from ..notices import Notices
    from ..platform import Clock
    from ..storage.shelf import Fields
    from ..storage.unfinished import Unfinished

    Row = tuple[str, str, str]  # A game's name for `resume` and `review`, title and small print.

    class UnfinishedView(Protocol):
        def show_games(self, rows: list[Row], pages: Pages, *, is_whole: bool) -> None: ...


class UnfinishedList:
    """The shelf's games show at once, at the head of the first page."""

    def __init__(
        self,
        view: "UnfinishedView",
        unfinished: "Unfinished",
        commands: "Commands",
        notices: "Notices",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._unfinished = unfinished
        self._commands = commands
        self._notices = notices
        self._clock = clock
        self._task = Task(clock)
        self._pages = Pages(Lines())
        self._archived: dict[str, tuple[str, Play]] = {}
        self._is_open = False
        events.on(ResultsChanged, lambda _: self._fill(None) if self._is_open else None)

    def open(self) -> None:
        self._is_open, self._pages = True, Pages(Lines())
        self._view.show_games(self._shelved_rows(), self._pages, is_whole=False)
        self._fill(None)

    def close(self) -> None:
        self._is_open = False
        self._task.stop()

    def turn(self, turn: str) -> None:
        self._fill(self._pages.turned(turn))

    def resume(self, name: str) -> None:
        key = self._key_of(name)
        if key and not self._unfinished.resume(key):
            self._notices.show(say("That game has just been taken up in another tab."))

    def review(self, name: str) -> None:
        key = self._key_of(name)
        if key:
            self._commands.run("review:" + key)

    def _key_of(self, name: str) -> "str | None":
        try:
            return (
                self._unfinished.shelve(*self._archived[name]) if name in self._archived else name
            )
        except KlondikeError as error:
            self._tell(error)
            return None

    def _tell(self, error: KlondikeError) -> None:
        self._notices.show(worded(error), stays=True)

    def _fill(self, pages: "Pages | None") -> None:
        self._task.start(self._filling(pages), lambda _: None, failed=self._tell)

    def _filling(self, pages: "Pages | None") -> "Work[None]":
        pages = pages or Pages((yield from self._unfinished.listing()), self._pages.number)
        rows, archived = [] if pages.number else self._shelved_rows(), {}
        for line in reversed(pages.shown()):
            record = Record(line)
            for play in (yield from self._unfinished.fetching(line)):
                name = f"{record.game_id} {play.played_at_ms}"
                archived[name] = line, play
                title = _title(record.daily, record.deal_number)
                date = record.began_on or self._clock.date_of(play.played_at_ms)
                rows.append(
                    (name, title, _details(record.rules, play.cursor, play.elapsed_ms, date))
                )
            yield 0
        self._pages, self._archived = pages, archived
        self._view.show_games(rows, pages, is_whole=True)

    def _shelved_rows(self) -> "list[Row]":
        return [self._shelved_row(key, fields) for key, fields in self._unfinished.games()]

    def _shelved_row(self, key: str, fields: "Fields") -> "Row":
        date = fields["began_on"] or self._clock.date_of(fields["played_at_ms"])
        rules = Rules.from_options(fields["rules"])
        details = _details(rules, fields["cursor"], fields["elapsed_ms"], date)
        return key, _title(fields["daily"], fields["deal"]), details


def _title(daily: "str | None", deal: "int | str | None") -> str:
    return daily_title(daily) if daily else deal_text(deal)


def _details(rules: Rules, moves: int, elapsed_ms: int, date: str) -> str:
    details = (rules_text(rules), moves_text(moves), clock_text(elapsed_ms // 1000))
    return " · ".join(details + (language().date(date, "short"),))

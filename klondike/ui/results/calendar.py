"""The calendar of daily deals: the days won, the streak, the medals, and a result to share."""

from ...formats.daily import FIRST_DAY
from ...formats.daily_wins import DailyWins, days_of, finding_daily_wins, medals
from ...formats.dates import days_after, read_date
from ...formats.records import Record
from ...text.catalogue import say, say_counted
from ...text.daily import MEDAL_NAMES, shared_text, streak_text
from ...text.language import language
from ..events import DialogOpened, ResultsChanged
from .daily import today
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...formats.statistics import Statistics
    from ..events import Events
    from ..platform import Clock
    from ..session import Session
    from .daily import DailyDealer

    class CalendarView(Protocol):
        def show_draw(self, draw: int) -> None: ...
        def show_counting(self, share: float | None) -> None: ...
        def show_month(self, month: "Month") -> None: ...
        def show_result(self, text: str) -> None: ...


_A_MONDAY = "2026-01-05"
_CHECK_DATE_MS = 20_000


class Day:
    def __init__(self, date: str, today: str, *, is_won: bool) -> None:
        self.date = date
        self.number = str(int(date[8:]))
        self.is_today = date == today
        self.is_open = date <= today
        self.is_won = is_won and self.is_open
        written = language().date(date)
        self.spoken = say("{date}, won", date=written) if self.is_won else written


class Month:
    """`name` is YYYY-MM. A medal is its kind, its name, its progress and whether it is earned."""

    def __init__(self, name: str, today: str, wins: DailyWins, first_weekday: int) -> None:
        self.title = language().date(name + "-01", "month")
        self.has_earlier, self.has_later = name > FIRST_DAY[:7], name < today[:7]
        week = [days_after(_A_MONDAY, first_weekday + at) for at in range(7)]
        self.weekdays = [language().date(day, "weekday") for day in week]
        self.blanks = (read_date(name + "-01").weekday() - first_weekday) % 7
        self.days = [Day(date, today, is_won=date in wins.days) for date in days_of(name)]
        won = len([day for day in self.days if day.is_won])
        self.wins = say_counted("{count} day won", "{count} days won", won)
        self.medals = [
            (kind, say(MEDAL_NAMES[kind]), _share_text(won, needed), won >= needed)
            for kind, needed in medals(name)
        ]
        self.streak = streak_text(wins.streak(today))
        self.can_share = today in wins.days


class Calendar:
    """`first_weekday` is the day that starts the player's week, from 0 for Monday."""

    def __init__(
        self,
        view: "CalendarView",
        statistics: "Statistics",
        dealer: "DailyDealer",
        session: "Session",
        page_address: str,
        events: "Events",
        clock: "Clock",
        first_weekday: int = 0,
    ) -> None:
        self._view = view
        self._statistics = statistics
        self._dealer = dealer
        self._session = session
        self._page_address = page_address
        self._clock = clock
        self._first_weekday = first_weekday
        self._task, self._sharing = Task(clock), Task(clock)
        self._timer = clock.timer(self._follow_date)
        self._today = self._month = ""
        self._draw = 1
        self._wins = DailyWins(1)
        events.on_any((ResultsChanged,), self._follow_results)
        events.on_any((DialogOpened,), self._sharing.stop)

    def open(self) -> None:
        self._today = today(self._clock)
        self._month = self._today[:7]
        self.choose_draw(self._session.game.rules.draw)
        self._timer.start(_CHECK_DATE_MS)

    def _follow_results(self) -> None:
        if self._month:
            self._count()

    def close(self) -> None:
        self._month = ""
        self._timer.stop()
        self._task.stop()

    def choose_draw(self, draw: int) -> None:
        self._draw, self._wins = draw, DailyWins(draw)
        self._view.show_draw(draw)
        self._count()
        if self._task.is_busy:
            self._show()

    def _count(self) -> None:
        def found(wins: DailyWins) -> None:
            self._wins = wins
            self._view.show_counting(None)
            self._show()

        work = finding_daily_wins(self._statistics, self._draw)
        self._task.start(work, found, self._view.show_counting)

    def turn(self, step: int) -> None:
        """To the month before, with -1, or after, with 1."""
        month = days_after(self._month + "-15", 30 * step)[:7]
        if FIRST_DAY[:7] <= month <= self._today[:7]:
            self._month = month
            self._show()

    def play(self, date: str) -> None:
        self._dealer.play(date, self._draw)

    def play_today(self) -> None:
        self.play(today(self._clock))

    def share_today(self) -> None:
        self._share(self._today, Record(self._wins.days[self._today]), self._wins)

    def share_win(self) -> None:
        """That of the daily deal on the table."""
        save = self._session.save
        date, win = save.daily, self._statistics.find(save.game_id)
        if date and win and win.won:
            work = finding_daily_wins(self._statistics, win.rules.draw)
            self._sharing.start(work, lambda wins: self._share(date, win, wins))

    def _share(self, date: str, win: Record, wins: DailyWins) -> None:
        streak = wins.streak(date) if wins.is_on_time(date) else 0
        self._view.show_result(shared_text(date, win, streak, self._page_address))

    def _follow_date(self) -> None:
        self._timer.start(_CHECK_DATE_MS)
        if today(self._clock) != self._today:
            self._today = today(self._clock)
            self._month = self._today[:7]
            self._show()

    def _show(self) -> None:
        self._view.show_month(Month(self._month, self._today, self._wins, self._first_weekday))


def _share_text(won: int, needed: int) -> str:
    return say("{done} of {total}", done=min(won, needed), total=needed)

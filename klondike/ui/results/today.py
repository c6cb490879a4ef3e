"""Offers, on the win screen, those of today's deals and puzzle that are still open."""

from ...formats.daily_wins import finding_daily_wins
from ...formats.progress import SOLVED
from ..events import ResultsChanged, Settled
from .daily import today
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ..coach.keeper import ProgressKeeper
    from ..commands import Commands
    from ..events import Events
    from ..modes.stage import Stage
    from ..platform import Clock
    from .daily import DailyDealer

DEAL_COMMAND = "todays-deal"  # Its value is the draw.
PUZZLE_COMMAND = "puzzles:today"
_CHECK_DATE_MS = 20_000


def add_todays_deals(commands: "Commands", dealer: "DailyDealer", clock: "Clock") -> None:
    commands.add_with_value(DEAL_COMMAND, lambda draw: dealer.play(today(clock), int(draw)))


class TodaysOffers:
    """`show` is given the commands to offer."""

    def __init__(
        self,
        show: "Callable[[list[str]], object]",
        statistics: "Statistics",
        progress: "ProgressKeeper",
        stage: "Stage",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._show = show
        self._statistics = statistics
        self._progress = progress
        self._stage = stage
        self._clock = clock
        self._task, self._timer = Task(clock), clock.timer(self._follow_date)
        self._date = ""  # That of the offers on show.
        events.on_any((Settled, ResultsChanged), self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._stage.mode.state == "won" and self._stage.mode.is_own:
            self._date = today(self._clock)
            self._timer.start(_CHECK_DATE_MS)
            self._task.start(self._finding_open(self._date), self._show)
        elif self._date:
            self._date = ""
            self._timer.stop()
            self._task.stop()
            self._show([])

    def _follow_date(self) -> None:
        self._timer.start(_CHECK_DATE_MS)
        if today(self._clock) != self._date:
            self._follow()

    def _finding_open(self, date: str) -> "Work[list[str]]":
        commands = []
        for draw in (1, 3):
            wins = yield from finding_daily_wins(self._statistics, draw)
            if date not in wins.days:
                commands.append(f"{DEAL_COMMAND}:{draw}")
        is_solved = date in self._progress.read().notes(SOLVED)
        return commands + ([] if is_solved else [PUZZLE_COMMAND])

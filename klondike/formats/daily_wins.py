"""Which daily deals were won, and the streak and medals that follow from that."""

from ..rules import Rules
from ..scoring import SCORING_NAMES
from .daily import date_of_deal
from .dates import days_after
from .packing import pack_rules, rules_codes
from .records import Record, id_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .statistics import Statistics
    from .work import Work

_BRONZE_DAYS = 10
_SILVER_DAYS = 20
_LAST_ZONE_HOURS = -11


class DailyWins:
    """The wins of one draw, with assistance or not."""

    def __init__(self, draw: int) -> None:
        self._draw = draw
        self._rules_code = pack_rules(Rules(draw))
        self.days: dict[str, str] = {}  # The line of each date's first win.
        self._on_time: set[str] = set()

    def add(self, record: Record) -> None:
        """The same cards and rules mark a day, however the player came by them."""
        date = record.daily
        if date is None and record.rules_code == self._rules_code:
            date = date_of_deal(record.deal_number, self._draw)
        if date and record.won:
            self.days.setdefault(date, record.line)
            # A game that runs over midnight belongs to the day when it began.
            if (record.began_on or _earliest_date(record.began_at_ms)) <= date:
                self._on_time.add(date)

    def streak(self, today: str) -> int:
        """Days in a row, each won on its own date. Today's deal may be still to come."""
        last = today if today in self._on_time else days_after(today, -1)
        while days_after(last, 1) in self._on_time:  # The player has flown west, say.
            last = days_after(last, 1)
        length = 0
        while days_after(last, -length) in self._on_time:
            length += 1
        return length

    def is_on_time(self, date: str) -> bool:
        return date in self._on_time

    def medal_earned_by(self, date: str, win: Record) -> "str | None":
        """The medal that this win of a date's deal completed, if any."""
        firsts = sorted([self.days[day] for day in days_of(date[:7]) if day in self.days])
        for medal, needed in medals(date[:7]):
            if len(firsts) >= needed and id_in(firsts[needed - 1]) == win.game_id:
                return medal
        return None


def _earliest_date(time_ms: int) -> str:
    """Earlier releases noted no local date, so a day lasts for as long as it does anywhere."""
    return days_after("1970-01-01", min((time_ms // 3_600_000 + _LAST_ZONE_HOURS) // 24, 10**6))


def days_of(month: str) -> "list[str]":
    """The dates in a month, which is YYYY-MM."""
    dates = [days_after(month + "-01", day) for day in range(31)]
    return [date for date in dates if date.startswith(month)]


def medals(month: str) -> "list[tuple[str, int]]":
    """Each medal of a month, and the days won that earn it."""
    return [("bronze", _BRONZE_DAYS), ("silver", _SILVER_DAYS), ("gold", len(days_of(month)))]


def finding_daily_wins(statistics: "Statistics", draw: int) -> "Work[DailyWins]":
    wins = DailyWins(draw)
    codes = {code for scoring in SCORING_NAMES for code in rules_codes(draw, scoring)}
    yield from statistics.visiting(lambda line: wins.add(Record(line)), codes)
    return wins

"""The daily deal: winnable, and the same for everyone on a date.

Each day has a run of candidate deal numbers, and a character in daily_picks.py says which one was
proved winnable. Players' calendars depend on both, so neither may ever change.
"""

from ..data.daily_picks import PICKS
from ..errors import BadInputError, quoted
from .dates import days_after, days_between

FIRST_DAY = "2026-01-01"
DAYS = 3652  # To the end of 2035. After that the same deals come round again.


def daily_deal(date: str, draw: int) -> int:
    """The number of the deal for a date, "YYYY-MM-DD". It can be won under Rules(draw=draw)."""
    if type(draw) is not int or draw not in PICKS:
        raise BadInputError("Draw must be 1 or 3, not {text}.", text=quoted(draw))
    day = days_between(FIRST_DAY, date)
    if day < 0:
        raise BadInputError(
            "There is no daily deal for {date}: they begin on {first}.", date=date, first=FIRST_DAY
        )
    return deal_of_day(day % DAYS, draw)


def deal_of_day(day: int, draw: int) -> int:
    """`day` counts from 0, which is FIRST_DAY, and is less than DAYS."""
    return 1_000_000 * draw + 100 * day + int(PICKS[draw][day], 36)


def date_of_deal(number: "int | None", draw: int) -> "str | None":
    """The first date whose deal has this number, if any has."""
    day = ((number or 0) - 1_000_000 * draw) // 100
    is_daily = 0 <= day < DAYS and deal_of_day(day, draw) == number
    return days_after(FIRST_DAY, day) if is_daily else None


def latest_date(now_ms: int) -> str:
    """The date where it is latest, at UTC+14: a friend there may have sent its deal."""
    return days_after("1970-01-01", (now_ms // 3_600_000 + 14) // 24)

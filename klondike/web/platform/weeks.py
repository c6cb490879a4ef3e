"""The day on which the player's week starts."""

from .browser import attempt, host

# For Firefox, which long had no week in `Intl.Locale`: the regions that do not start on Monday.
_REGIONS_BY_FIRST_DAY = {
    5: "MV",
    6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    7: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO "
    "MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


def first_weekday() -> int:
    """From 0 for Monday."""
    locale = attempt(host, "regionalLocale").value
    if locale is None:
        return 0
    week = attempt(locale, "getWeekInfo").value or getattr(locale, "weekInfo", None)
    if week:
        return int(week.firstDay) - 1
    days = [
        day for day, regions in _REGIONS_BY_FIRST_DAY.items() if locale.region in regions.split()
    ]
    return days[0] - 1 if days else 0

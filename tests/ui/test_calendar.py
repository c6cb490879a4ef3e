import calendar

from klondike.ui.calendar import long_date, month_cells, shifted


def test_every_month_for_a_century_starts_on_its_weekday():
    for months in range(1200):
        year, month = shifted(2026, 1, months)
        blanks, days = calendar.monthrange(year, month)
        cells = month_cells(year, month)
        assert (cells.count(None), cells[-1]) == (blanks, f"{year}-{month:02}-{days}")


def test_dates_are_spelled_out():
    assert long_date("2026-03-09") == "9 March 2026"

from klondike.formats.daily import DAYS, daily_deal, date_of_deal
from klondike.formats.daily_wins import finding_daily_wins
from klondike.formats.dates import days_after, days_between
from klondike.formats.records import read_record
from klondike.solver.steps import run
from tests.records import game, holding

DAY = 86_400_000


MARCH = days_between("1970-01-01", "2026-02-28")


def win(day, on=None, result="w", rules="10ys", hour=12):
    """An earlier release's win of the deal of a day in March that came by the deal's number."""
    ended = (MARCH + (on or day)) * DAY + hour * 3_600_000
    deal = daily_deal(f"2026-03-{day:02}", int(rules[0]))
    return game(f"g{day}x{ended}", ended, result, rules, "3600 99 99", deal)


def begun_on(day, record):
    return read_record(record.line.replace(" 0 - u 0 -", f" 0 2026-03-{day:02} - 0 -"))


def wins_of(*records, draw=1):
    return run(finding_daily_wins(holding(*records), draw))


def test_a_deals_number_gives_its_date():
    for day in (0, 1, 500, DAYS - 1):
        date = days_after("2026-01-01", day)
        assert date_of_deal(daily_deal(date, 3), 3) == date
        assert date_of_deal(daily_deal(date, 3) + 1, 3) is None
        assert date_of_deal(daily_deal(date, 3), 1) is None
    assert [date_of_deal(number, 1) for number in (None, 7, 10**19)] == [None] * 3


def test_the_same_cards_and_rules_mark_the_day():
    records = [
        *(win(1), win(2, result="wa"), win(3, result="l"), win(4, rules="10yw")),
        *(win(5, rules="30ys"), game("marked", DAY, "w", daily="2036-01-01")),
    ]
    assert set(wins_of(*records).days) == {"2026-03-01", "2026-03-02", "2036-01-01"}
    assert set(wins_of(*records, draw=3).days) == {"2026-03-05"}


def test_a_streak_lasts_until_a_whole_day_is_missed():
    wins = wins_of(win(1), win(3), win(4), win(5))
    assert [wins.streak(f"2026-03-0{day}") for day in (4, 5, 6, 7)] == [3, 3, 3, 0]


def test_a_past_day_won_later_marks_the_calendar_but_mends_no_streak():
    wins = wins_of(win(1), win(2, on=3), win(3))
    assert (len(wins.days), wins.streak("2026-03-03")) == (3, 1)


def test_a_game_that_runs_over_midnight_keeps_the_streak():
    assert wins_of(win(1), win(2, on=3, hour=0), win(3)).streak("2026-03-03") == 3


def test_the_date_that_was_noted_decides_whatever_the_time():
    wins = wins_of(begun_on(1, win(1, on=3)), begun_on(3, win(2, on=2)))
    assert (wins.is_on_time("2026-03-01"), wins.is_on_time("2026-03-02")) == (True, False)


def test_an_earlier_releases_wins_on_new_york_evenings_are_a_streak_anywhere():
    wins = wins_of(*[win(day, on=day + 1, hour=2) for day in range(1, 10)])
    assert [wins.streak(today) for today in ("2026-03-09", "2026-03-10")] == [9, 9]

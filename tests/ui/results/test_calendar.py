from functools import cache

import pytest

from klondike import Deal, Game, Rules
from klondike.formats.daily import daily_deal
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run
from klondike.ui.events import DialogOpened
from tests.records import game, holding, in_turn
from tests.ui.fakes import NOON_MS
from tests.ui.results.desk import visit, with_results

TODAY = "2026-12-26"
DEAL = daily_deal(TODAY, 1)
DAY_MS = 86_400_000


@cache
def winning_moves():
    return run(solving(Game(DEAL).position, Rules(), 100_000)).moves


def won_on_their_days(days):
    return [
        game(f"g{day}", NOON_MS - (26 - day) * DAY_MS, "w", daily=f"2026-12-{day:02}")
        for day in days
    ]


def visit_after(days, address=""):
    tab = visit()
    holding(*won_on_their_days(days), tab=tab)
    return with_results(tab.go_to(address))


def month_of(tab):
    return tab.run("daily").month.last["show_month"]


@pytest.mark.parametrize(
    ("address", "date", "draw"),
    [
        ("daily=today", TODAY, 1),
        ("daily=2026-03-04&draw=3", "2026-03-04", 3),
        ("daily=2026-12-27", "2026-12-27", 1),  # It is that day already in Kiribati.
    ],
)
def test_an_address_opens_a_days_deal(address, date, draw):
    tab = visit(address)
    assert (tab.game.deal.number, tab.game.rules) == (daily_deal(date, draw), Rules(draw))
    assert (tab.save.daily, tab.stage.mode.is_own, tab.notice_text()) == (date, True, "")


@pytest.mark.parametrize(
    ("date", "cause"), [("2026-12-28", "not out yet"), ("2025-12-31", "they begin on")]
)
def test_a_date_without_a_deal_is_reported_and_ignored(date, cause):
    tab = visit("deal=5").playing("d").go_to("daily=" + date)
    assert cause in tab.notice_text()
    assert (tab.game.deal.number, tab.stage.mode.is_own) == (5, True)


def test_a_daily_deal_that_was_begun_is_resumed():
    tab = visit("daily=today").playing("d").begin(5).go_to("daily=" + TODAY)
    assert (tab.game.moves, "already begun" in tab.notice_text()) == (["d"], True)
    tab.run("daily").calendar.play_today()
    assert tab.game.moves == ["d"]


@pytest.mark.parametrize("deal", [DEAL, Deal.from_cards(Deal.numbered(DEAL).cards())], ids=type)
def test_the_same_cards_and_rules_mark_the_day(deal):
    tab = visit()
    assert not tab.begin(deal, Rules(scoring="windows")).save.daily
    tab.begin(deal).playing(winning_moves())
    assert [day.date for day in month_of(tab).days if day.is_won] == [TODAY]


def test_a_calendar_that_is_left_open_over_midnight_follows_the_date():
    tab = visit().run("daily")
    tab.browser.time_ms += DAY_MS
    tab.calendar.play_today()
    assert tab.save.daily == "2026-12-27"
    days = tab.wait(1).month.last["show_month"].days
    assert [day.date for day in days if day.is_today] == ["2026-12-27"]


def test_the_calendar_runs_from_the_first_month_to_this_one():
    tab = visit()
    month = month_of(tab)
    assert (month.has_later, month.blanks, len(month.days)) == (False, 1, 31)
    assert [day.is_open for day in month.days[25:27]] == [True, False]
    seen = []
    for step in [1] + [-1] * 12:
        tab.calendar.turn(step)
        seen.append(tab.month.last["show_month"].days[-1].date[5:])
    assert (seen[0], seen[1], seen[-3:]) == ("12-31", "11-30", ["02-28", "01-31", "01-31"])


def test_a_win_extends_the_streak_earns_a_medal_and_can_be_shared():
    tab = visit_after([*range(1, 8), 24, 25], "daily=today")
    month = month_of(tab)
    assert (month.streak, month.can_share) == ("Daily streak: 2 days", False)
    assert month.medals[0] == ("bronze", "Bronze medal", "9 of 10", False)
    tab.playing(winning_moves())
    assert tab.won.last["show_specials"][-2:] == [
        "Bronze medal · 2026-12-01",
        "Daily streak: 3 days",
    ]
    assert [medal[2:] for medal in month_of(tab).medals] == [
        *(("10 of 10", True), ("10 of 20", False), ("10 of 31", False))
    ]
    for share in (tab.calendar.share_win, tab.calendar.share_today):
        share()
        assert tab.month.last.pop("show_result").split("\n") == [
            "Klondike · Daily deal, 2026-12-26 · Draw 1",
            f"Won · {tab.game.cursor} moves · 0:00",
            "Daily streak: 3 days",
            "https://example.org/?daily=2026-12-26&draw=1",
        ]
    again = tab.run("restart").playing(winning_moves()).won.last["show_specials"]
    assert not any("medal" in sentence for sentence in again)


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_a_result_that_is_slow_to_find_gives_way_to_a_later_dialog(is_overtaken):
    tab = visit("daily=today")
    holding(*in_turn("l " * 3000), tab=tab)
    tab.playing(winning_moves()).wait(0).calendar.share_win()
    assert "show_result" not in tab.month.calls
    if is_overtaken:
        tab.events.emit(DialogOpened())
    assert ("show_result" in tab.wait(0).month.calls) != is_overtaken


def test_a_past_day_earns_a_medal_but_no_streak():
    tab = visit_after(range(17, 26))
    tab.browser.time_ms += 30 * DAY_MS
    found = tab.run("daily:" + TODAY).playing(winning_moves()).won.last["show_specials"]
    assert found[-1] == "Bronze medal · 2026-12-01"
    assert month_of(tab).streak == "Daily streak: 0 days"


def test_a_daily_that_is_paused_over_midnight_keeps_the_streak():
    tab = visit_after(range(16, 26))
    tab.browser.time_ms = NOON_MS + 710 * 60_000
    tab.run("daily:today").playing(winning_moves()[:5]).run("pause")
    tab.browser.time_ms += 15 * 60_000
    tab.run("resume").playing(winning_moves()[5:])
    assert month_of(tab).streak == "Daily streak: 11 days"


@pytest.mark.parametrize("zone_hours", [0, 9, -10])
def test_a_win_on_a_new_york_evening_is_on_time_wherever_it_is_looked_at(zone_hours):
    tab = visit_after(range(18, 26))
    tab.browser.zone_hours, tab.browser.time_ms = -5, NOON_MS + 810 * 60_000
    tab.run("daily:today").playing(winning_moves())
    tab.browser.zone_hours = zone_hours
    assert month_of(tab.reloaded()).streak == "Daily streak: 9 days"


def test_an_open_calendar_shows_another_tabs_win():
    tab = visit("deal=5").run("daily")
    tab.beside("daily=today").playing(winning_moves())
    tab.later.ledger.follow_store()
    assert tab.month.last["show_month"].can_share

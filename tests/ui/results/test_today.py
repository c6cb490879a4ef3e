"""What the win screen offers of today's deals and puzzle."""

from klondike import Rules
from klondike.formats.progress import SOLVED
from klondike.ui.results.daily import DailyDealer
from klondike.ui.results.today import TodaysOffers, add_todays_deals
from tests.ui.results.desk import statistics_of, visit, win

TODAY = "2026-12-26"
ALL = ["todays-deal:1", "todays-deal:3", "puzzles:today"]


def offering():
    tab = visit()
    tab.offers = [[]]
    parts = (tab.later.progress, tab.stage, tab.events, tab.clock)
    TodaysOffers(tab.offers.append, statistics_of(tab), *parts)
    dealer = DailyDealer(tab.session, tab.stage, tab.visit.offer_the_start, tab.events, tab.clock)
    add_todays_deals(tab.commands, dealer, tab.clock)
    return tab


def test_a_win_offers_all_three_and_one_press_deals():
    tab = win(offering()).wait(9)
    assert tab.offers[-1] == ALL
    tab.run("todays-deal:3")
    assert (tab.save.daily, tab.game.rules, tab.offers[-1]) == (TODAY, Rules(3), [])


def test_what_was_won_or_solved_today_is_not_offered_until_tomorrow():
    tab = offering()
    tab.later.progress.note(SOLVED, TODAY)
    assert win(tab, daily=TODAY).wait(9).offers[-1] == ["todays-deal:3"]
    tab.browser.time_ms += 86_400_000
    assert tab.wait(20).offers[-1] == ALL


def test_a_daily_deal_that_was_begun_is_resumed():
    tab = offering().run("todays-deal:1").playing("d")
    assert win(tab).wait(9).offers[-1] == ALL
    assert tab.run("todays-deal:1").wait(1).game.transcript() == "d"

"""A search for a deal must not snatch away a game that the player has turned back to."""

import pytest

from klondike import Rules
from tests.ui.tabs import Tab


@pytest.mark.parametrize(
    "change_of_mind",
    [lambda tab: tab.run("pause"), lambda tab: tab.run("pause").run("resume")],
)
def test_a_pause_calls_off_the_search_for_a_deal(change_of_mind):
    tab = Tab("deal=1").playing("d")
    tab.later.dealer.deal(Rules(), "winnable")
    assert "Finding" in tab.notice_text()
    assert (change_of_mind(tab).work().game.deal.number, tab.notice_text()) == (1, "")


def test_a_winnable_deal_can_be_asked_for_during_a_pause():
    tab = Tab("deal=1").playing("d").run("pause")
    tab.later.dealer.deal(Rules(), "winnable")
    tab.session.set_difficulty("easy")
    tab.thread.work(until=lambda: tab.game.deal.number != 1)
    assert tab.game.deal.number != 1

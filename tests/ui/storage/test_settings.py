import json

import pytest

from klondike import Rules
from tests.games import fixture
from tests.ui import fakes
from tests.ui.hosts import Host
from tests.ui.tabs import Tab

KEY = "klondike::settings"


def tab_with(text, address=""):
    browser = fakes.Browser()
    browser.area.set(KEY, text)
    return Tab(address, browser)


def test_format_1_opens_whole():
    text = fixture("settings-1.json")
    stored = json.loads(text)
    del stored["format"], stored["winnable"]
    tab = tab_with(text)
    tab.settings.change({})
    assert tab.reloaded().settings.values.items() >= (stored | {"difficulty": "winnable"}).items()


def test_format_2_opens_whole():
    text = fixture("settings-2.json")
    values = tab_with(text, "theme=wine").settings.values
    assert (values | {"format": 2, "overruled": [["theme", "wine"]]}).items() >= json.loads(
        text
    ).items()


def test_two_tabs_keep_and_follow_each_others_changes():
    first = Tab()
    second = first.beside()
    first.settings.change({"theme": "night"})
    assert second.settings.own_values()["theme"] == "night"
    second.settings.change({"sound": True})
    first.follow_other_tabs()
    assert [(tab.page.look["theme"], tab.settings["sound"]) for tab in (first, second)] == [
        ("night", True)
    ] * 2


@pytest.mark.parametrize("text", ["{", '{"format": 1, "draw": true}', '{"format": 1, "theme": []}'])
def test_damaged_settings_are_set_aside(text):
    tab = tab_with(text)
    tab.settings.change({"sound": True})
    assert "damaged" in tab.notice_text()
    assert tab.store.get("aside:settings") == text


def test_newer_settings_are_never_overwritten():
    tab = tab_with('{"format": 3}')
    tab.settings.change({"sound": True})
    assert (tab.settings["sound"], tab.browser.area.get(KEY)) == (True, '{"format": 3}')


def test_a_choice_that_cannot_be_stored_applies_and_the_player_is_told():
    tab = Tab()
    tab.browser.area.fill()
    tab.settings.change({"theme": "wine"})
    assert tab.page.look["theme"] == "wine"
    assert "choice cannot be saved" in tab.notice_text()


@pytest.mark.parametrize("framed", [False, True])
def test_the_players_choice_outranks_the_address_for_good(framed):
    tab = Tab("theme=night&table=123456&back=plum", framed=framed)
    assert tab.settings.own_values()["theme"] == "green"
    tab.settings.change({"theme": "wine"})
    look = tab.reloaded().page.look
    assert (look["theme"], look.get("table"), look["back"]) == ("wine", None, "plum")
    assert tab.go_to("theme=blue").page.look["theme"] == "blue"


def test_the_owners_defaults_lie_under_the_players_choices():
    owners = "theme=night&scoring=vegas&draw=3"
    tab = Tab(owners=owners)
    assert (tab.page.look["theme"], tab.game.rules) == ("night", Rules(3, scoring="vegas"))
    tab.settings.change({"theme": "green"})
    assert tab.reloaded(owners=owners).page.look["theme"] == "green"


def test_a_host_page_changes_only_the_look():
    tab = Tab("deal=1&draw=3&theme=night&back=plum", framed=True).begin(2)
    Host(tab).send("look", theme="wine", deck="x")
    assert (tab.page.look["theme"], tab.page.look["back"]) == ("wine", "navy")
    assert (tab.game.deal.number, tab.settings["draw"]) == (2, 3)
    assert "“deck” was ignored" in tab.notice_text()

"""Games survive reloads, tabs, links and slips. tests/ui/ has the decisions behind that."""

import json

from playwright.sync_api import expect

from klondike import Game, Rules
from tests.games import fixture


def test_a_reload_or_a_killed_tab_brings_back_position_history_clock_and_score(player, new_player):
    game = Game.from_transcript(1, Rules(), "AS-F AH-F d")
    player.open_game(game, elapsed_ms=754_000).play("d").press("Undo").reload()
    for back in (player, new_player(player.page.context).open()):
        assert back.shows(game.position)
        assert back.stat("score") == "30"
        assert back.stat("time") >= "12:34"
        expect(back.button("Redo")).to_be_enabled()


def test_all_that_the_first_release_stored_opens_whole(player):
    """The fixture is that release's localStorage after a win, a loss and a game in progress."""
    player.store(json.loads(fixture("storage-1.json"))).open()
    page = player.page
    assert player.shows(Game.from_transcript(7, Rules(3, scoring="vegas"), "d d").position)
    expect(page.locator("html")).to_have_attribute("data-theme", "wine")
    expect(player.button("Redo")).to_be_enabled()
    player.press("New game")
    for name in ("Draw 3", "Winnable"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()
    player.press("Close").choose("Unfinished games").press("Resume: Deal 2").choose("Statistics")
    expect(page.locator("#figures")).to_contain_text("Played")
    page.get_by_role("radio", name="Draw 1").check()
    page.get_by_role("combobox", name="Scoring").select_option("standard")
    expect(page.locator("#figures dd").first).to_have_text("2")
    expect(page.locator("#figures dd").nth(1)).to_have_text("1")


def test_a_reload_resumes_the_address_until_the_player_moves_on(player):
    assert player.open("?deal=1&draw=3").play("d AS-F").reload().stat("moves") == "2"
    assert "begun" not in player.notices.text_content()
    dealt = player.press("New game").press("Deal").table()
    assert player.reload().table() == dealt


def test_a_link_ends_this_tabs_game_but_not_another_tabs(player, new_player):
    player.open("?deal=1").play("AS-F").wait_for_menus()
    other = new_player(player.page.context).open("?deal=3").wait_for_menus()
    assert "put aside" not in other.notices.text_content()
    expect(player.open("?deal=2").notices).to_contain_text("put aside")
    player.choose("Unfinished games")
    assert player.press("Resume: Deal 1").table()["foundation-S"] == ["AS"]


def test_two_tabs_do_not_destroy_each_others_game(player, new_player):
    player.open("?deal=1").play("AS-F")
    other = new_player(player.page.context).open().wait_until_still()
    other.press("Undo").play("AH-F")
    assert player.reload().saved().game.moves == ["AS-F"]
    assert other.reload().saved().game.moves == ["AH-F"]


def test_a_pause_outlasts_a_reload(player):
    player.open("?deal=1").play("d").press("Pause").wait_for("paused").reload("paused")
    expect(player.card("AS")).to_be_hidden()


def test_the_last_releases_history_moves_to_the_archive_and_its_games_can_be_watched(new_player):
    player = new_player(reduced_motion="reduce", timezone_id="Europe/London")
    player.store(json.loads(fixture("storage-2.json"))).open()
    player.page.wait_for_function(
        "() => !/:(statistics[.]|result:)/.test(Object.keys(localStorage))"
    )
    # As when thirty later games have been left.
    player.page.evaluate("() => localStorage.removeItem('klondike::game:3fe3ff:400')")
    expect(player.reload().view.locator("[data-stat=score]")).to_have_text("−$94")
    player.choose("Statistics").page.get_by_role("combobox", name="Scoring").select_option(
        "standard"
    )
    expect(player.page.locator("#figures dd").first).to_have_text("4")
    player.press("Watch: Deal 2")
    expect(player.page.locator("#panel")).to_contain_text("One of your games")
    player.page.keyboard.press("Escape")
    player.choose("Unfinished games").page.get_by_role("button", name="Resume: Deal 2").click()
    assert player.saved().game.transcript() == "d d d"

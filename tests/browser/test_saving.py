"""Games survive reloads, tabs, links and slips."""

import pytest
from playwright.sync_api import expect

from klondike import Game, Rules


def test_a_reload_or_a_killed_tab_brings_back_position_history_clock_and_score(player, new_player):
    game = Game.from_transcript(1, Rules(), "AS-F AH-F d")
    player.open_game(game, elapsed_ms=754_000).play("d").press("Undo").reload()
    for back in (player, new_player(player.page.context).open()):
        assert back.shows(game.position)
        assert back.stat("score") == "30"
        assert back.stat("time") >= "12:34"
        expect(back.button("Redo")).to_be_enabled()


def test_a_reload_of_a_deals_address_resumes_it(player):
    assert player.open("?deal=1&draw=3").play("d AS-F").reload().stat("moves") == "2"


def test_a_reload_after_new_game_does_not_go_back_to_the_address(player):
    player.open("?deal=1").play("d").press("New game").press("Deal")
    dealt = player.table()
    assert player.reload().table() == dealt


def test_a_link_to_another_deal_keeps_the_game_in_progress(player):
    player.open("?deal=1").play("AS-F").open("?deal=2").choose("Unfinished games")
    assert player.press("Resume: Deal 1").table()["foundation-S"] == ["AS"]


@pytest.mark.parametrize("slip", ["Restart", "Deal"])
def test_a_slip_on_restart_or_new_game_can_be_taken_back(player, slip):
    before = player.open("?deal=1").play("AS-F d").table()
    assert player.press("New game").press(slip).stat("moves") == "0"
    assert player.press("Bring it back").table() == before
    assert player.reload().table() == before


def test_switching_the_rules_says_that_the_game_is_kept_and_remembers_them(player):
    page = player.open("?deal=1").play("AS-F").press("New game").page
    expect(page.get_by_text("will be kept")).to_be_visible()
    page.get_by_role("radio", name="Draw 3").check()
    page.get_by_text("Scoring and other rules").click()
    page.get_by_role("combobox", name="Scoring").select_option("vegas")
    page.get_by_label("Take cards back").uncheck()
    rules = Rules(draw=3, take_back=False, passes=3, scoring="vegas")
    assert player.press("Deal").saved().game.rules == rules
    assert player.open("?deal=9").saved().game.rules == rules


def test_two_tabs_do_not_destroy_each_others_game(player, new_player):
    player.open("?deal=1").play("AS-F")
    other = new_player(player.page.context).open().wait_until_still()
    other.press("Undo").play("AH-F")
    assert player.reload().saved().game.moves == ["AS-F"]
    assert other.reload().saved().game.moves == ["AH-F"]


@pytest.mark.parametrize(
    ("text", "words"), [('{"format": 1, "mov', "damaged"), ('{"format": 2}', "newer version")]
)
def test_an_unreadable_save_is_set_aside_with_a_message(player, text, words):
    player.store({"game:a1:x": text, "current": "game:a1:x"}).open()
    expect(player.notices).to_contain_text(words)
    assert text in player.play("d").press("New game").press("Deal").stored().values()

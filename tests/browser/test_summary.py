"""The chart of a game's chances, on the win screen and in the review."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.situations import nearly_won
from tests.browser.test_accessibility import faults
from tests.games import won_game


def test_a_win_shows_its_chart_which_the_review_takes_over(new_player):
    player = new_player(reduced_motion="reduce", **PHONE)
    player.open_game(nearly_won()).wait_for_menus().play(won_game().moves[-1:])
    steps = player.page.get_by_role("list", name="Chance of winning")
    expect(steps).to_contain_text("It ended at 100%.", timeout=120_000)
    expect(player.page.locator("#won #summary-picture")).to_be_in_viewport(ratio=1)
    expect(player.button("Next deal")).to_be_in_viewport(ratio=1)
    assert faults(player) == []
    player.press("Review")
    expect(player.page.locator("#panel #summary-picture")).to_be_visible()
    player.page.locator("#summary-picture").click()
    expect(player.page.locator("#panel-count")).to_have_text(re.compile("^(89|90)/179$"))
    player.page.locator("#panel-slider").fill("2")
    player.press("Play from here").play("AC-F")
    expect(player.page.locator("#panel-text")).to_contain_text("Your chance", timeout=120_000)
    expect(player.page.locator("#summary")).to_be_hidden()
    assert player.saved().game.won

"""The chart of a game's chances, on the win screen and in the review."""

import re

from playwright.sync_api import expect

from klondike import Game, Rules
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


def test_a_vegas_game_is_charted_and_rated_in_dollars(player):
    game = Game.from_transcript(1, Rules(scoring="vegas"), "AS-F AH-F")
    player.open_game(game).wait_for_menus().run("review")
    steps = player.page.get_by_role("list", name="Expected dollars back")
    expect(steps).to_contain_text("At the start, good play could expect $", timeout=120_000)
    expect(player.page.locator("#summary-chart small").last).to_have_text("$52")
    expect(player.page.locator("#summary-text")).to_contain_text("You got $10 back from your $52.")
    player.run("panel-close").run("play-again")
    expect(player.notices).to_contain_text("put aside")
    player.run("progress")
    expect(player.page.locator("#progress-you")).to_have_text("$10", timeout=60_000)
    expect(player.page.locator("#progress-league")).to_have_text("Draw 1 · Vegas · 1 pass")
    player.page.locator("#progress-draws").get_by_text("Draw 3").click()
    expect(player.page.locator("#progress-league")).to_have_text("Draw 3 · Vegas · 3 passes")

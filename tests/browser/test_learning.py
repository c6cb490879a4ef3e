from playwright.sync_api import expect

from klondike import Game
from klondike.data.lesson_positions import POSITIONS
from klondike.formats.journal import entry_for
from klondike.ui.learning.first_game import STEPS
from tests.browser.test_accessibility import faults
from tests.games import save_of


def tap_what_is_lit(player):
    box = player.wait_until_still().view.locator('[data-hint="source"]').bounding_box()
    player.page.mouse.click(box["x"] + box["width"] * 0.2, box["y"] + box["width"] * 0.1)


def test_a_newcomer_is_offered_the_first_game_and_wins_it(player):
    player.open().wait_for_menus()
    own = player.table()
    player.press("Learn to play")
    for _ in STEPS:
        tap_what_is_lit(player)
    panel = player.view.locator("#panel")
    while not panel.get_by_role("button", name="Finish").count():
        tap_what_is_lit(player.press("Hint"))
    player.press("Finish")
    expect(panel).to_contain_text("You won!")
    assert player.press("Back to my game").table() == own
    expect(player.reload().wait_for_menus().notices).to_be_empty()


def test_a_lesson_is_played_and_marked_as_done(player):
    player.open("?deal=1").wait_for_menus().choose("Lessons")
    player.view.get_by_role("button", name="Split a run").click()
    expect(player.view.locator("#lesson")).to_contain_text("scripted player")
    assert faults(player) == []
    player.press("Try it")
    assert faults(player) == []
    for index, position in enumerate(POSITIONS["split-run"]):
        expect(player.view.locator("#panel-title")).to_contain_text(f"{index + 1}/")
        player.play(position[3])
        expect(player.view.locator("#panel-text")).to_contain_text("Well played")
        player.view.locator("#panel .primary").click()
    expect(player.view.get_by_role("button", name="Split a run")).to_contain_text("Done")


def test_progress_sets_a_result_beside_the_hints(player):
    game = Game(1)
    game.play("d")
    player.store(dict([entry_for(save_of(game, played_at_ms=1_798_286_400_000))]))
    player.open("?deal=2").wait_for_menus().choose("Progress")
    expect(player.view.locator("#progress-you")).to_have_text("0 of 1", timeout=120_000)
    expect(player.view.locator("#progress-chart i")).to_have_count(2)
    assert faults(player) == []
    player.view.locator("#progress").get_by_label("Draw 3").click()
    expect(player.view.locator("#progress-status")).to_contain_text("Finish a game")

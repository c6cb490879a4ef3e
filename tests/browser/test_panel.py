"""The panel that the review, puzzles, lessons and Show me share."""

from playwright.sync_api import expect

from tests.browser.screens import QUICK_TO_REVIEW
from tests.ui.coached import book_game

# A desktop has no Back gesture, so the test makes the same request of each watcher.
KEEP_WATCHERS = """{
  window.watchers = [];
  window.CloseWatcher = class extends CloseWatcher {
    constructor() { super(); watchers.push(this); }
  };
}"""
BACK = "watchers.forEach((watcher) => watcher.requestClose())"


def test_back_closes_the_panel_but_escape_in_a_dialog_closes_only_the_dialog(player):
    player.page.add_init_script(KEEP_WATCHERS)
    player.open("?deal=1").wait_for_menus()
    panel = player.view.locator("#panel")
    for command in ("first-game", "puzzles:today"):
        player.run(command)
        expect(panel).to_be_visible()
        player.page.evaluate(BACK)
        expect(panel).to_be_hidden()
    player.run("puzzles:today").press("Puzzles").page.keyboard.press("Escape")
    expect(player.view.locator("#puzzles")).to_be_hidden()
    expect(panel).to_be_visible()


def test_a_german_review_in_a_small_frame_has_its_buttons_in_view(new_player):
    player = new_player(viewport={"width": 358, "height": 500}, reduced_motion="reduce")
    player.open_game(book_game(QUICK_TO_REVIEW), address="?lang=de").wait_for_menus().run("review")
    expect(player.view.locator("#panel-actions button:visible")).to_have_count(3, timeout=120_000)
    for button in player.view.locator("#panel-actions button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)

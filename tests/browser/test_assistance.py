"""The wiring of the hint, the solver's help and the review. tests/ui/ has their decisions."""

from playwright.sync_api import expect

from klondike import Game
from tests.browser.player import SMALL_PHONE
from tests.browser.situations import nearly_won
from tests.ui.coached import book_game

# The middle of the strip of a lit card that no other card covers, once nothing else is over it.
LIT_POINT = """() => {
  const lit = document.querySelector("[data-hint=source]");
  if (!lit) return null;
  const box = lit.getBoundingClientRect();
  const [x, y] = [box.x + box.width * 0.2, box.y + box.width * 0.1];
  return document.elementFromPoint(x, y).closest("#board") ? [x, y] : null;
}"""


def tap_what_is_lit(player):
    point = player.page.wait_for_function(LIT_POINT).json_value()
    player.page.touchscreen.tap(*point)


def test_on_a_phone_a_hint_is_followed_by_tapping_what_lights_up(new_player):
    player = new_player(reduced_motion="reduce", **SMALL_PHONE).open("?deal=1")
    page = player.press("Hint").page
    expect(page.locator("[data-hint=source]")).to_have_attribute("data-card", "AH")
    expect(page.locator("[data-hint=target]")).to_have_attribute("data-pile", "foundation-H")
    expect(player.notices).to_contain_text("Move the A♥ up to its foundation.")
    tap_what_is_lit(player)
    expect(page.locator("[data-hint], .notice")).to_have_count(0)
    assert player.shows(Game(1).branch(["AH-F"]).position)
    assert player.saved().assisted


def test_a_stuck_game_is_reviewed_tried_again_and_rewound_with_guidance(new_player):
    game = book_game(6_000_044)
    player = new_player(reduced_motion="reduce", **SMALL_PHONE).open_game(game)
    page, text = player.page, player.page.locator("#panel-text")
    expect(player.notices).to_contain_text("No useful moves")
    player.press("Review")
    expect(player.button("Rewind and win")).to_have_attribute("aria-disabled", "false")
    expect(text).to_contain_text("shuffles of the unseen cards")
    expect(page.locator("#panel-marks .mistake")).to_be_visible()
    index = int(page.get_by_role("slider").input_value())
    assert player.shows(game.position_at(index))

    player.press("Try it").play([game.move_at(index)])
    expect(page.locator("#panel-title")).to_have_text("Not quite")
    assert player.saved().game.moves == game.moves

    player.press("Back to the review").press("Rewind and win")
    expect(page.locator("[data-hint=source]")).to_be_visible()
    rewound = player.saved().game.cursor
    for _ in range(4):
        tap_what_is_lit(player)
    assert (rewound, player.saved().game.cursor) == (index, index + 4)


def test_show_me_plays_on_to_an_assisted_win(player):
    player.open_game(nearly_won(3)).choose("Can I still win?")
    expect(player.notices).to_contain_text("Yes")
    player.press("Show me")
    expect(player.view.locator('[data-in^="foundation"]')).to_have_count(52)
    player.press("Take over").wait_for("won")
    expect(player.page.locator("#marks")).to_contain_text("Assisted")

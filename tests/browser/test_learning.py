from playwright.sync_api import expect

from klondike.data.lesson_positions import POSITIONS
from tests.browser.test_accessibility import faults
from tests.ui.coach.test_first_game import finish_by_hints, follow_the_light, in_first_game


def tap_what_is_lit(player):
    box = player.wait_until_still().view.locator('[data-hint="source"]').bounding_box()
    player.page.mouse.click(box["x"] + box["width"] * 0.2, box["y"] + box["width"] * 0.1)


def test_a_newcomer_is_offered_the_first_game_and_goes_on_after_a_reload_to_win_it(player):
    player.open().wait_for_menus().press("Learn to play")
    for _ in range(2):
        tap_what_is_lit(player)
    assert player.stored()["first-game"] == "AS-F 2S-F"
    tab = in_first_game()
    follow_the_light(tab)
    finish_by_hints(tab, "Finish")
    player.store({"first-game": " ".join(tab.table.game.moves)}).open().wait_for_menus()
    player.press("Go on").press("Finish")
    expect(player.view.locator("#panel")).to_contain_text("You won!")
    player.press("Play an easy deal")
    expect(player.view.locator("#marks")).to_contain_text("Easy")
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
        player.press("Next" if index + 1 < len(POSITIONS["split-run"]) else "Lessons")
    expect(player.view.get_by_role("button", name="Split a run")).to_contain_text("Done")


def test_a_vegas_lesson_is_chosen_and_shows_the_money_and_the_pass(player):
    player.open("?deal=1").wait_for_menus().choose("Lessons")
    player.view.get_by_label("Limited passes", exact=True).check()
    expect(player.view.locator("#lessons-list")).not_to_contain_text("Do not rush cards up")
    assert faults(player) == []
    player.view.get_by_role("button", name="Look ahead in the stock").click()
    expect(player.view.locator("#lesson-worths")).to_contain_text("3 passes: from $")
    player.press("Try it")
    expect(player.view.locator("#score")).to_contain_text("$")
    expect(player.view.locator("#score")).to_be_visible()
    expect(player.view.locator("#pass")).to_be_visible()
    expect(player.view.locator("#panel-stock p:visible")).to_contain_text("Tap a card")
    player.run("lessons:dig-waste").press("Try it")
    expect(player.view.locator("#panel-stock p:visible")).to_have_text("The stock, in order.")


def test_progress_rates_a_game(player):
    player.open("?deal=1").play("d").open("?deal=2").wait_for_menus().choose("Progress")
    expect(player.view.locator("#progress-you")).to_have_text("0 of 1", timeout=120_000)
    expect(player.view.locator("#progress-chart i")).to_have_count(1, timeout=120_000)
    assert faults(player) == []
    player.view.locator("#progress").get_by_label("Draw 3").click()
    expect(player.view.locator("#progress-status")).to_contain_text("Finish a random deal")

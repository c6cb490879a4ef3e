"""Settings, New game and links."""

import re

from playwright.sync_api import expect

from klondike import Game, Rules
from tests.browser.player import PHONE
from tests.browser.situations import nearly_won
from tests.games import won_game


def test_settings_take_effect_at_once_and_outlast_the_address(player):
    page = player.open("?deal=1&theme=night").choose("Settings").page
    for name in ("Wine", "Crimson"):
        page.get_by_role("radio", name=name).check()
    page.get_by_label("Show the clock").uncheck()
    page.get_by_label("Safe cards").check()
    expect(player.card("AS")).to_have_attribute("data-in", "foundation-S")
    page.add_init_script(
        """document.onreadystatechange = () => {
          window.first ??= { ...document.documentElement.dataset };
        };"""
    )
    player.reload()
    for look in (page.evaluate("first"), page.evaluate("({...document.documentElement.dataset})")):
        assert (look["theme"], look["back"]) == ("wine", "crimson")
    expect(page.locator("#time")).to_be_hidden()
    assert player.press("Undo").shows(Game(1).position)


def test_switching_the_rules_says_that_the_game_is_kept_and_remembers_them(player):
    page = player.open("?deal=1").play("AS-F").press("New game").page
    expect(page.get_by_text("will be kept")).to_be_visible()
    page.get_by_role("radio", name="Draw 3").check()
    page.get_by_text("Scoring and other rules").click()
    page.get_by_role("combobox", name="Scoring").select_option("vegas")
    page.get_by_label("Take cards back").uncheck()
    rules = Rules(draw=3, take_back=False, passes=3, scoring="vegas")
    game = player.press("Restart").saved().game
    assert (game.deal.number, game.rules) == (1, rules)
    assert player.open("?deal=9").saved().game.rules == rules


def test_a_winnable_deal_is_found_graded_and_remembered(player):
    page = player.open("?deal=1").press("New game").page
    page.get_by_role("radio", name="Winnable").check()
    player.press("Deal")
    expect(page.locator("#marks")).to_contain_text(re.compile("Easy|Medium|Hard"))
    player.reload().press("New game")
    expect(page.get_by_role("radio", name="Winnable")).to_be_checked()


def test_an_address_deals_its_grade(player):
    assert player.open("?difficulty=hard&draw=3").page.text_content("#marks") == "Hard · Draw 3"
    assert player.play("d").reload().page.text_content("#marks") == "Hard · Draw 3"
    assert player.stat("moves") == "1"


def test_a_pasted_deal_is_played_though_its_box_is_folded_and_a_bad_one_is_refused(player):
    page = player.open("?deal=1").play("d").choose("Enter or paste a deal").page
    page.get_by_label("A deal number").fill("".join(f"{n:02}1" for n in range(1, 14)))
    expect(player.press("Deal").page.locator("#own-deal-error")).to_contain_text("13")
    page.get_by_label("A deal number").fill(" 123456\n")
    page.locator("#own-deal summary").click()
    assert player.press("Deal").reload().shows(Game(123456).position)


def test_a_paste_too_large_for_the_interpreter_is_refused_by_its_size(player):
    page = player.open("?deal=1").choose("Enter or paste a deal").page
    page.get_by_label("A deal number").evaluate("box => { box.value = '5 '.repeat(3e6); }")
    expect(player.press("Deal").page.locator("#own-deal-error")).to_contain_text("too long")


def test_a_shared_deal_opens_with_its_rules(new_player):
    sender = new_player(permissions=["clipboard-read", "clipboard-write"])
    sender.open("?deal=7&draw=3&scoring=vegas").choose("Share").press("Copy the deal’s link")
    expect(sender.page.locator("#share-result")).to_have_text("Link copied.")
    receiver = new_player()
    receiver.page.goto(sender.page.evaluate("navigator.clipboard.readText()"))
    game = receiver.wait_for("playing").saved().game
    assert (game.deal.number, game.rules) == (7, Rules(draw=3, scoring="vegas"))


def test_a_shared_game_is_watched_left_by_back_and_taken_over(player, new_player):
    sender = new_player(reduced_motion="reduce").open("?deal=1").play("AS-F AH-F d").choose("Share")
    expect(sender.page.locator("#share")).to_be_visible()
    link = sender.page.locator("#game-link").input_value()
    page = player.open().play("d").wait_for_menus().page
    page.goto(link)
    expect(player.press("Play").page.locator("#panel-count")).to_have_text("3/3")
    assert player.table() == sender.table()
    page.mouse.click(30, 400)
    assert player.saved().game.moves == ["d"]
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    page.go_forward()
    player.press("Step").press("Take over").reload()
    assert player.saved().game.moves == ["AS-F"]


def test_a_link_too_large_for_the_interpreter_is_refused_by_its_size(player):
    player.open("?deal=1").wait_for_menus().page.evaluate(
        "location.hash = 'game=' + '1'.repeat(2e6)"
    )
    expect(player.notices).to_contain_text("too long")


def test_the_choices_for_hand_and_eye_come_first_on_a_phone_and_are_kept(new_player):
    player = new_player(**PHONE, reduced_motion="reduce").open("?deal=1").choose("Settings")
    page = player.page
    expect(page.get_by_role("switch", name="Remember the stock")).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="At the bottom").check()
    page.get_by_role("radio", name="Pick and place").check()
    page.get_by_role("switch", name="Large size").check()
    look = player.reload().page.evaluate("({...document.documentElement.dataset})")
    assert (look["stockAt"], look["input"], look["size"]) == ("bottom", "pick", "large")
    expect(player.choose("Settings").page.get_by_label("Large size")).to_be_checked()
    page.evaluate("Storage.prototype.setItem = () => { throw new DOMException(); }; 0")
    page.get_by_label("Large size").uncheck()
    expect(page.locator("#settings")).to_contain_text("cannot be saved")


def test_the_menu_fills_the_screen_and_the_win_screen_leads_to_todays_deal(player):
    page = player.open_game(nearly_won()).choose("Full screen").page
    expect(page.locator(":fullscreen")).to_have_count(1)
    expect(player.choose("Full screen").page.locator(":fullscreen")).to_have_count(0)
    player.play(won_game().moves[-1:]).wait_for("won")
    page.get_by_role("button", name="Daily deal Draw 3").click()
    expect(page.locator("#marks")).to_contain_text("Daily")
    assert player.saved().game.rules == Rules(3)

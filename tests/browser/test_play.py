"""Playing with a mouse, a finger and a pen."""

import re

import pytest
from playwright.sync_api import expect

from klondike import Game, Rules
from klondike.cards import DECK
from klondike.text.cards import card_name
from tests.browser.player import PHONE
from tests.browser.situations import LONG_RUN, all_face_up, longest_column, nearly_won
from tests.games import won_game


@pytest.mark.parametrize("draw", [1, 3])
def test_a_game_is_won_with_the_mouse(player, draw):
    game = won_game(draw)
    player.open(f"?deal={game.deal.number}&draw={draw}").play(game.moves).wait_for("won")
    expect(player.page.get_by_role("dialog", name="You won!")).to_be_visible()
    assert player.stat("score") == "625"
    assert player.shows(game.position)


def test_the_page_opens_on_a_dealt_game_with_no_dialog(player):
    player.open().wait_for_menus()
    assert sorted(player.table()) == [f"column-{n}" for n in range(1, 8)]
    assert player.page.locator(".card").count() == 52
    assert player.page.locator("dialog[open]").count() == 0


def test_a_run_is_dragged_by_touch_with_its_targets_lit(new_player):
    player = new_player(reduced_motion="reduce", **PHONE).open_game(longest_column())
    player.touch("touchStart", player.grip("KS"))
    player.touch("touchMove", player.spot("column-3"))
    player.touch("touchMove", player.spot("column-1"))
    expect(player.page.locator(".held")).to_have_count(13)
    expect(player.page.locator(".target")).to_have_attribute("data-pile", "column-1")
    player.touch("touchEnd")
    expect(player.card("KS")).to_have_attribute("data-in", "column-1")
    assert player.table()["column-1"] == LONG_RUN


def test_a_pen_drags_too(player):
    player.open("?deal=1")
    devtools = player.page.context.new_cdp_session(player.page)
    start, end = player.grip("AS"), player.spot("foundation-C")
    for kind, (x, y) in (("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)):
        event = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        devtools.send("Input.dispatchMouseEvent", event | {"clickCount": 1})
    expect(player.card("AS")).to_have_attribute("data-in", "foundation-S")


@pytest.mark.parametrize("mishap", ["outside", "escape", "cancelled touch", "second finger"])
def test_an_interrupted_drag_goes_home(new_player, mishap):
    player = new_player(reduced_motion="reduce", has_touch=True).open("?deal=1")
    home = player.card("AS").bounding_box()
    start, target = player.grip("AS"), player.spot("foundation-S")
    if mishap in ("outside", "escape"):
        player.drag(start, target, release=False)
        expect(player.card("AS")).to_contain_class("held")
        if mishap == "outside":
            player.page.mouse.move(target[0], -5)
        else:
            player.page.keyboard.press("Escape")
        player.page.mouse.up()
    else:
        player.touch("touchStart", start)
        player.touch("touchMove", target)
        expect(player.card("AS")).to_contain_class("held")
        if mishap == "second finger":
            player.touch("touchStart", target, player.grip("AH"))
        player.touch("touchEnd" if mishap == "second finger" else "touchCancel")
    expect(player.card("AS")).not_to_contain_class("held")
    assert (player.card("AS").bounding_box(), player.stat("moves")) == (home, "0")


def test_a_double_click_makes_one_move(player):
    player.open_game(all_face_up())
    top = [cards[-1] for pile, cards in player.table().items() if pile.startswith("column")]
    player.page.mouse.dblclick(*player.grip(min(top, key=DECK.index)))
    assert player.stat("moves") == str(all_face_up().cursor + 1)


def test_a_card_with_no_place_shakes(new_player):
    player = new_player().open("?deal=1").wait_until_still()
    player.page.evaluate("addEventListener('animationstart', e => window[e.animationName] = 1)")
    player.tap("QH")
    player.page.wait_for_function("() => window.shake")
    expect(player.notices).to_contain_text("That card has nowhere to go.")
    assert player.stat("moves") == "0"


def test_fast_taps_count_once_each_during_animations_and_do_not_zoom(new_player):
    player = new_player(**PHONE).with_settings(speed="slow").open("?deal=1")
    stock, undo = player.spot("stock"), player.button("Undo").bounding_box()
    for point in [stock] * 8 + [(undo["x"] + 20, undo["y"] + 20)] * 3:
        player.page.touchscreen.tap(*point)
    expect(player.page.locator("#moves")).to_have_text("5")
    assert player.table()["waste"] == list(Game(1).deal.stock[:5])
    assert player.page.evaluate("visualViewport.scale") == 1


def test_dealing_moving_and_flipping_are_animated(new_player):
    player = new_player()
    player.page.add_init_script(
        """window.seen = new Set();
        addEventListener("transitionrun", (event) => seen.add(event.propertyName));
        addEventListener("animationstart", (event) => seen.add(event.animationName));"""
    )
    is_seen = "() => seen.has('transform') && seen.has('flip')"
    player.open("?deal=1").page.wait_for_function("() => seen.has('flip')")
    player.wait_until_still().page.evaluate("seen.clear()")
    player.run("restart").page.wait_for_function(is_seen)
    player.wait_until_still().page.evaluate("seen.clear()")
    player.tap("AS")
    player.page.wait_for_function(is_seen)


def test_a_card_dims_under_a_finger_before_it_is_let_go(new_player):
    player = new_player(reduced_motion="reduce", **PHONE).open("?deal=1")
    expect(player.card("AS")).to_have_css("filter", "none")
    player.touch("touchStart", player.grip("AS"))
    expect(player.card("AS")).to_have_css("filter", "brightness(0.9)")
    player.touch("touchEnd")
    expect(player.card("AS")).to_have_css("filter", "none")


@pytest.mark.usefixtures("whole_browser")
def test_a_swipe_that_misses_the_cards_does_not_leave_the_page(new_player):
    player = new_player(viewport=PHONE["viewport"], has_touch=True).open("?deal=1")
    player.touch("touchStart", (20, 500))
    for x in range(60, 370, 40):
        player.touch("touchMove", (x, 500))
    player.touch("touchEnd")
    player.page.wait_for_timeout(1000)  # The browser would slide the page away first.
    assert player.page.url == player.url + "?deal=1"


def test_a_click_from_assistive_technology_plays_the_card(player):
    player.open("?deal=1").card("AS").dispatch_event("click")
    player.pile("stock").dispatch_event("click")
    assert player.saved().game.moves == ["AS-F", "d"]


def test_undoing_a_drawn_three_and_drawing_again_shows_the_same_three(player):
    first = player.open("?deal=1&draw=3").play("d").table()["waste"]
    assert "waste" not in player.press("Undo").table()
    assert player.play("d").table()["waste"] == first == ["4H", "AC", "4D"]


def test_undoing_everything_gives_the_deal(player):
    game = nearly_won(110)
    player.open_game(game).wait_for_menus()
    for _ in range(game.cursor):
        player.page.keyboard.press("Control+z")
    assert player.shows(game.position_at(0))
    assert (player.stat("score"), player.stat("moves")) == ("0", "0")
    assert player.press("Redo").shows(game.position_at(1))


def test_a_spent_vegas_stock_shows_that_no_passes_are_left(player):
    player.open_game(Game.from_transcript(1, Rules(scoring="vegas"), "d " * 23)).play("d d")
    expect(player.pile("stock").locator(".spent")).to_be_visible()
    expect(player.pile("stock").locator(".again")).to_be_hidden()
    assert (player.stat("moves"), player.stat("score")) == ("24", "−$52")


def test_pause_hides_the_cards_and_ignores_input(player):
    player.open("?deal=1").wait_for_menus().play("d")
    ace, stock = player.grip("AS"), player.spot("stock")
    player.press("Pause").wait_for("paused")
    expect(player.card("AS")).to_be_hidden()
    for point in (ace, stock):
        player.page.mouse.click(*point)
    for key in "du":
        player.page.keyboard.press(key)
    assert player.press("Resume").wait_for("playing").stat("moves") == "1"


def test_the_clock_starts_at_the_first_move_and_stops_in_a_hidden_tab(player):
    page = player.page
    page.clock.install()
    player.open("?deal=1").wait_for_menus()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    set_hidden = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.draw()
    page.clock.run_for(3000)
    page.evaluate(set_hidden, True)
    page.clock.run_for(60_000)
    page.evaluate(set_hidden, False)
    assert player.stat("time") == "0:03"


def test_the_figures_go_on_after_a_translator_has_rewritten_them(player):
    player.open("?deal=1").page.locator("#moves").evaluate(
        "(figure) => { figure.innerHTML = '<font><font>0</font></font>'; }"
    )
    assert player.play("d").stat("moves") == "1"
    assert player.play("d").stat("moves") == "2"


def test_no_face_down_card_is_named_anywhere_in_the_dom(player):
    game = Game.from_transcript(1, Rules(), "AS-F" + " d" * 25)
    game.seek(0)
    player.open_game(game).wait_for_menus()
    for _ in range(26):
        player.run("redo")
    expect(player.pile("stock")).to_have_attribute("aria-label", "Stock, 24 cards")
    markup = player.page.locator("#table").inner_html()
    showing = {card for cards in player.table().values() for card in cards}
    assert {
        card for card in DECK if f'"{card}"' in markup or card_name(card, True) in markup
    } == showing
    backs = player.page.locator(".card:not([data-card])")
    blank = (
        r'<div( (class|style|aria-hidden|data-lie)="[^"]*")+><div class="back"></div>'
        r'<svg class="face" viewBox="0 0 100 140" preserveAspectRatio="xMidYMin"'
        r' aria-hidden="true">'
        r'(<path class="(rank|suit|pip)( low)?" d=""></path>){6}</svg></div>'
    )
    assert backs.count() == len(DECK) - len(showing)
    for back in backs.evaluate_all("cards => cards.map((card) => card.outerHTML)"):
        assert re.fullmatch(blank, back)


def test_finish_is_offered_when_the_rest_is_a_formality(new_player):
    player = new_player().open_game(all_face_up())
    player.press("Finish")
    assert player.saved().game.won
    player.wait_for("won")
    assert player.press("Undo").wait_for("playing").shows(all_face_up().position)


def test_the_cascade_plays_and_any_tap_ends_it(new_player):
    player = new_player().open_game(nearly_won()).wait_for_menus().play(won_game().moves[-1:])
    player.page.wait_for_function(
        """() => document.querySelectorAll(".flown").length > 3 && document.querySelector("canvas")
            .getContext("2d").getImageData(600, 0, 500, 500).data.some(Boolean)"""
    )
    player.page.mouse.click(30, 400)
    expect(player.page.locator("canvas, .flown")).to_have_count(0)
    expect(player.button("Next deal")).to_be_visible()


def test_there_is_no_cascade_under_reduced_motion(player):
    player.open_game(nearly_won()).wait_for_menus().play(won_game().moves[-1:])
    expect(player.page.locator("#won")).to_be_focused()
    assert player.page.locator("canvas").count() == 0
    player.page.keyboard.press("Enter")
    assert player.saved().game.won
    assert player.press("Next deal").wait_for("playing").stat("moves") == "0"
    expect(player.pile("stock")).to_be_focused()


def test_the_remembered_stock_loads_when_switched_on_and_draws_to_a_card(new_player):
    player = new_player(reduced_motion="reduce", **PHONE).open("?deal=1&draw=3").wait_for_menus()
    page, stock = player.play("d d d").page, Game(1).deal.stock
    assert page.locator("#remembered").count() == 0
    player.choose("Settings").page.get_by_label("Remember the stock").check()
    player.press("Close").run("undo").run("undo").reload()
    listed = page.locator("#remembered button:visible")
    expect(listed).to_have_count(9)
    assert page.locator("#remembered button[value]").count() == 9
    listed.last.tap()
    assert (player.table()["waste"], player.stat("stock")) == (list(stock[:9]), "15")
    expect(player.card(stock[8])).to_contain_class("moved")
    assert player.run("undo").stat("moves") == "1"

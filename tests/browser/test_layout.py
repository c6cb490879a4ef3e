"""What fits on the screen, and what can be read on it."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE
from tests.browser.situations import LONG_RUN, longest_column

ZOOMED_DESKTOP = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}
SIZES = {
    "desktop": DESKTOP,
    "phone": PHONE,
    "small phone": SMALL_PHONE,
    "sideways phone": SIDEWAYS_PHONE,
    "small sideways phone": SMALL_PHONE | {"viewport": {"width": 568, "height": 320}},
    "200% zoom": ZOOMED_DESKTOP,
}
BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


def boxes(player, selector):
    return player.page.locator(selector).evaluate_all(BOXES)


@pytest.mark.parametrize("size", SIZES)
def test_the_longest_column_is_on_screen_readable_and_reachable(new_player, size):
    player = new_player(reduced_motion="reduce", **SIZES[size]).open_game(longest_column())
    [table] = boxes(player, "#table")
    for box in boxes(player, ".card"):
        assert table["left"] <= box["left"] < box["right"] <= table["right"]
        assert table["top"] <= box["top"] < box["bottom"] <= table["bottom"]
    for card, cover in itertools.pairwise(LONG_RUN):
        [rank] = boxes(player, f'[data-card="{card}"] .rank')
        assert rank["height"] >= 9
        assert rank["bottom"] <= player.card(cover).bounding_box()["y"]
        found = "([x, y]) => document.elementFromPoint(x, y).dataset.card"
        assert player.page.evaluate(found, list(player.grip(card))) == card
    screen = SIZES[size]["viewport"]
    scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert player.page.evaluate(scrolled) == [screen["width"], screen["height"]]
    for box in boxes(player, "#tools button"):
        assert min(box["width"], box["height"]) >= 44
        assert box["right"] <= screen["width"]
        assert box["bottom"] <= screen["height"]


@pytest.mark.parametrize("size", ["desktop", "phone", "sideways phone"])
def test_the_table_is_painted_before_python_and_nothing_shifts(new_player, size):
    player = new_player(**SIZES[size]).with_settings(left_handed=True, theme="wine")
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.url + "?deal=1", wait_until="domcontentloaded")
    expect(player.wait_for("loading").pile("column-7")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "wine")
    fixtures = "[data-pile], #tools button, #status, [data-stat]"
    before = boxes(player, fixtures)
    player.page.unroute("**/*.wasm")
    assert boxes(player.wait_for_menus(), fixtures) == before


def test_rank_and_suit_of_all_three_fanned_cards_show_at_320_px(new_player):
    player = new_player(reduced_motion="reduce", **SMALL_PHONE).open("?deal=1&draw=3").play("d")
    for card, cover in itertools.pairwise(player.table()["waste"]):
        marks = boxes(player, f'[data-card="{card}"] :is(.rank, .pip)')
        assert min(mark["height"] for mark in marks) >= 10
        assert max(mark["right"] for mark in marks) <= player.card(cover).bounding_box()["x"]


@pytest.mark.parametrize("size", ["phone", "sideways phone"])
def test_the_left_handed_layout_brings_the_stock_to_the_left_thumb(new_player, size):
    player = new_player(reduced_motion="reduce", **SIZES[size]).open("?deal=1&draw=3").play("d")
    assert player.spot("stock")[0] > player.spot("foundation-S")[0]
    player.choose("Settings").page.get_by_label("Left-handed layout").check()
    player.press("Close")
    assert player.spot("stock")[0] < player.spot("foundation-C")[0]
    assert player.play("d AS-F").stat("moves") == "3"


def test_red_and_black_differ_in_greyscale_and_four_colours_keep_two_warm_and_two_dark(player):
    def inks():
        colour = "card => getComputedStyle(card).color"
        found = [player.card(card).evaluate(colour) for card in ("4D", "AH", "5C", "AS")]
        return [tuple(map(int, re.findall(r"\d+", ink))) for ink in found]

    def grey(ink):
        return 0.299 * ink[0] + 0.587 * ink[1] + 0.114 * ink[2]

    player.open("?deal=1").play("d d d")
    two = inks()
    player.choose("Settings").page.get_by_label("Four-colour deck").check()
    four = inks()
    assert (len(set(two)), len(set(four))) == (2, 4)
    for deck in (two, four):
        assert min(map(grey, deck[:2])) > max(map(grey, deck[2:])) + 20
        assert [red > max(green, blue) for red, green, blue in deck] == [True, True, False, False]


def test_court_art_arrives_after_the_game_is_playable(player):
    player.open("?deal=1")
    expect(player.card("QH").locator(".face")).to_have_css("background-image", re.compile("QH.svg"))
    expect(player.card("QH").locator(".pip")).to_be_hidden()

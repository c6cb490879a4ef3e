"""What fits on the screen, and what can be read on it."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from klondike import Game, Rules
from klondike.ui.storage.settings import LANGUAGES
from tests.browser.looking import boxes, each_dialog, overlap, smallest_text, sticking_out
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE
from tests.browser.situations import LONG_RUN, longest_column
from tests.browser.test_preview import LOOK, come_back

ZOOMED_DESKTOP = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}
SIZES = {
    "desktop": DESKTOP,
    "phone": PHONE,
    "small phone": SMALL_PHONE,
    "sideways phone": SIDEWAYS_PHONE,
    "small sideways phone": SMALL_PHONE | {"viewport": {"width": 568, "height": 320}},
    "200% zoom": ZOOMED_DESKTOP,
}
FULL_HD = {"viewport": {"width": 1920, "height": 940}}  # Less the browser's own bars.
NARROWEST = SMALL_PHONE | {"viewport": {"width": 280, "height": 500}}


@pytest.mark.parametrize("size", SIZES)
def test_the_longest_column_is_on_screen_readable_and_reachable(new_player, size):
    player = new_player(reduced_motion="reduce", **SIZES[size]).open_game(longest_column())
    [table] = boxes(player, "#table")
    for box in boxes(player, ".card"):
        assert table["left"] <= box["left"] < box["right"] <= table["right"]
        assert table["top"] <= box["top"] < box["bottom"] <= table["bottom"]
    for card, cover in itertools.pairwise(LONG_RUN):
        for mark in boxes(player, f'[data-card="{card}"] :is(.rank, .suit):not(.low)'):
            assert mark["height"] >= 9
            assert mark["bottom"] <= player.card(cover).bounding_box()["y"]
        found = "([x, y]) => document.elementFromPoint(x, y).dataset.card"
        assert player.page.evaluate(found, list(player.grip(card))) == card
    screen = SIZES[size]["viewport"]
    scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert player.page.evaluate(scrolled) == [screen["width"], screen["height"]]
    for box in boxes(player, "#tools button"):
        assert min(box["width"], box["height"]) >= 44
        assert box["right"] <= screen["width"]
        assert box["bottom"] <= screen["height"]

    expect(player.press("Hint").notices).to_contain_text("foundation")
    [notice] = boxes(player, ".notice")
    assert notice["bottom"] <= table["bottom"]
    assert [card for card in boxes(player, ".card") if overlap(card, notice)] == []


def test_on_a_large_screen_a_notice_is_by_the_cards_and_no_text_is_under_16_px(new_player):
    player = new_player(reduced_motion="reduce", **FULL_HD).open("?deal=1").press("Hint")
    expect(player.notices).to_contain_text("foundation")
    [notice], [lowest] = boxes(player, ".notice"), boxes(player, '[data-card="AS"]')
    assert 0 < notice["top"] - lowest["bottom"] < 30
    for name in each_dialog(player):
        assert smallest_text(player) >= (16,), name


def test_every_dialog_fits_a_frame_of_280_px(new_player):
    player = new_player(reduced_motion="reduce", **NARROWEST).open("?deal=1")
    for name in each_dialog(player):
        assert sticking_out(player) == [], name


def test_a_phone_s_menu_needs_no_scrolling_and_has_no_list_of_keys(new_player):
    player = new_player(reduced_motion="reduce", **PHONE).open("?deal=1")
    player.page.touchscreen.tap(*player.spot("stock"))
    player.button("Menu").tap()
    for name in ("Review this game", "How to play", "Statistics", "Share", "Settings"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    expect(player.button("Keyboard")).to_be_hidden()


@pytest.mark.parametrize("size", ["desktop", "phone", "sideways phone"])
def test_the_table_is_painted_before_python_and_nothing_shifts(new_player, size):
    player = new_player(**SIZES[size]).with_settings(left_handed=True, theme="wine")
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.url + "?deal=1", wait_until="domcontentloaded")
    expect(player.wait_for("loading").pile("column-7")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "wine")
    fixtures = "[data-pile], #tools button, #status, #status [data-stat]"
    before = boxes(player, fixtures)
    player.page.unroute("**/*.wasm")
    assert boxes(player.wait_for_menus(), fixtures) == before


def test_rank_and_suit_of_all_three_fanned_cards_show_at_320_px(new_player):
    player = new_player(reduced_motion="reduce", **SMALL_PHONE).open("?deal=1&draw=3").play("d")
    for card, cover in itertools.pairwise(player.table()["waste"]):
        marks = boxes(player, f'[data-card="{card}"] :is(.rank, .pip):not(.low)')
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


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_on_a_tall_phone_ranks_grow_and_the_stock_at_the_bottom_has_a_wide_pad(new_player):
    player = new_player(reduced_motion="reduce", **PHONE).open("?deal=1&passes=3&stock=bottom")
    resize(player, 844, 390)
    [usual] = boxes(player, '[data-card="AS"] .rank:not(.low)')
    resize(player, 390, 844)
    [grown] = boxes(player, '[data-card="AS"] .rank:not(.low)')
    [card], [pad] = boxes(player, '[data-card="AS"]'), boxes(player, '[data-pile="stock"]')
    assert grown["height"] > 1.2 * usual["height"]
    assert (pad["top"] > 600, pad["right"] > 380) == (True, True)
    assert pad["width"] > 2 * card["width"]
    player.page.touchscreen.tap(pad["left"] + 3, pad["bottom"] - 3)
    assert [player.stat(name) for name in ("moves", "stock", "pass")] == ["1", "23", "1"]


@pytest.mark.parametrize(
    "settings",
    [{"stock": "bottom"}, {"stock": "bottom", "size": "large", "left_handed": True}],
    ids=["bottom", "large"],
)
def test_in_every_window_the_preview_agrees_and_no_notice_or_pile_covers_a_card(
    new_player, settings
):
    game = longest_column()
    game = Game.from_transcript(game.deal, Rules(), game.transcript() + " d")
    windows = [(320, 568), (390, 844), (358, 500), (844, 390), (1280, 800)]
    player = new_player(reduced_motion="reduce", **PHONE).with_settings(**settings)

    def looks(holder):
        for window in windows:
            resize(player, *window)
            yield player.page.evaluate(LOOK, holder), boxes(player, "#status, #tools button")

    for each in (Game.from_transcript(1, Rules(3), "d"), game):
        loading = come_back(player, each)
        shown = list(looks("#preview"))
        loading.finish()
        assert list(looks("#cards")) == shown
    expect(player.press("Hint").notices).to_contain_text("foundation")
    for window in windows:
        resize(player, *window)
        others = boxes(player, "#notices, #tools, [data-pile]:not([data-pile^=column])")
        for card in boxes(player, "[data-in^=column]"):
            assert not any(overlap(card, other) for other in others), window
        assert not any(itertools.starmap(overlap, itertools.combinations(others, 2))), window


# The words of the bars and notices that are split over two lines, and the buttons out of reach.
BROKEN = r"""() => {
  const found = [];
  for (const holder of document.querySelectorAll("#status, #tools, #notices")) {
    const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode, parent = node.parentElement;
      if (parent.closest(".unseen") || !parent.checkVisibility()) continue;
      if (parent.scrollWidth > parent.clientWidth + 1 && parent.clientWidth) found.push(node.data);
      const word = holder.id === "tools" ? /\S+/gu : /[\p{sc=Latin}\p{sc=Cyrillic}]+/gu;
      for (const match of node.data.matchAll(word)) {
        const range = new Range();
        range.setStart(node, match.index);
        range.setEnd(node, match.index + match[0].length);
        const lines = range.getClientRects();
        if (lines.length > 1 || lines[0].right > innerWidth) found.push(match[0]);
      }
    }
  }
  for (const button of document.querySelectorAll("#tools button, #notices button")) {
    if (!button.checkVisibility()) continue;
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isOnTop || Math.min(width, height) < 24) found.push(button.textContent);
  }
  return found;
}"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_under_zoom_and_large_text_no_word_breaks_and_every_button_is_reached(player, language):
    page = player.open(f"?deal=123456789&lang={language}").wait_for_menus().run("hint").page
    expect(page.locator(".notice .dismiss")).to_be_visible()
    zoomed = [("100%", 320, 200), ("100%", 320, 256)]  # 1280 px at 400%.
    enlarged = [("200%", 320, 568), ("200%", 390, 844), ("200%", 844, 390), ("200%", 1280, 800)]
    for text, *window in zoomed + enlarged:
        page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
        resize(player, *window)
        assert page.evaluate(BROKEN) == [], (text, window)
    page.locator("html").evaluate(
        "(page) => (page.style.fontSize = '', page.dataset.size = 'large')"
    )
    for window in [(320, 568), (390, 844), (568, 320), (1280, 800)]:
        resize(player, *window)
        assert page.evaluate(BROKEN) == [], window
        assert smallest_text(player) >= (16,), window
        sides = [min(box["width"], box["height"]) for box in boxes(player, "button:visible")]
        assert min(sides) >= 48, window

"""Every word goes through the catalogue, and the player gets their own language."""

import re

import pytest
from playwright.sync_api import expect

from klondike.site.catalogue import compiled, extracted
from klondike.site.modules import ROOT
from klondike.site.server import serving
from klondike.ui.storage.settings import LANGUAGES
from tests.browser.player import SMALL_PHONE
from tests.browser.screens import every_screen

# All that can be seen or heard, hidden or not.
WORDS = """() => [...document.querySelectorAll("title, meta[name=description], body *")]
  .filter((element) => !element.closest("[translate=no], script"))
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ...["aria-label", "aria-valuetext", "title", "alt", "placeholder", "content"]
      .map((name) => element.getAttribute(name) ?? ""),
    ...["::before", "::after"].map((part) => getComputedStyle(element, part).content)
      .filter((content) => content.startsWith('"')),
  ])"""
TITLE = "Klondike Solitaire: free, offline, no ads"
_TEXT_NODES = """[...document.querySelectorAll("body *:not(.unseen, .unseen *, option)")]
  .filter((element) => element.checkVisibility({ visibilityProperty: true }))
  .flatMap((element) => [...element.childNodes])
  .filter((node) => node.nodeType === 3 && node.data.trim())"""
SHOWN_TEXTS = f"""() => {_TEXT_NODES}
  .filter((node) => !getComputedStyle(node.parentNode).webkitTextFillColor.endsWith(", 0)"))
  .map((node) => node.data)"""
# Text that leaves the screen or its control, is cut, breaks in the middle of a label's word,
# or has a space after a full-width stop.
MISFITS = f"""() => {_TEXT_NODES}.filter((node) => {{
  const parent = node.parentNode;
  if (parent.closest(".deal") || getComputedStyle(parent).clipPath !== "none") return false;
  const range = document.createRange();
  range.selectNode(node);
  const text = range.getBoundingClientRect();
  const frame = parent.closest("button, label, dialog, .notice, .tiles div, #panel, body");
  const box = frame.getBoundingClientRect();
  const isCut = getComputedStyle(parent).overflowY === "hidden"
    && parent.scrollHeight > parent.clientHeight + 2;
  // Running text in Japanese and Chinese breaks anywhere, but a button does not.
  const isButton = frame.matches("button, .segments label") && !parent.closest("small");
  const letters = isButton ? /\\p{{L}}+/gu : /[A-zÀ-я]+/g;
  const words = frame.matches("button, label, .tiles div") ? node.data.matchAll(letters) : [];
  const isWordBroken = [...words].some((word) => {{
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }});
  if (/[。！？] +\\S/.test(node.data)) return true;
  return isCut || isWordBroken || text.left < Math.max(box.left, 0) - 1
    || text.right > Math.min(box.right, innerWidth) + 1;
}}).map((node) => node.data.slice(0, 40))"""


def pseudo(sentence):
    """Every Latin letter but those of the slots becomes a Cyrillic one."""
    return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "ж", sentence)


def in_pseudo_language(site):
    """The site, with the pseudo-language in the place of Russian, whose dates are Cyrillic too."""
    catalog = extracted()
    catalog.locale = "ru"
    for message in catalog:
        if message.id:
            message.string = (
                (pseudo(message.id[1]),) * 3 if message.pluralizable else pseudo(message.id)
            )
    folder = next(path for path in site if path.endswith("/boot.js")).removesuffix("boot.js")
    words = compiled(ROOT, {"ru": catalog})
    page = re.sub(rb'data-languages="[^"]*"', b'data-languages="ru"', site["index.html"])
    return (
        site
        | {f"{folder}vendor/locales/{name}": words[name] for name in words}
        | {"index.html": page}
    )


def test_no_word_escapes_the_catalogue(new_player, site):
    player = new_player(reduced_motion="reduce", locale="ru")
    with serving(in_pseudo_language(site)) as server:
        player.url = server.url
        escaped = {
            text.strip(): screen
            for screen in every_screen(player)
            for text in player.page.evaluate(WORDS)
            if re.search("[A-Za-z]{2}", text.replace("“draw”", ""))
        }
    assert escaped == {}


def html(player):
    return player.page.locator("html")


@pytest.mark.parametrize(
    ("locale", "address", "tag"),
    [("de-AT", "", "de"), ("nl", "", "en"), ("de-AT", "?lang=ja", "ja"), ("zh-CN", "", "zh-Hans")],
)
def test_the_browser_chooses_unless_the_address_does_and_one_language_is_fetched(
    new_player, locale, address, tag
):
    player, fetched = new_player(locale=locale), set()
    player.page.on(
        "request", lambda request: fetched.update(re.findall(r"/locales/([\w-]+)", request.url))
    )
    expect(html(player.open(address).wait_for_menus())).to_have_attribute("lang", tag)
    assert (player.page.title() == TITLE) == (tag == "en")
    assert fetched == {tag} - {"en"}


def test_no_english_shows_while_the_language_is_on_its_way(new_player):
    player, held = new_player(locale="de"), []
    player.page.route("**/locales/de.json", lambda route: held.append(route))
    player.page.goto(player.url, wait_until="domcontentloaded")
    assert player.page.evaluate(SHOWN_TEXTS) == []
    player.page.unroute_all()
    assert "Neues Spiel" in player.wait_for("playing").page.evaluate(SHOWN_TEXTS)


def test_a_language_that_fails_to_load_leaves_english_and_says_so(new_player):
    player = new_player(locale="de", reduced_motion="reduce")
    player.page.route("**/locales/de.json", lambda route: route.fulfill(body='{"Menu": "Men'))
    expect(player.open("?deal=1").notices).to_contain_text("the game is in English")
    assert player.play("d").press("Undo").stat("moves") == "0"
    expect(html(player)).to_have_attribute("lang", "en")


def test_changing_the_language_keeps_the_game_and_outlasts_the_address(player):
    page = player.open("?deal=1&lang=fr").wait_for_menus().play("AS-F d").page
    before = player.table()
    player.run("settings").page.locator("[name=lang]").select_option("de")
    expect(html(player)).to_have_attribute("lang", "de")
    expect(page.locator("#settings-title")).to_have_text("Einstellungen")
    expect(player.card("AS")).to_have_attribute("aria-label", re.compile("^Pik-Ass"))
    expect(player.pile("stock")).to_have_attribute("aria-label", re.compile("23 Karten"))
    assert player.table() == player.reload().table() == before
    expect(html(player)).to_have_attribute("lang", "de")
    player.run("settings").page.locator("[name=lang]").select_option("en")
    expect(page.locator("#marks")).to_have_text("Draw 1")
    assert page.title() == TITLE


def test_a_language_that_cannot_load_does_not_stay_chosen(player):
    page = player.open("?deal=1").wait_for_menus().page
    page.route("**/locales/de*.json", lambda route: route.fulfill(body=""))
    player.run("settings").page.locator("[name=lang]").select_option("de")
    expect(player.notices).to_contain_text("could not be loaded")
    expect(page.locator("[name=lang]")).to_have_value("auto")


def test_the_calendar_is_that_of_the_browsers_region(new_player):
    player = new_player(locale="en-US")
    player.page.clock.set_system_time("2026-12-26T12:00")
    page = player.open().run("daily").page
    expect(page.locator("#weekdays")).to_have_text("SMTWTFS")
    expect(page.locator("#days > *").nth(2)).to_have_attribute("aria-label", "December 1, 2026")


@pytest.mark.parametrize("tag", LANGUAGES)
def test_every_screen_fits_at_320_px(new_player, tag):
    player = new_player(reduced_motion="reduce", **SMALL_PHONE)
    misfits = {
        misfit: screen
        for screen in every_screen(player, "lang=" + tag)
        for misfit in player.page.evaluate(MISFITS)
    }
    assert misfits == {}

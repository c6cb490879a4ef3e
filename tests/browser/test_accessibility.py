"""Keyboard play, announcements, and axe-core."""

import pytest
from playwright.sync_api import expect

from klondike import Game
from klondike.site.assemble import PAGE
from klondike.ui.storage.settings import CHOICES
from tests.browser.looking import each_dialog
from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.screens import DIALOGS, every_screen
from tests.browser.situations import nearly_won, stuck_game
from tests.games import won_game

AXE = (PAGE / "node_modules/axe-core/axe.min.js").read_text("utf-8")
# A whole stock of 44 px buttons would not fit a phone, so its cards get WCAG 2.2's least size.
SMALL_BUTTONS = """() => [...document.querySelectorAll("button")].filter((button) => {
  const { width, height } = button.getBoundingClientRect();
  return width && Math.min(width, height) < (button.closest(".stock-cards") ? 24 : 44);
}).map((button) => button.outerHTML)"""


def faults(player):
    """What axe-core finds, and any button too small for a finger."""
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE)
    violations = player.page.evaluate("axe.run({ preload: false })")["violations"]
    found = [(each["id"], node["html"]) for each in violations for node in each["nodes"]]
    return found + player.page.evaluate(SMALL_BUTTONS)


def keys_for(position, move):
    if move == "d":
        return ["d"]
    card, target = move.split("-")
    column = position.column_of(card)
    if column is not None:
        above = len(position.columns[column]) - 1 - position.columns[column].index(card)
        reach = [str(column + 1)] + ["ArrowUp"] * above
    elif position.on_foundation(card):
        reach = ["8"] + ["ArrowRight"] * "CDHS".index(card[1])
    else:
        reach = ["0"]
    return [*reach, "Enter", "8" if target == "F" else target, "Space"]


def test_a_game_is_won_by_keyboard_alone(player):
    recorded = won_game(3)
    game = Game(recorded.deal, recorded.rules)
    page = player.open(f"?deal={game.deal.number}&draw=3").wait_for_menus().page
    for move in recorded.moves:
        for key in keys_for(game.position, move):
            page.keyboard.press(key)
        game.play(move)
        if not any(game.position.hidden + game.position.stock + game.position.waste):
            break  # The game finishes by itself.
    expect(player.wait_for("won").page.locator("#speech")).to_contain_text("You won")
    expect(page.locator("#won")).to_be_focused()


def test_piles_are_named_and_moves_refusals_and_hints_are_announced(player):
    page = player.open("?deal=1").wait_for_menus().page
    speech = page.locator("#speech[aria-live]")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Stock, 24 cards")).to_be_focused()
    page.keyboard.press("7")
    expect(page.get_by_role("button", name="Column 7, 6 face down, ace of spades")).to_be_focused()
    expect(page.locator(".cursor")).to_have_attribute("aria-label", "ace of spades, column 7")
    for keys, words in (
        ("Enter 1 Enter", "ace of spades cannot go on the queen of hearts"),
        ("8 Enter", "Turned up the jack of spades"),
        ("u", "Undone: Moved the ace of spades"),
        ("r", "Redone"),
    ):
        for key in keys.split():
            page.keyboard.press(key)
        expect(speech).to_contain_text(words)
    page.keyboard.press("h")
    expect(page.get_by_role("status").filter(has_text="foundation")).to_be_visible()


@pytest.mark.parametrize(("key", "title"), [("?", "Keyboard"), ("n", "New game"), ("m", "Menu")])
def test_a_key_opens_a_dialog_and_escape_returns_the_focus(player, key, title):
    page = player.open("?deal=1").wait_for_menus().page
    page.keyboard.type("3" + key)
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    page.keyboard.press("d")
    page.keyboard.press("Escape")
    expect(player.pile("column-3")).to_be_focused()
    assert player.stat("moves") == "0"


@pytest.mark.parametrize(("theme", "size"), [("green", DESKTOP), ("night", SMALL_PHONE)])
def test_axe_finds_nothing_in_any_dialog(new_player, theme, size):
    player = new_player(reduced_motion="reduce", **size).with_settings(theme=theme)
    player.open_game(nearly_won()).wait_for_menus().play(won_game().moves[-1:]).wait_for("won")
    expect(player.page.locator("#won")).to_be_visible()
    assert faults(player) == []
    player.page.locator("#won .primary").click()
    for name in each_dialog(player.wait_for("playing")):
        assert faults(player) == [], name


def test_axe_finds_nothing_on_any_other_screen(new_player):
    player = new_player(reduced_motion="reduce", **SMALL_PHONE).with_settings(remember_stock=True)
    found = {screen: faults(player) for screen in every_screen(player) if screen not in DIALOGS}
    assert {screen: each for screen, each in found.items() if each} == {}


def test_axe_finds_nothing_on_the_table_in_any_theme(player):
    player.with_settings(live_verdict=True).open_game(stuck_game())
    expect(player.notices).to_contain_text("No useful moves")
    for theme in CHOICES["theme"]:
        player.page.evaluate("theme => klondikeHost.dress(JSON.stringify({ theme }))", theme)
        assert faults(player) == [], theme
    assert faults(player.press("Pause")) == []
    expect(player.press("Resume").press("Review").page.locator("#panel")).to_be_visible()
    assert faults(player) == []


def test_forced_colours_keep_the_suits_and_the_cursor(new_player):
    player = new_player(forced_colors="active", reduced_motion="reduce").open("?deal=1")
    player.wait_for_menus().page.keyboard.press("6")
    expect(player.card("AH")).to_have_css("color", "rgb(211, 20, 45)")
    ring = "card => getComputedStyle(card, '::after').boxShadow"
    assert player.card("AH").evaluate(ring) != player.card("AS").evaluate(ring)


def test_how_to_play_reads_without_scripts(new_player):
    player = new_player(java_script_enabled=False)
    player.page.goto(player.url)
    for words in ("The rules at a glance", "Turn Three", "90.5%", "needs JavaScript"):
        expect(player.page.get_by_text(words)).to_be_visible()

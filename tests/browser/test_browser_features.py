"""What a browser may do to a page unasked: darken, recolour, print, translate and silence it."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.browser.looking import boxes, overlap, painted_contrasts
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE

ONE_OF_EACH_SUIT = ("5C", "4D", "AH", "AS")  # In deal 1, after three draws.
# As a browser's translator does it.
TRANSLATE = """() => {
  const german = ["Menü", "Neues Spiel", "Unterbrechen", "Hinweis", "Rückgängig machen",
    "Wiederherstellen"];
  document.querySelectorAll("#tools span").forEach((label, index) => {
    label.innerHTML = `<font><font>${german[index]}</font></font>`;
  });
  document.querySelectorAll("#status dt").forEach((name) => name.textContent = "Bewegungen");
}"""
# No desktop browser can be put into this state, so the audio context only says that it is.
INTERRUPTIBLE = """window.AudioContext = class extends AudioContext {
  get state() { return window.isInterrupted ? "interrupted" : super.state; }
  resume() { window.isInterrupted = false; return super.resume(); }
  createGain() { window.notes = (window.notes ?? 0) + 1; return super.createGain(); }
};"""


def darken(player):
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})


@pytest.mark.usefixtures("whole_browser")
@pytest.mark.parametrize(("size", "four_colour"), [(DESKTOP, True), (PHONE, False)])
def test_every_suit_can_be_read_in_forced_dark_mode_and_colours(new_player, size, four_colour):
    player = new_player(reduced_motion="reduce", **size)
    player.with_settings(four_colour=four_colour).open("?deal=1").play("d d d")
    for forced_colours in ("active", "none"):
        if forced_colours == "none":
            darken(player)
        for system in ("light", "dark"):
            player.page.emulate_media(forced_colors=forced_colours, color_scheme=system)
            contrasts = painted_contrasts(player, ONE_OF_EACH_SUIT)
            assert min(contrasts.values()) >= 4.5, (forced_colours, system)


def test_how_to_play_prints_to_its_last_line_and_the_table_as_it_lay(player):
    page = player.open("?deal=1").wait_for_menus().page
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 720, "height": 1000})
    tops = boxes(player, '[data-lie="up"]')
    assert len(tops) == 7
    assert not any(itertools.starmap(overlap, itertools.combinations(tops, 2)))

    page.emulate_media(media="null")
    expect(player.choose("How to play").page.locator("#help")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) > 1
    page.emulate_media(media="print")
    [dialog], [last] = boxes(player, "#help"), boxes(player, "#help .body > :last-child")
    assert 1000 < last["bottom"] <= dialog["bottom"]
    expect(page.locator("#table")).to_be_hidden()


def test_long_labels_stay_in_their_buttons(new_player):
    player = new_player(reduced_motion="reduce").open("?deal=1")
    player.page.evaluate(TRANSLATE)
    sizes = [size["viewport"] for size in (SMALL_PHONE, SIDEWAYS_PHONE, DESKTOP)]
    for size in [*sizes, {"width": 280, "height": 500}, {"width": 1000, "height": 600}]:
        player.page.set_viewport_size(size)
        buttons, labels = boxes(player, "#tools button"), boxes(player, "#tools span")
        for button, label in zip(buttons, labels, strict=True):
            assert 0 <= button["left"] <= label["left"] < label["right"] <= button["right"], size
            assert label["bottom"] <= button["bottom"] <= size["height"], size
            assert button["right"] <= size["width"], size
        pairs = itertools.combinations(buttons + boxes(player, "#status dl, .deal"), 2)
        assert not any(itertools.starmap(overlap, pairs)), size


def test_sound_comes_back_after_an_interruption(player):
    page = player.with_settings(sound=True).page
    page.add_init_script(INTERRUPTIBLE)
    player.open("?deal=1").wait_for_menus().play("d")
    notes = page.evaluate("() => { isInterrupted = true; return notes; }")
    player.play("AS-F")
    assert page.evaluate("isInterrupted") is False
    assert page.evaluate("notes") > notes

"""Shared by the hosting, offline and embedding tests."""

import contextlib
import json
import re

from playwright.sync_api import expect

from tools.chromium import find

_LOAD_COURTS = """() => Promise.all([..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => {
  const picture = new Image();
  picture.src = `${klondikeHost.base}static/vendor/courts/${rank}${suit}.svg`;
  return picture.decode();
})))"""


def use_everything(player):
    """On deal 1, use each part that loads by itself: Python, court art, the worker, dialogs."""
    player.wait_for_menus().wait_until_still().play("AS-F")
    assert player.table()["foundation-S"] == ["AS"]
    player.view.evaluate(_LOAD_COURTS)
    player.press("Hint")
    expect(player.notices).to_contain_text(re.compile("[♣♦♥♠]"))
    player.press("Menu")
    expect(player.view.locator("#menu")).to_be_visible()


@contextlib.contextmanager
def ordinary_profile(playwright, folder, **preferences):
    """A Chromium profile on disk. Playwright's usual ones are private windows."""
    (folder / "Default").mkdir()
    (folder / "Default/Preferences").write_text(json.dumps({"profile": preferences}))
    context = playwright.chromium.launch_persistent_context(
        folder, executable_path=find(playwright), reduced_motion="reduce"
    )
    try:
        yield context
    finally:
        context.close()

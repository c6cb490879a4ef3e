"""A built site on loopback, and real Chromium to play it in."""

import pytest
from playwright.sync_api import Locator, Page, sync_playwright

from klondike.site.assemble import build_site
from klondike.site.server import serving
from tests.browser.player import DESKTOP, Player
from tools.chromium import launch, launch_light


@pytest.fixture(scope="session")
def site():
    return build_site()


@pytest.fixture(scope="session")
def url(site):
    with serving(site, prefix="/games/klondike/") as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def light_browser(playwright):
    with launch_light(playwright) as launched:
        yield launched


@pytest.fixture(scope="session")
def whole_browser(playwright):
    """A test asks for this if it looks at pixels, or needs the browser's own gestures or tabs."""
    with launch(playwright) as launched:
        yield launched


@pytest.fixture
def browser(request, monkeypatch):
    if "whole_browser" in request.fixturenames:
        return request.getfixturevalue("whole_browser")
    blank = "The picture would be blank: give this test the `whole_browser` fixture."
    for taker in (Page, Locator):
        monkeypatch.setattr(taker, "screenshot", lambda *_, **__: pytest.fail(blank))
    return request.getfixturevalue("light_browser")


@pytest.fixture
def new_context(browser):
    """Makes browser profiles. Takes Playwright's options; service workers are off by default."""
    contexts = []

    def make(**options):
        contexts.append(browser.new_context(**{"service_workers": "block"} | DESKTOP | options))
        contexts[-1].set_default_timeout(30_000)
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def new_player(new_context, url):
    """Makes players who have yet to open the game. A console error fails the test."""
    players = []

    def make(context=None, is_new_to_hints=False, **options):
        page = (context or new_context(**options)).new_page()
        players.append(Player(page, url, is_new_to_hints=is_new_to_hints))
        return players[-1]

    yield make
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    """A player at a desktop who has asked for reduced motion, so cards are where they belong."""
    return new_player(reduced_motion="reduce")

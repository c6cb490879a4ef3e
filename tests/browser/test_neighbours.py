"""Several owners' sites under one origin."""

import pytest
from playwright.sync_api import expect

from klondike import Game
from klondike.site.assemble import build_site
from klondike.site.owner.config import Owner
from klondike.site.server import serving


@pytest.fixture(scope="module")
def origin():
    ada = build_site(owner=Owner("Ada's"))
    bob = build_site(owner=Owner("Bob's", defaults={"draw": "3"}))
    renamed = build_site(owner=Owner("Robert's", defaults={"draw": "3"}))
    folders = {"ada": ada, "bob": bob, "moved": bob, "renamed": renamed}
    files = {f"{name}/{path}": site[path] for name, site in folders.items() for path in site}
    with serving(files) as host:
        yield host


def visit(player, origin, folder, game=None):
    player.url = f"{origin.url}{folder}/"
    return player.open_game(game, address="index.html") if game else player.open("index.html")


def test_each_keeps_its_own_game_through_a_move_and_a_new_title(player, origin):
    visit(player, origin, "ada", Game(1).branch(["AS-F"]))
    bobs = visit(player, origin, "bob").play("d d").table()
    assert (len(bobs["waste"]), player.stat("moves")) == (6, "2")
    assert visit(player, origin, "ada").stat("moves") == "1"
    assert visit(player, origin, "moved").table() == bobs
    origin.site["bob/index.html"] = origin.site["renamed/index.html"]
    assert visit(player, origin, "bob").reload().page.title() == "Robert's"
    assert player.table() == bobs


def test_what_two_sites_shared_in_an_earlier_release_still_opens_in_both(
    new_context, new_player, origin
):
    player = new_player(new_context(service_workers="allow", reduced_motion="reduce"))
    for folder in ("ada", "moved"):
        expect(visit(player, origin, folder).notices).to_contain_text("Ready to play offline")
    assert len(player.page.evaluate("() => caches.keys()")) == 2
    # As that release left things: both have a worker, and there is one store and no register.
    player.store({})
    player.page.evaluate("() => { localStorage.clear(); sessionStorage.clear() }")
    visit(player, origin, "ada", Game(1).branch(["AS-F"]))
    assert visit(player, origin, "moved").stat("moves") == "1"

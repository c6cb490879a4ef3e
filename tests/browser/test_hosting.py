"""The built site on hosts that do nothing for it, or too much."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import CleanAddresses, GamePortal, PlainHost, hosting
from tests.browser.player import Player
from tests.browser.tour import use_everything


@pytest.fixture(scope="module")
def plain_host(site, tmp_path_factory):
    with hosting(site, tmp_path_factory.mktemp("host"), PlainHost) as host:
        yield host.url


@pytest.mark.parametrize("kind", [CleanAddresses, GamePortal])
def test_the_element_and_the_builders_link_keep_their_options(player, site, tmp_path, kind):
    page = player.page
    with hosting(site, tmp_path, kind) as host:
        page.goto(host.url + "builder.html")
        page.get_by_label("Draw").select_option("3")
        expect(page.frame_locator("iframe").locator("#marks")).to_contain_text("Draw 3")
        page.goto(page.locator("#link").text_content())
        expect(page.locator("#marks")).to_contain_text("Draw 3")
    player.errors[:] = [error for error in player.errors if "portal.js" not in error]


def test_it_plays_offline_from_a_host_that_adds_to_the_page(new_context, site, tmp_path):
    player = Player(new_context(service_workers="allow", reduced_motion="reduce").new_page())
    with hosting(site, tmp_path, GamePortal) as host:
        player.url = host.url
        expect(player.open("index.html?deal=1").notices).to_contain_text("Ready to play offline")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    assert player.open("play.html#?deal=1").play("AS-F").stat("moves") == "1"


def test_the_zip_plays_from_a_plain_file_server_and_asks_for_nothing_outside_its_folder(
    player, plain_host
):
    requested = []
    player.page.context.on("request", lambda request: requested.append(request.url))
    player.url = plain_host
    use_everything(player.open("index.html?deal=1"))
    assert [url for url in requested if not url.startswith(player.url)] == []
    # Browsers complain of the wasm's type, and then compile it all the same.
    player.errors[:] = [error for error in player.errors if not is_about_wasm_type(error)]


def is_about_wasm_type(error):
    return error.startswith(("wasm streaming compile failed", "falling back to ArrayBuffer"))


def test_the_content_security_policy_is_in_force_and_the_game_never_breaks_it(player):
    player.page.add_init_script(
        "window.broken = [];"
        "addEventListener('securitypolicyviolation', e => broken.push(e.effectiveDirective))"
    )
    use_everything(player.open("?deal=1"))
    assert player.page.evaluate("() => broken") == []

    player.page.evaluate(
        """() => new Promise((refused) => {
          addEventListener("securitypolicyviolation", () => refused());
          document.body.appendChild(document.createElement("script")).append("window.ran = 1");
        })"""
    )
    assert player.page.evaluate("() => [broken, 'ran' in window]") == [["script-src-elem"], False]
    player.errors.clear()


def test_the_preload_hints_name_all_that_python_needs_to_start_and_nothing_else(player, site):
    """Without its hints, the page must find the same files by itself."""
    page = site["index.html"].decode()
    hints = [line for line in page.splitlines() if 'preload"' in line]
    hinted = {player.url + hint.split('href="')[1].split('"')[0] for hint in hints}
    for hint in hints:
        page = page.replace(hint, "")
    player.page.route(player.url, lambda route: route.fulfill(body=page, content_type="text/html"))
    requested = []
    player.page.on("request", lambda request: requested.append(request.url))
    player.open().wait_for_menus()

    needed = {url for url in requested if "/pyscript/" in url or "/micropython/" in url}
    own = ("/boot.js", "/preview.js", "/start.js", "/start.mpy.wasm")
    needed |= {url for url in requested if url.endswith(own)}
    assert hinted == needed
    runtime = {player.url + path for path in site if path.endswith(".js") and "/vendor/" in path}
    assert {url for url in runtime if "/vendor/qr/" not in url} <= needed

"""The service worker, against a server that really stops and really changes its files."""

import pytest
from playwright.sync_api import expect

from klondike.site.assemble import build_site
from klondike.site.server import serving
from tests.browser.tour import ordinary_profile, use_everything
from tests.pages import copy_page, give_languages

READY = "Ready to play offline"
OFFER = "A new version is ready"

# Resolves once a version that began to install has been stored or thrown away.
TRY_TO_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const outcome = new Promise((resolve) => registration.addEventListener("updatefound", () => {
    registration.installing.addEventListener("statechange", ({ target }) => resolve(target.state));
  }));
  await registration.update();
  return outcome;
}"""


class DyingHost(dict):
    """A site that drops every connection once half of its files have been asked for."""

    answered = 0

    def get(self, path):
        self.answered += 1
        if self.answered > len(self) // 2:
            raise ConnectionError
        return super().get(path)


class NotingHost(dict):
    def get(self, path):
        self.asked.append(path)
        return super().get(path)


@pytest.fixture(scope="module")
def new_site(tmp_path_factory):
    """The next version. Its page and its script each leave a mark on <html>."""
    page = copy_page(tmp_path_factory.mktemp("page"))
    markup = (page / "index.html").read_text("utf-8")
    (page / "index.html").write_text(markup.replace("<html", '<html data-page="new"'), "utf-8")
    with (page / "static/start.js").open("a") as script:
        script.write('document.documentElement.dataset.script = "new";')
    return build_site(page=page)


@pytest.fixture
def server(site):
    with serving(dict(site), prefix="/games/") as server:
        yield server


@pytest.fixture
def new_tab(new_context, new_player, server):
    context = new_context(service_workers="allow", reduced_motion="reduce")

    def make():
        player = new_player(context)
        player.url = server.url
        return player

    return make


@pytest.fixture
def visitor(new_tab):
    """Has visited once, and made one move of deal 1."""
    player = new_tab().open("?deal=1")
    expect(player.notices).to_contain_text(READY)
    return player.play("AH-F")


def version(player):
    marks = player.page.evaluate("() => ({...document.documentElement.dataset})")
    return {(None, None): "old", ("new", "new"): "new"}[marks.get("page"), marks.get("script")]


def go_offline(player, server):
    server.stop()
    # Or the browser's ordinary cache could stand in for a file that the worker lacks.
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def come_back_to(player):
    player.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


def take_update(player):
    with player.page.expect_navigation():
        player.press("Update")
    return player.wait_for("playing")


def cache_names(player):
    return player.page.evaluate("() => caches.keys()")


def test_after_one_visit_everything_works_with_the_server_stopped(new_tab, server):
    player = new_tab().open("?deal=7")
    expect(player.notices).to_contain_text(READY)
    go_offline(player, server)
    use_everything(new_tab().open("?deal=1&draw=3"))
    assert player.open("index.html?deal=5#x").page.locator("#deal").text_content().endswith("5")


def test_only_the_languages_in_use_are_kept_and_an_update_keeps_them(new_tab, server, tmp_path):
    def kept():
        addresses = player.page.evaluate(
            """async () => (await (await caches.open((await caches.keys()).at(-1))).keys())
              .map(({ url }) => url)"""
        )
        return {address.split("/")[-1] for address in addresses if "/locales/" in address}

    words = {"de": {"Undo": "Zurück"}, "fr": {"Undo": "Annuler"}, "it": {}}
    server.site = build_site(page=give_languages(copy_page(tmp_path), words))
    player = new_tab().open("?lang=de")
    expect(player.notices).to_contain_text(READY)
    assert kept() == {"de.json", "de.later.json"}

    player.open("?lang=fr").wait_for_menus()
    server.site = build_site(page=give_languages(tmp_path, words | {"fr": {"Undo": "Défaire"}}))
    come_back_to(player)
    expect(player.notices).to_contain_text(OFFER)
    assert kept() == {"de.json", "de.later.json", "fr.json", "fr.later.json"}
    go_offline(player, server)
    expect(take_update(player).button("Défaire")).to_be_visible()


def test_it_can_be_installed(playwright, tmp_path, url):
    with ordinary_profile(playwright, tmp_path) as context:
        page = context.new_page()
        page.goto(url + "?deal=5")
        expect(page.locator("#notices")).to_contain_text(READY)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == url
        theme = page.locator("meta[name=theme-color]").get_attribute("content")
        assert f'"theme_color": "{theme}"' in manifest["data"]


def test_an_update_is_offered_never_forced_and_keeps_the_game(visitor, server, new_site):
    visitor.page.evaluate("() => caches.open('another site')")
    server.site = new_site
    come_back_to(visitor)
    expect(visitor.notices).to_contain_text(OFFER)
    visitor.play("AS-F")
    assert version(visitor.reload()) == "old"
    table = visitor.table()
    assert len(cache_names(visitor)) == 3

    expect(visitor.notices).to_contain_text(OFFER)
    go_offline(visitor, server)
    assert version(take_update(visitor)) == "new"
    assert (visitor.table(), visitor.stat("moves")) == (table, "2")
    names = cache_names(visitor)
    assert len(names) == 2
    assert "another site" in names


@pytest.mark.parametrize("fault", ["cut off half-way", "half uploaded"])
def test_a_broken_update_leaves_the_old_version_whole(visitor, server, site, new_site, fault):
    if fault == "cut off half-way":
        server.site = DyingHost(new_site)
    else:
        server.site = new_site | {"index.html": site["index.html"]}
    assert visitor.page.evaluate(TRY_TO_UPDATE) == "redundant"
    expect(visitor.notices).not_to_contain_text(OFFER)

    go_offline(visitor, server)
    assert version(visitor.reload().wait_for_menus()) == "old"
    assert visitor.stat("moves") == "1"

    with serving(new_site, server.port, server.prefix):
        come_back_to(visitor)
        expect(visitor.notices).to_contain_text(OFFER)


def test_a_host_that_spoils_files_is_asked_again_for_one_alone(visitor, server, new_site):
    spoiled = {path: new_site[path] + b" " for path in new_site if path.endswith(".css")}
    server.site = NotingHost(new_site | spoiled)
    for _ in range(2):
        server.site.asked = []
        assert visitor.page.evaluate(TRY_TO_UPDATE) == "redundant"
    worker, file = server.site.asked
    assert (worker, file in spoiled) == ("sw.js", True)


def test_an_update_waits_for_the_other_tab(visitor, new_tab, server, new_site):
    other = new_tab().open("?deal=2").wait_for_menus()
    other.page.evaluate("() => { window.neverReloaded = true }")
    server.site = new_site
    come_back_to(visitor)
    expect(visitor.notices).to_contain_text(OFFER)
    visitor.press("Update")
    expect(visitor.notices).to_contain_text("other tabs")

    # The host no longer has the old files, and the other tab still gets them.
    other.page.context.new_cdp_session(other.page).send("Network.clearBrowserCache")
    assert other.page.evaluate(
        "async () => (await fetch(klondikeHost.base + 'static/worker.js')).ok"
    )
    assert other.page.evaluate("() => window.neverReloaded")
    assert version(visitor) == version(other) == "old"

    other.page.goto("about:blank")
    assert version(take_update(visitor)) == "new"
    assert visitor.stat("moves") == "1"


def test_an_update_goes_through_although_the_page_is_still_fetching_files(
    visitor, server, new_site
):
    server.site = new_site
    come_back_to(visitor)
    expect(visitor.notices).to_contain_text(OFFER)
    visitor.page.wait_for_timeout(1500)  # Quiet before the press says nothing of what follows it.
    visitor.page.evaluate(
        """() => addEventListener("click", () => setTimeout(() => {
          const fetching = setInterval(() => fetch("icons/icon.svg"), 3);
          setTimeout(() => {
            clearInterval(fetching);
            sessionStorage.fetched = "all";
          }, 2000);
        }, 10), true)"""
    )
    assert version(take_update(visitor)) == "new"
    assert visitor.page.evaluate("() => sessionStorage.fetched") == "all"


def test_an_ignored_update_takes_effect_once_the_game_is_closed(visitor, server, new_site):
    server.site = new_site
    come_back_to(visitor)
    expect(visitor.notices).to_contain_text(OFFER)
    # A page outside the worker's scope, from which to watch it.
    visitor.page.route(
        "**/outside", lambda route: route.fulfill(body="<link rel=icon href=data:,>")
    )
    visitor.page.goto(f"http://127.0.0.1:{server.port}/outside")
    visitor.page.evaluate(
        """async (scope) => {
          const registration = await navigator.serviceWorker.getRegistration(scope);
          while (registration.waiting) await new Promise(requestAnimationFrame);
        }""",
        server.url,
    )
    assert version(visitor.open()) == "new"
    assert visitor.stat("moves") == "1"


def test_an_update_does_not_cost_a_game_that_cannot_be_saved(visitor, server, new_site):
    server.site = new_site
    come_back_to(visitor)
    expect(visitor.notices).to_contain_text(OFFER)
    visitor.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    visitor.press("Update")
    expect(visitor.notices).to_contain_text("the update will wait")
    assert version(visitor) == "old"


def test_an_emptied_cache_is_filled_again_at_the_next_visit(visitor, server):
    (name,) = cache_names(visitor)
    visitor.page.evaluate("name => caches.delete(name)", name)
    visitor.reload().wait_for_menus()
    visitor.page.evaluate(
        """async () => {
          while (!await caches.match("index.html")) await new Promise(requestAnimationFrame);
        }"""
    )
    go_offline(visitor, server)
    assert visitor.reload().stat("moves") == "1"


def test_the_hosts_other_files_are_left_to_the_host(visitor, server):
    for text in ("one", "two"):
        server.site["news.html"] = text.encode()
        assert visitor.page.evaluate("async () => (await fetch('news.html')).text()") == text

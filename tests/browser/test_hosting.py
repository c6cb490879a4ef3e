"""The built site on hosts that do nothing for it."""

import functools
import io
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from klondike.site.archive import zipped
from tests.browser.tour import use_everything


class PlainHost(SimpleHTTPRequestHandler):
    """Python's own file server, made as ignorant of new file types as an old host."""

    def guess_type(self, path):
        is_known = path.endswith((".html", ".css", ".js", ".svg"))
        return super().guess_type(path) if is_known else "application/octet-stream"

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def plain_host(site, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    zipfile.ZipFile(io.BytesIO(zipped(site))).extractall(root / "my games/été")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(PlainHost, directory=root)
    ) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/my%20games/%C3%A9t%C3%A9/"
        host.shutdown()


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
    own = ("/boot.js", "/preview.js", "/start.js", "/pyscript.json", "/main.txt", "/start.mpy.wasm")
    needed |= {url for url in requested if url.endswith(own)}
    assert hinted == needed
    runtime = {player.url + path for path in site if path.endswith(".js") and "/vendor/" in path}
    assert runtime <= needed

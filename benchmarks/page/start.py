"""Download size and start-up time, beside a bare PyScript page."""

import re
from collections.abc import Iterator
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from klondike.cli.server import serving
from klondike.cli.site import Files

from .bench import Row, long_game, open_with, phone, slow_down

RUNS = 7
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
NOTE_PLAYABLE = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "playing") window.playableAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
READ_START = """() => ({
  ms: playableAt,
  bytes: performance.getEntries()
    .filter((entry) => entry.encodedBodySize && entry.startTime < playableAt)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
})"""


def measure(browser: Browser, site: Files) -> Iterator[Row]:
    sites = {"bare": _bare(site), "game": site}
    # The two take turns, so that a busy spell on the machine touches both.
    cold = [{name: _cold(browser, files) for name, files in sites.items()} for _ in range(RUNS)]
    sizes = [f"{median(run[name]['bytes'] for run in cold) / 1000:.0f} KB" for name in sites]
    yield "Gzipped bytes before playable", sizes[0], sizes[1], "380 KB"
    bare, game = ([run[name]["ms"] for run in cold] for name in sites)
    yield _ratio_row("Cold start, slow 4G, 4× CPU", bare, game, "1.25×")
    bare, warm, offline = _repeat_visits(browser, sites["bare"], site)
    yield _ratio_row("Warm start, 4× CPU, 300 moves saved", bare, warm, "1.6×")
    yield _ratio_row("Offline start, 4× CPU, 300 moves saved", bare, offline, "1.6×")


def _ratio_row(name: str, bare: list[float], game: list[float], target: str) -> Row:
    base, ours = median(bare), median(game)
    return name, f"{base:.0f} ms", f"{ours:.0f} ms, {ours / base:.2f}×", target


def _bare(site: Files) -> Files:
    """The same runtime, config and preload hints, running two lines of Python on an empty page."""
    lines = site["index.html"].decode().splitlines()
    kept = [line for line in lines if re.search(r'preload"|type="(module|mpy)"', line)]
    script = next(path for path in site if path.endswith("web/main.txt"))
    return site | {
        "index.html": "\n".join(
            ["<!doctype html>", '<link rel="icon" href="data:,">', *kept]
        ).encode(),
        script: b'import js\njs.document.documentElement.setAttribute("data-state", "playing")',
    }


def _visit(page: Page, url: str) -> Any:
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("html[data-state=playing]", state="attached")
    return page.evaluate(READ_START)


def _cold(browser: Browser, site: Files) -> Any:
    with serving(site) as server, phone(browser) as (page, devtools):
        page.add_init_script(NOTE_PLAYABLE)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        slow_down(devtools)
        return _visit(page, server.url)


def _repeat_visits(
    browser: Browser, bare_site: Files, site: Files
) -> tuple[list[float], list[float], list[float]]:
    def visits(page: Page, url: str) -> list[float]:
        times = []
        for _ in range(RUNS + 1):
            times.append(_visit(page, url)["ms"])
            page.wait_for_timeout(1000)
        return times[1:]  # The first fills the caches.

    with serving(bare_site) as server, phone(browser) as (page, devtools):
        page.add_init_script(NOTE_PLAYABLE)
        slow_down(devtools)
        bare = visits(page, server.url)
    with phone(browser) as (page, devtools):
        page.add_init_script(NOTE_PLAYABLE)
        with serving(site) as server:
            open_with(page, server.url, long_game(300))
            slow_down(devtools)
            warm = visits(page, server.url)
        return bare, warm, visits(page, server.url)

"""Download size and start-up time, beside a bare PyScript page or an earlier release."""

import json
import re
from collections.abc import Iterator
from statistics import median
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

from klondike.site.assemble import Files
from klondike.site.parts import START
from klondike.site.server import serving

from .bench import Row, long_game, open_with, phone, slow_down

COLD_RUNS = 7
REPEAT_RUNS = 15
REST_MS = 1000
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
NOTE_PLAYABLE = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "playing") window.playableAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
const noteCards = () => {
  if (document.querySelector("[data-card]")) setTimeout(() => window.cardsAt = performance.now());
  else requestAnimationFrame(noteCards);
};
requestAnimationFrame(noteCards);"""
AFTER_A_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
READ_START = """() => ({
  ms: playableAt,
  cards: window.cardsAt,
  bytes: performance.getEntries()
    .filter((entry) => entry.encodedBodySize && entry.responseEnd <= playableAt)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
})"""


def measure(browser: Browser, site: Files) -> Iterator[Row]:
    return _beside(browser, _bare(site), site, is_a_game=False)


def beside_release(browser: Browser, site: Files, release: Files) -> Iterator[Row]:
    return _beside(browser, release, site, is_a_game=True)


def _beside(browser: Browser, baseline: Files, site: Files, *, is_a_game: bool) -> Iterator[Row]:
    # The two take turns, so that a busy spell on the machine touches both.
    cold = [[_cold(browser, files) for files in (baseline, site)] for _ in range(COLD_RUNS)]
    sizes = [f"{median(run['bytes'] for run in runs) / 1000:.0f} KB" for runs in zip(*cold)]
    yield "Gzipped bytes before playable", sizes[0], sizes[1], "345 KB"
    base, ours = ([run["ms"] for run in runs] for runs in zip(*cold))
    cards = [runs[1]["cards"] for runs in cold]
    yield _ratio_row("Cards on screen, cold", base, cards, "0.37×" if is_a_game else "0.46×")
    yield _ratio_row("Cold start, slow 4G, 4× CPU", base, ours, "1×" if is_a_game else "1.25×")
    visits = _repeat_visits(browser, baseline, site, is_a_game)
    base, warm, offline = ([run["ms"] for run in runs] for runs in visits)
    cards = [run["cards"] for run in visits[1]]
    yield _ratio_row("Cards on screen, warm", base, cards, "0.45×" if is_a_game else "0.72×")
    target = "1×" if is_a_game else "1.6×"
    yield _ratio_row("Warm start, 4× CPU, 300 moves saved", base, warm, target)
    yield _ratio_row("Offline start, 4× CPU, 300 moves saved", base, offline, target)


def _ratio_row(name: str, bare: list[float], game: list[float], target: str) -> Row:
    base, ours = median(bare), median(game)
    return name, f"{base:.0f} ms", f"{ours:.0f} ms, {ours / base:.2f}×", target


def _bare(site: Files) -> Files:
    """The same runtime and its preload hints, running two lines of Python on an empty page."""
    lines = site["index.html"].decode().splitlines()
    runtime = [line for line in lines if re.search(r'preload"|type="(module|mpy)"', line)]
    kept = [line for line in runtime if START not in line and 'as="script"' not in line]
    page = ["<!doctype html>", '<link rel="icon" href="data:,">', *kept]
    script = next(path for path in site if path.endswith("web/main.txt"))
    config = next(path for path in site if path.endswith("pyscript.json"))
    options = json.loads(site[config])
    del options["files"]
    return site | {
        "index.html": "\n".join(page).encode(),
        config: json.dumps(options).encode(),
        script: b'import js\njs.document.documentElement.setAttribute("data-state", "playing")',
    }


def _visit(page: Page, url: str) -> Any:
    page.goto(url)
    page.wait_for_selector("html[data-state=playing]", state="attached")
    page.evaluate(AFTER_A_FRAME)
    return page.evaluate(READ_START)


def _cold(browser: Browser, site: Files) -> Any:
    with serving(site) as server, phone(browser) as (page, devtools):
        page.add_init_script(NOTE_PLAYABLE)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        slow_down(devtools)
        return _visit(page, server.url)


def _repeat_visits(
    browser: Browser, baseline: Files, site: Files, is_a_game: bool
) -> list[list[Any]]:
    """The times of the baseline's start, a warm and an offline one. These take turns too."""
    saved = long_game(300, of_a_win=80)
    with (
        serving(baseline) as base_host,
        serving(site) as host,
        phone(browser) as base,
        phone(browser) as warm,
        phone(browser) as offline,
    ):
        if is_a_game:
            open_with(base[0], base_host.url, saved)
        open_with(warm[0], host.url, saved)
        with serving(site) as stopped_host:
            open_with(offline[0], stopped_host.url, saved)
        visitors = [(*base, base_host.url), (*warm, host.url), (*offline, stopped_host.url)]
        for page, _, _ in visitors:
            page.add_init_script(NOTE_PLAYABLE)
        rounds = [[_come_back(*visitor) for visitor in visitors] for _ in range(REPEAT_RUNS + 1)]
    return [list(times) for times in zip(*rounds[1:])]  # The first round fills the caches.


def _come_back(page: Page, devtools: CDPSession, url: str) -> Any:
    slow_down(devtools)
    start = _visit(page, url)
    slow_down(devtools, 1)  # Throttling keeps a core busy, even on an idle page.
    page.wait_for_timeout(REST_MS)
    page.goto("about:blank")
    page.wait_for_timeout(REST_MS)
    return start

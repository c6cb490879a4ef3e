"""Download size and start-up time, beside a bare PyScript page or an earlier release."""

import html
import json
import random
import re
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession, Page

from klondike.site.assemble import Files
from klondike.site.parts import START
from klondike.site.server import serving

from .bench import Row, long_game, open_with, phone, slow_down

Times = dict[str, float]

COLD_RUNS = 9
REPEAT_RUNS = 40
RESAMPLES = 2000
REST_MS = 1000
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# It taps the stock as soon as the page says that it can be played, and takes the move back later.
NOTE_START = """
const times = {};
const note = (name) => times[name] = performance.mark(name).startTime;
const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const movesShown = () => Number(document.getElementById("moves").textContent);

const noteCards = () => {
  if (document.querySelector("[data-card]")) setTimeout(note, 0, "cards");
  else if (!times.playable) requestAnimationFrame(noteCards);
};
// A page that rests must not ask for frames while another is timed.
if (location.href !== "about:blank") requestAnimationFrame(noteCards);

async function tap(stock) {
  const [before, box] = [movesShown(), stock.getBoundingClientRect()];
  const touch = { clientX: box.x + 10, clientY: box.y + 10, pointerType: "touch", bubbles: true };
  const target = document.elementFromPoint(touch.clientX, touch.clientY);
  target.dispatchEvent(new PointerEvent("pointerdown", touch));
  target.dispatchEvent(new PointerEvent("pointerup", touch));
  const { cursor } = JSON.parse(localStorage["klondike::" + localStorage["klondike::current"]]);
  if (cursor !== before + 1 || movesShown() !== cursor) throw new Error("The tap was not taken.");
  await nextFrame();
  note("answered");
  document.getElementById("undo").click();
}

window.started = new Promise((done) => new MutationObserver(() => {
  if (document.documentElement.dataset.state === "playing") done();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })).then(async () => {
  note("playable");
  await new Promise((done) => setTimeout(done));
  const stock = document.querySelector("[data-pile=stock]");
  if (stock) await tap(stock);
  const bytes = performance.getEntries()
    .filter((entry) => entry.encodedBodySize && entry.responseEnd <= times.playable)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  return { cards: times.playable, answered: times.playable, ...times, bytes };
});"""
# The visit, the moment, and the targets beside the release and beside a bare page.
_ROWS = (
    ("First visit, slow 4G: cards on screen", "cold", "cards", "1×", ""),
    ("First visit, slow 4G: playable", "cold", "playable", "1×", "1.25×"),
    ("Return visit: cards on screen", "warm", "cards", "", ""),
    ("Return visit: playable", "warm", "playable", "0.8×", "1.6×"),
    ("Return visit: first tap answered", "warm", "answered", "", ""),
    ("Offline visit: playable", "offline", "playable", "0.8×", "1.6×"),
    ("Offline visit: first tap answered", "offline", "answered", "", ""),
)


def measure(browser: Browser, site: Files) -> Iterator[Row]:
    return _beside(browser, _bare(site), site, is_a_game=False)


def beside_release(browser: Browser, site: Files, release: Files) -> Iterator[Row]:
    return _beside(browser, release, site, is_a_game=True)


def visit(page: Page, url: str) -> Times:
    """The page must have `NOTE_START` as an init script."""
    page.goto(url)
    return dict(page.evaluate("started"))


def _beside(browser: Browser, baseline: Files, site: Files, *, is_a_game: bool) -> Iterator[Row]:
    # The two take turns, so that a busy spell on the machine touches both.
    cold = [[_cold(browser, files) for files in (baseline, site)] for _ in range(COLD_RUNS)]
    sizes = [f"{median(run['bytes'] for run in runs) / 1000:.0f} KB" for runs in zip(*cold)]
    yield "Gzipped bytes before playable", sizes[0], sizes[1], "345 KB"
    returns = _return_visits(browser, baseline, site, is_a_game)
    turns = {
        "cold": cold,
        "warm": [turn[:2] for turn in returns],
        "offline": [turn[2:] for turn in returns],
    }
    for name, kind, moment, target, bare_target in _ROWS:
        pairs = [(base[moment], ours[moment]) for base, ours in turns[kind]]
        yield _share_row(name, pairs, target if is_a_game else bare_target)


def _share_row(name: str, pairs: list[tuple[float, float]], target: str) -> Row:
    """The two medians, and their ratio with a 95% interval from resampling the turns."""

    def share(sample: list[tuple[float, float]]) -> float:
        base, ours = map(median, zip(*sample))
        return float(ours / base)

    chance = random.Random(0)
    shares = [share(chance.choices(pairs, k=len(pairs))) for _ in range(RESAMPLES)]
    low, *_, high = quantiles(shares, n=40)
    base, ours = map(median, zip(*pairs))
    figures = f"{ours:.0f} ms, {share(pairs):.2f}× ({low:.2f}–{high:.2f})"
    return name, f"{base:.0f} ms", figures, target


def _bare(site: Files) -> Files:
    """The same runtime and its preload hints, running two lines of Python on an empty page."""
    markup = site["index.html"].decode()
    runtime = [line for line in markup.splitlines() if re.search(r'preload"|type="module"', line)]
    kept = [line for line in runtime if START not in line and 'as="script"' not in line]
    options = json.loads(html.unescape(re.findall(r'config="([^"]+)"', markup)[0]))
    del options["files"]
    page = [
        "<!doctype html>",
        '<link rel="icon" href="data:,">',
        *kept,
        f'<script type="mpy" config="{html.escape(json.dumps(options))}">import js',
        'js.document.documentElement.setAttribute("data-state", "playing")</script>',
    ]
    return site | {"index.html": "\n".join(page).encode()}


def _cold(browser: Browser, site: Files) -> Times:
    with serving(site) as server, phone(browser) as (page, devtools):
        page.add_init_script(NOTE_START)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        slow_down(devtools)
        return visit(page, server.url)


def _return_visits(
    browser: Browser, baseline: Files, site: Files, is_a_game: bool
) -> list[list[Times]]:
    """Each turn has the baseline and the game online, and then the two offline."""
    saved, visitors = long_game(300, of_a_win=80), []
    with ExitStack() as stack:
        for is_offline in (False, True):
            for files, has_game in ((baseline, is_a_game), (site, True)):
                page, devtools = stack.enter_context(phone(browser))
                hosting = stack.enter_context(ExitStack())
                url = hosting.enter_context(serving(files)).url
                if has_game:
                    open_with(page, url, saved)
                if has_game and is_offline:  # A bare page has no offline copy.
                    hosting.close()
                page.add_init_script(NOTE_START)
                visitors.append((page, devtools, url))
        turns = [[_come_back(*visitor) for visitor in visitors] for _ in range(REPEAT_RUNS + 1)]
    return turns[1:]  # The first fills the caches.


def _come_back(page: Page, devtools: CDPSession, url: str) -> Times:
    slow_down(devtools)
    times = visit(page, url)
    slow_down(devtools, 1)  # Throttling keeps a core busy, even on an idle page.
    rest(page)
    return times


def rest(page: Page) -> None:
    page.wait_for_timeout(REST_MS)
    page.goto("about:blank")
    page.wait_for_timeout(REST_MS)

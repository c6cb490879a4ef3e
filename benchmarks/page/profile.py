"""Where the time of a return visit goes: the page's thread's CPU time, with no throttling."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import pairwise
from statistics import median

from playwright.sync_api import Browser, Page

from klondike.site.assemble import Files
from klondike.site.server import serving

from .bench import Row, long_game, open_with, phone
from .start import NOTE_START, Times, rest, visit

RUNS = 9
# Each step ends at the mark of its name.
_STEPS = {
    "parsed": "The page's markup, `boot.js` and `preview.js`",
    "cards": "The preview's frame",
    "python": "PyScript, and MicroPython's own start",
    "imported": "Importing the start part",
    "replayed": "Making the cards and controllers, and replaying the save",
    "playable": "Laying the cards out",
    "answered": "After playable: the first tap and its frame",
}
_NOTE_STEPS = """
note("begun");
new MutationObserver((_, observer) => {
  if (document.querySelector("[data-card]")) note("parsed"), observer.disconnect();
}).observe(document, { subtree: true, childList: true });
addEventListener("mpy:ready", () => {
  note("python");
  for (const [method, name] of [["start", "imported"], ["claim", "replayed"]]) {
    const plain = klondikeHost[method];
    klondikeHost[method] = (value) => (note(name), plain(value));
  }
}, true);"""


def measure(browser: Browser, site: Files) -> Iterator[Row]:
    return ((name, "", ours, "") for name, (ours,) in _profiles(browser, [site]))


def beside_release(browser: Browser, site: Files, release: Files) -> Iterator[Row]:
    return ((name, base, ours, "") for name, (base, ours) in _profiles(browser, [release, site]))


def _profiles(browser: Browser, sites: list[Files]) -> Iterator[tuple[str, list[str]]]:
    saved, visitors = long_game(300, of_a_win=80), []
    with ExitStack() as stack:
        for site in sites:
            url = stack.enter_context(serving(site)).url
            page, _ = stack.enter_context(phone(browser))
            open_with(page, url, saved)
            page.add_init_script(NOTE_START + _NOTE_STEPS)
            visitors.append((page, url))
        turns = [[_steps(browser, *visitor) for visitor in visitors] for _ in range(RUNS + 1)]
    sides = list(zip(*turns[1:]))  # The first turn fills the caches.
    for mark, name in _STEPS.items():
        yield name, [f"{median(steps[mark] for steps in side):.0f} ms" for side in sides]


def _steps(browser: Browser, page: Page, url: str) -> Times:
    """The CPU time from the mark before to each mark."""
    browser.start_tracing(page=page, categories=["blink.user_timing"])
    visit(page, url)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    rest(page)
    marks = sorted((e["tts"], e["name"]) for e in events if e["name"] in (*_STEPS, "begun"))
    return {name: (end - start) / 1000 for (start, _), (end, name) in pairwise(marks)}

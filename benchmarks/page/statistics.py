"""The page with many games stored: how long each thing takes, and its longest freeze."""

import json
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

from klondike import Game, Rules
from klondike.formats.entries import entry_of
from klondike.formats.journal import LOST, note_for
from klondike.formats.saves import Save
from klondike.site.assemble import Files
from klondike.site.server import serving
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run

from .bench import Row, open_with, phone

SIZES = (30, 30_000)
FIRST_MS = 1_700_000_000_000
VERDICTS_MS = FILING_MS = 5_000

WHEN_PLAYING = "() => document.documentElement?.dataset.state === 'playing' && performance.now()"
WATCH_PAUSES = """() => {
  let last = performance.now();
  window.longestPause = 0;
  clearInterval(window.watcher);
  window.watcher = setInterval(() => {
    longestPause = Math.max(longestPause, performance.now() - last);
    last = performance.now();
  });
}"""


def export_of(count: int) -> bytes:
    """Half wins, and half losses that the solver has yet to judge; all Vegas, with their moves."""
    chance, rules = random.Random(count), Rules(scoring="vegas", passes=0)
    moves = run(solving(Game(1, rules).position, rules, 10_000)).moves
    entries = []
    for length in (len(moves), len(moves) * 2 // 3):
        save = Save(
            Game.from_transcript(1, rules, " ".join(moves[:length]), range(0, 999, 2)), "sample"
        )
        save.played_at_ms, save.began_on = FIRST_MS, "2026-01-01"
        entries.append(entry_of(note_for(save, LOST, 0)))
    games = [
        entries[index % 2]
        .replace("sample", f"{chance.getrandbits(60):x}")
        .replace(str(FIRST_MS), str(FIRST_MS + 600_000 * index))
        for index in range(count)
    ]
    settings = {"carry_balance": True, "scoring": "vegas", "passes": 0}
    return json.dumps({"format": 3, "settings": settings, "games": games}, indent=1).encode()


def measure(browser: Browser, site: Files) -> Iterator[Row]:
    with serving(site) as server, tempfile.TemporaryDirectory() as scratch:
        for count in SIZES:
            with phone(browser) as (page, _):
                open_with(page, server.url, Game(1))
                yield from _rows(page, count, scratch)


def _rows(page: Page, count: int, scratch: str) -> list[Row]:
    rows: list[Row] = []

    @contextmanager
    def timed(action: str, watch_on_ms: int = 0) -> Iterator[None]:
        page.evaluate(WATCH_PAUSES)
        start = time.perf_counter()
        yield
        seconds = time.perf_counter() - start
        page.wait_for_timeout(watch_on_ms)
        figures = f"{seconds:.1f} s, {page.evaluate('longestPause'):.0f} ms"
        rows.append((f"{action}, {count:,} games: time, longest pause", "", figures, ""))

    def open_statistics() -> None:
        page.locator("[data-command=statistics]").first.dispatch_event("click")
        page.wait_for_selector("#figures")

    open_statistics()
    # Handed over as bytes, the file would be decoded in the page, which is a pause of its own.
    file = Path(scratch, "export.json")
    file.write_bytes(export_of(count))
    with timed("Import"):
        page.set_input_files("#import-file", file)
        page.wait_for_selector("#transfer-result:has-text('Imported')")
    page.goto(page.url + "?deal=2&scoring=vegas")
    rows.append((f"Playable, {count:,} games: median of 9", "", f"{_start_ms(page):.0f} ms", ""))
    page.wait_for_selector("html[data-complete].courts")
    page.wait_for_selector("#score-name:text('Balance')")
    with timed("Ten moves, a deal and its filing", FILING_MS):
        for _ in range(10):
            page.locator("[data-pile=stock]").tap(force=True)
        page.locator("[data-command=restart]").first.dispatch_event("click")
        page.wait_for_selector("#score-name:text('Balance')")
    with timed("Opening Statistics", VERDICTS_MS):
        open_statistics()
    with timed("Export"), page.expect_download() as download:
        page.click("#export")
    assert len(json.loads(download.value.path().read_bytes())["games"]) == count + 1
    return rows


def _start_ms(page: Page) -> float:
    times = []
    for _ in range(9):
        page.reload(wait_until="commit")
        times.append(page.wait_for_function(WHEN_PLAYING).json_value())
        page.wait_for_timeout(1000)
    return float(sorted(times)[4])

"""Smoothness and response while playing, with real touch events."""

import math
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, CDPSession, Page

from klondike import Deal, Game
from klondike.cards import DECK
from klondike.cli.server import serving
from klondike.cli.site import Files

from .bench import Row, long_game, open_with, percentile, phone, slow_down
from .worker import keep_solving

RUNS = 5
DRAG_SECONDS = 3
TAPS = 150
FRAME_MS = 1000 / 60

COUNT_FRAMES = """() => {
  const times = window.frameTimes = [];
  const note = (time) => {
    times.push(time);
    if (times === frameTimes) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""
# A message posted from a frame's callback arrives once that frame has been painted.
TIME_TAPS = """() => {
  window.taps = [];
  let began;
  addEventListener("pointerup", () => began = performance.now(), true);
  addEventListener("pointerup", (event) => {
    const handled = performance.now() - began;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => taps.push({ handled, painted: performance.now() - event.timeStamp });
    requestAnimationFrame(() => port2.postMessage(0));
  });
}"""


def measure(browser: Browser, site: Files) -> Iterator[Row]:
    with serving(site) as server:
        idle, dragging = _frames_on_time(browser, server.url)
        name = "Frames on time, dragging 13 cards, 4× CPU, solver running"
        yield name, f"{idle:.1%}", f"{dragging:.1%}", "95%"
        painted = _taps(browser, server.url, 30, TAPS, "painted", is_slow=True)
        figures = f"{median(painted):.0f} ms, {percentile(painted, 0.95):.0f} ms"
        yield "Tap to paint, 4× CPU: median, 95th percentile", "", figures, "95th: 50 ms"
        early, late = (
            median(_taps(browser, server.url, moves, 30, "handled", is_slow=False))
            for moves in (30, 3000)
        )
        figures = f"{late:.1f} ms, {late / early:.2f}×"
        yield "A move at move 3,000, beside one at move 30", f"{early:.1f} ms", figures, "2×"


def _grip(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).bounding_box()
    assert box
    return box["x"] + 10, box["y"] + 5


def _taps(
    browser: Browser, url: str, moves: int, count: int, figure: str, is_slow: bool
) -> list[float]:
    with phone(browser) as (page, devtools):
        open_with(page, url, long_game(moves))
        if is_slow:
            slow_down(devtools)
        stock = _grip(page, "[data-pile=stock]")
        page.evaluate(TIME_TAPS)
        for _ in range(count):
            page.touchscreen.tap(*stock)
            page.wait_for_timeout(400)
        assert page.locator("#moves").text_content() == str(moves + count)
        return [tap[figure] for tap in page.evaluate("taps")]


def _game_with_a_full_run() -> Game:
    run = [rank + "SH"[index % 2] for index, rank in enumerate("KQJT98765432A")]
    rest = [card for card in DECK if card not in run]
    game = Game(Deal.from_cards(rest[:27] + run + rest[27:]))
    for card in run[1:]:
        game.play("d")
        game.play(card + "-7")
    return game


def _frames_on_time(browser: Browser, url: str) -> tuple[float, float]:
    with phone(browser) as (page, devtools):
        open_with(page, url, _game_with_a_full_run())
        slow_down(devtools)
        idle = median(_on_time(page, None) for _ in range(RUNS))
        keep_solving(page)
        x, y = _grip(page, "[data-card=KS]")
        devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        )
        dragging = median(_on_time(page, devtools) for _ in range(RUNS))
        assert page.locator(".held").count() == 13
        return idle, dragging


def _on_time(page: Page, finger: CDPSession | None) -> float:
    """The share of the screen's refreshes that got a frame, while the finger circles."""
    page.evaluate(COUNT_FRAMES)
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < DRAG_SECONDS:
        if finger:
            point = {"x": 190 + 120 * math.cos(3 * elapsed), "y": 200 + 80 * math.sin(3 * elapsed)}
            finger.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        else:
            page.wait_for_timeout(500)
    times: list[float] = page.evaluate("frameTimes")
    return (len(times) - 1) / round((times[-1] - times[0]) / FRAME_MS)

"""Smoothness and response while playing, with real touch events."""

import math
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, CDPSession, Page

from klondike import Deal, Game
from klondike.cards import DECK
from klondike.site.assemble import Files
from klondike.site.server import serving

from .bench import Row, long_game, open_with, percentile, phone, slow_down
from .worker import keep_solving

RUNS = 5
DRAG_SECONDS = 3
TAPS = 150
FLOOR_TAPS = 50
TURNS = 5
PRESS_MS = 60
FRAME_MS = 1000 / 60
_STEPS = (
    ("Finger down to the pressed card on screen", "pointerdown"),
    ("Finger up to the moving card on screen", "pointerup"),
)

COUNT_FRAMES = """() => {
  const times = window.frameTimes = [];
  const note = (time) => {
    times.push(time);
    if (times === frameTimes) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""
# The browser times each event from the touch to the next frame on screen, in steps of 8 ms.
SHORTEST_REPORTED_MS = 16
TIME_TAPS = f"""() => {{
  window.taps = {{ pointerdown: [], pointerup: [], handler: [] }};
  new PerformanceObserver((list) => {{
    for (const {{ name, duration }} of list.getEntries()) taps[name]?.push(duration);
  }}).observe({{ type: "event", durationThreshold: {SHORTEST_REPORTED_MS} }});
  let began;
  addEventListener("pointerup", () => began = performance.now(), true);
  addEventListener("pointerup", () => taps.handler.push(performance.now() - began));
}}"""
# The least that a page can do: Python never hears of the tap.
ONLY_MOVE_A_CARD = """() => {
  let x = 0;
  addEventListener("pointerup", (event) => {
    event.stopImmediatePropagation();
    document.querySelector(".card").style.transform = `translate(${x = 50 - x}px, 10px)`;
  }, true);
}"""


def measure(browser: Browser, site: Files) -> Iterator[Row]:
    with serving(site) as server:
        idle, dragging = _frames_on_time(browser, server.url)
        name = "Frames on time, dragging 13 cards, 4× CPU, solver running"
        yield name, f"{idle:.1%}", f"{dragging:.1%}", "95%"
        taps = _taps(browser, server.url, 30, TAPS, is_slow=True)
        floor = _taps(browser, server.url, 30, FLOOR_TAPS, is_slow=True, is_floor=True)
        for name, event in _STEPS:
            base = _delays(floor[event], FLOOR_TAPS) if event == "pointerup" else ""
            name += ", 4× CPU: median, 95th percentile"
            yield name, base, _delays(taps[event], TAPS), "95th: 50 ms"
        early, late = (
            median(_taps(browser, server.url, moves, 30, is_slow=False)["handler"])
            for moves in (30, 3000)
        )
        figures = f"{late:.1f} ms, {late / early:.2f}×"
        yield "A move at move 3,000, beside one at move 30", f"{early:.1f} ms", figures, "2×"


def beside_release(browser: Browser, site: Files, release: Files) -> Iterator[Row]:
    """The two take turns, so that a busy spell on the machine touches both."""
    count = TAPS // TURNS
    with serving(release) as old, serving(site) as new:
        turns = [
            [_taps(browser, server.url, 30, count, is_slow=True) for server in (old, new)]
            for _ in range(TURNS)
        ]

    def times(event: str) -> list[list[float]]:
        return [[each for turn in side for each in turn[event]] for side in zip(*turns)]

    for name, event in _STEPS:
        base, ours = (_delays(side, count * TURNS) for side in times(event))
        yield name + ", 4× CPU: median, 95th percentile", base, ours, "as the release"
    before, now = map(median, times("handler"))
    figures = f"{now:.1f} ms, {now / before:.2f}×"
    yield "A tap's handlers, 4× CPU: median", f"{before:.1f} ms", figures, "1×"


def _delays(reported: list[float], count: int) -> str:
    times = reported + [SHORTEST_REPORTED_MS] * (count - len(reported))
    return f"{median(times):.0f} ms, {percentile(times, 0.95):.0f} ms"


def _grip(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).bounding_box()
    assert box
    return box["x"] + 10, box["y"] + 5


def _touch(devtools: CDPSession, kind: str, *points: tuple[float, float]) -> None:
    touches = [{"x": x, "y": y} for x, y in points]
    devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def _tap(page: Page, devtools: CDPSession, x: float, y: float) -> None:
    _touch(devtools, "touchStart", (x, y))
    page.wait_for_timeout(PRESS_MS)
    _touch(devtools, "touchEnd")


def _taps(
    browser: Browser, url: str, moves: int, count: int, is_slow: bool, is_floor: bool = False
) -> dict[str, list[float]]:
    with phone(browser) as (page, devtools):
        open_with(page, url, long_game(moves))
        if is_slow:
            slow_down(devtools)
        stock = _grip(page, "[data-pile=stock]")
        page.evaluate(TIME_TAPS)
        if is_floor:
            page.evaluate(ONLY_MOVE_A_CARD)
        for _ in range(count):
            _tap(page, devtools, *stock)
            page.wait_for_timeout(400)
        assert page.locator("#moves").text_content() == str(moves if is_floor else moves + count)
        return dict(page.evaluate("taps"))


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
        _touch(devtools, "touchStart", _grip(page, "[data-card=KS]"))
        dragging = median(_on_time(page, devtools) for _ in range(RUNS))
        assert page.locator(".held").count() == 13
        return idle, dragging


def _on_time(page: Page, finger: CDPSession | None) -> float:
    """The share of the screen's refreshes that got a frame, while the finger circles."""
    page.evaluate(COUNT_FRAMES)
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < DRAG_SECONDS:
        if finger:
            point = 190 + 120 * math.cos(3 * elapsed), 200 + 80 * math.sin(3 * elapsed)
            _touch(finger, "touchMove", point)
        else:
            page.wait_for_timeout(500)
    times: list[float] = page.evaluate("frameTimes")
    return (len(times) - 1) / round((times[-1] - times[0]) / FRAME_MS)

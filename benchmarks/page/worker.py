"""The solver and the hint, in the browser's worker."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, Page

from klondike import Game, Rules
from klondike.protocol.exact import UNKNOWN, Solve
from klondike.protocol.hint import Advise
from klondike.protocol.wire import History
from klondike.seen import write_seen
from klondike.site.assemble import Files
from klondike.site.server import serving

from .asking import ask, keep_asking, start_worker
from .bench import Row, open_with, percentile, phone

FRESH_DEALS = range(70_000_001, 70_000_501)
HINTED_GAMES = 10
HINTED_RULES = {
    "Draw 1": Rules(1),
    "Draw 3": Rules(3),
    "Vegas Draw 1": Rules(1, scoring="vegas"),
    "Vegas Draw 3": Rules(3, scoring="vegas"),
    "Draw 1, three passes": Rules(1, passes=3),
    "Draw 3, one pass": Rules(3, passes=1),
}
MOST_STATES = 100_000
SOLVED_TARGETS = {1: "98%", 3: "95%"}

TIME_HINT_BUTTON = """() => new Promise((resolve) => {
  const began = performance.now();
  const look = () => document.querySelector("[data-hint]") && resolve(performance.now() - began);
  new MutationObserver(look)
    .observe(document.getElementById("board"), { subtree: true, attributeFilter: ["data-hint"] });
  localStorage.setItem("klondike::told-of-hints", "1");
  document.getElementById("hint").click();
})"""


def measure(browser: Browser, site: Files) -> Iterator[Row]:
    with serving(site) as server, phone(browser) as (page, _):
        open_with(page, server.url, Game(FRESH_DEALS[0]))
        yield (
            "A visit's first hint, button to screen",
            "",
            f"{page.evaluate(TIME_HINT_BUTTON):.0f} ms",
            "",
        )
        start_worker(page)
        for draw, target in SOLVED_TARGETS.items():
            results = [ask(page, _solving(deal, draw), 1000)[0] for deal in FRESH_DEALS]
            decided = sum(result is not None and result.verdict != UNKNOWN for result in results)
            name = f"Fresh Draw {draw} deals decided within 1 s"
            yield name, "", f"{decided / len(results):.1%} of {len(results)}", target
        for kind, rules in HINTED_RULES.items():
            times = [ms for deal in FRESH_DEALS[:HINTED_GAMES] for ms in _hints(page, deal, rules)]
            figures = f"{median(times):.0f} ms, {percentile(times, 0.99):.0f} ms"
            name = f"Hint, {kind}: median, 99th percentile of {len(times):,}"
            yield name, "", figures, "300 ms, 1,000 ms"


def keep_solving(page: Page) -> None:
    """Keep a worker busy for as long as the page is open."""
    start_worker(page)
    keep_asking(page, [_solving(deal, 3) for deal in FRESH_DEALS[:50]])


def _solving(deal: int, draw: int) -> Solve:
    return Solve(History.of(Game(deal, Rules(draw))), MOST_STATES)


def _hints(page: Page, deal: int, rules: Rules) -> Iterator[float]:
    """How long each hint takes in a game played by hints alone."""
    game = Game(deal, rules)
    while not game.won:
        advice, ms = ask(page, Advise(game.rules, write_seen(game.position)))
        yield ms
        if advice is None or not advice.plan:
            return
        game.play(advice.plan[0])

"""What the page's benchmarks share."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page

from klondike import Game
from klondike.formats.saves import Save, write_save
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run

Row = tuple[str, str, str, str]

SLOW_CPU = 4


@contextmanager
def phone(browser: Browser) -> Iterator[tuple[Page, CDPSession]]:
    """A new profile with a phone's screen."""
    with browser.new_context(
        viewport={"width": 375, "height": 667},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
    ) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        yield page, context.new_cdp_session(page)


def built_site(folder: Path) -> dict[str, bytes]:
    files = [file for file in folder.rglob("*") if file.is_file()]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def slow_down(devtools: CDPSession, rate: int = SLOW_CPU) -> None:
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def open_with(page: Page, url: str, game: Game) -> None:
    """Visit with a game saved, and wait until everything has loaded and the page is quiet."""
    page.goto(url + "icons/icon.svg")
    page.evaluate(
        """(save) => {
          localStorage.setItem("klondike::game:a1:bench", save);
          localStorage.setItem("klondike::current", "game:a1:bench");
        }""",
        # As the first version, which every release reads.
        json.dumps(json.loads(write_save(Save(game, "a1"))) | {"format": 1}),
    )
    page.goto(url)
    page.wait_for_selector("html[data-complete].courts")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_timeout(2500)


def long_game(moves: int, of_a_win: int = 10) -> Game:
    """The first few moves of a win, and then draws."""
    game = Game(1)
    win = run(solving(game.position, game.rules, 10_000)).moves
    for move in list(win[:of_a_win]) + ["d"] * (moves - of_a_win):
        game.play(move)
    return game


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]

"""Redraw the PNG files in static/icons/ and the README's picture, from icon.svg and the game.

Run `python -m tools.draw_icons` in a checkout.
"""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from klondike import Game, Rules
from klondike.formats.saves import Save, write_save
from klondike.site.assemble import build_site
from klondike.site.server import serving
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run

ROOT = Path(__file__).resolve().parent.parent
ICONS = ROOT / "static/icons"

# Systems that cut their own shape get a square ground. A mask spares only the middle 80%.
SQUARE = "#ground { rx: 0 }"
MASKABLE = SQUARE + "#cards { scale: .78; transform-origin: center }"
PICTURES = (
    ("icon-192.png", 192, ""),
    ("icon-512.png", 512, ""),
    ("apple-touch-icon.png", 180, SQUARE),
    ("maskable-512.png", 512, MASKABLE),
)
SHOWN_DEAL = 2
SHOWN_MOVES = 88


def draw_icons(browser: Browser) -> None:
    drawing = (ICONS / "icon.svg").read_text("utf-8")
    for name, size, style in PICTURES:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
        page.screenshot(path=ICONS / name, omit_background=True)


def photograph_game(browser: Browser) -> None:
    with serving(build_site()) as server:
        # The size that link previews use.
        _save(_game_under_way(browser, server.url, 1200, 630), ICONS / "social.png")
        page = _game_under_way(browser, server.url, 1280, 800)
        page.evaluate("localStorage['klondike::told-of-hints'] = 1")
        page.get_by_role("button", name="Hint").click()
        page.wait_for_selector("[data-hint]")
        page.mouse.move(0, 400)
        _save(page, ROOT / "docs/screenshot.png")


def _save(page: Page, path: Path) -> None:
    """In 256 colours: the felt's grain makes a full-colour file too large for some previews."""
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def _game_under_way(browser: Browser, url: str, width: int, height: int) -> Page:
    game = Game(SHOWN_DEAL, Rules(draw=3))
    for move in run(solving(game.position, game.rules, 100_000)).moves[:SHOWN_MOVES]:
        game.play(move)
    save = Save(game, "preview")
    save.elapsed_ms = SHOWN_MOVES * 2300
    page = browser.new_page(
        viewport={"width": width, "height": height},
        reduced_motion="reduce",
        service_workers="block",
    )
    page.goto(url + "icons/icon.svg")
    page.evaluate("save => localStorage['klondike::game:preview:1'] = save", write_save(save))
    page.goto(url)
    page.wait_for_selector("html.courts[data-complete]", state="attached")
    page.wait_for_load_state("networkidle")
    return page


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        draw_icons(chromium)
        photograph_game(chromium)

"""Redraw the PNG files in static/icons/ from icon.svg and from the game itself.

Run `python -m tools.draw_icons` in a checkout.
"""

import shutil
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

ICONS = Path(__file__).resolve().parent.parent / "static/icons"

# Systems that cut their own shape get a square ground. A mask spares only the middle 80%.
SQUARE = "#ground { rx: 0 }"
MASKABLE = SQUARE + "#cards { scale: .78; transform-origin: center }"
PICTURES = (
    ("icon-192.png", 192, ""),
    ("icon-512.png", 512, ""),
    ("apple-touch-icon.png", 180, SQUARE),
    ("maskable-512.png", 512, MASKABLE),
)


def draw_icons(browser: Browser) -> None:
    drawing = (ICONS / "icon.svg").read_text("utf-8")
    for name, size, style in PICTURES:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
        page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        draw_icons(chromium)

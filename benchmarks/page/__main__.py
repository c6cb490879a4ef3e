"""Measures the page in Chromium. docs/performance.md gives the method."""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from klondike.site.assemble import build_site
from tools.chromium import launch

from . import dealing, play, profile, start, statistics, worker
from .bench import built_site

PARTS = {
    "start": start,
    "profile": profile,
    "play": play,
    "worker": worker,
    "dealing": dealing,
    "statistics": statistics,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks.page", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
parser.add_argument(
    "--release", type=Path, metavar="DIR", help="a built site whose start and taps to compare with"
)
args = parser.parse_args()

with sync_playwright() as playwright:
    browser = launch(playwright)
    site = build_site()
    print(
        f"Chromium {browser.version}\n\n| Measure | Baseline | Game | Target |\n|---|---|---|---|"
    )
    for name in args.parts or PARTS:
        if name in ("start", "profile", "play") and args.release:
            rows = PARTS[name].beside_release(browser, site, built_site(args.release))
        else:
            rows = PARTS[name].measure(browser, site)
        for row in rows:
            print("| " + " | ".join(row) + " |", flush=True)

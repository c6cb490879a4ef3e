"""How long the review of the book player's lost games takes in Chromium.

python -m benchmarks.review_time --draw 3 --games 11
"""

import argparse
from statistics import median

from playwright.sync_api import sync_playwright

from klondike import Rules
from klondike.site.assemble import build_site
from klondike.site.server import serving
from tools.chromium import launch

from .page.bench import open_with, phone
from .review import FIRST_DEAL, lost_games

_DEALS_A_GAME = 4  # More than enough to find one that is lost.

# From the press. A review with no finding counts its end as the first.
_TIME_REVIEW = """() => new Promise((resolve) => {
  const began = performance.now();
  const panel = document.getElementById("panel");
  // The progress is in the title, and then on a button once there is a finding.
  const isUnderWay = () => [...panel.querySelectorAll("h2, button")]
    .some((each) => each.innerText.includes("%") && each.checkVisibility());
  let first;
  new MutationObserver(() => {
    const now = (performance.now() - began) / 1000;
    if (panel.querySelector("#panel-marks :not(.turned)")) first ??= now;
    if (!isUnderWay()) resolve([first ?? now, now]);
  }).observe(panel, { subtree: true, childList: true, characterData: true });
  document.querySelector("#menu [data-command=review]").click();
})"""


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--draw", type=int, choices=(1, 3), default=1)
    parser.add_argument("--games", type=int, default=11)
    args = parser.parse_args()
    games = lost_games(FIRST_DEAL, args.games * _DEALS_A_GAME, Rules(args.draw))[: args.games]
    times = []
    with sync_playwright() as playwright, serving(build_site()) as server:
        browser = launch(playwright)
        for game in games:
            with phone(browser) as (page, _):
                open_with(page, server.url, game)
                times.append(page.evaluate(_TIME_REVIEW))
    for name, seconds in zip(("First finding", "End"), zip(*times)):
        print(f"{name}: median {median(seconds):.1f} s, slowest {max(seconds):.1f} s")


if __name__ == "__main__":
    main()

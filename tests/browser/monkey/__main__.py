"""A long run of the monkey.

    python -m tests.browser.monkey ACTIONS SEED

The seed fixes the monkey's choices and the deals. Timing still varies, as it does for a person.
"""

import sys
import time

from playwright.sync_api import sync_playwright

from klondike.site.server import serving
from tests.browser.monkey.errands import in_turn
from tests.browser.monkey.footprint import (
    Footprint,
    memory_faults,
    memory_summary,
    site_that_notes_memory,
)
from tests.browser.monkey.monkey import SIZES, Monkey
from tests.browser.monkey.reach import GOALS
from tests.browser.player import Player
from tools.chromium import launch_light

LONG_RUN = 10_000  # From this many actions on, a run fails for its reach or its memory.
MOST_FREE_ACTIONS = 240  # Between two errands.


def play(monkey, actions, footprint):
    errands, began = in_turn(monkey.chance), time.monotonic()
    free_actions, since_errand = min(MOST_FREE_ACTIONS, actions // 80), 0
    for count in range(1, actions + 1):
        # A reload frees all memory, so a leak can show only once the reloads stop.
        monkey.may_reload = count < actions // 10
        since_errand += monkey.errand is None
        if since_errand > free_actions and monkey.errand is None:
            monkey.change_motion()
            monkey.errand, since_errand = next(errands)(monkey), 0
        monkey.act()
        if count % max(1, actions // 20) == 0:
            seconds = time.monotonic() - began
            print(f"{count:6} actions, {seconds:4.0f} s: {footprint.measure()}", flush=True)


def main(actions, seed):
    with sync_playwright() as playwright, serving(site_that_notes_memory()) as server:
        size = dict(zip(("width", "height"), SIZES[0], strict=True))
        page = launch_light(playwright).new_context(viewport=size, has_touch=True).new_page()
        monkey, footprint = Monkey(Player(page, server.url), seed), Footprint(page)
        play(monkey, actions, footprint)
    print("Actions:", dict(monkey.counts))
    print("Visited:", ", ".join(sorted(monkey.reach.visited)))
    for goal in GOALS:
        print(f"{monkey.reach.counts[goal]:6}  {goal}")
    print(memory_summary(footprint.wasm))
    faults = [f"Never reached: {goal}" for goal in monkey.reach.missed()]
    faults += memory_faults(footprint.wasm)
    if faults and actions >= LONG_RUN:
        sys.exit("\n".join(faults))
    print("\n".join([*faults, "No fault in play."]))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))

"""What release 2af1626 stored opens whole.

The fixture is its localStorage after three daily deals won on New York evenings, a Vegas game
before the balance was carried and one after, another lost game, and a Vegas game in progress.
"""

import json

import pytest

from tests.games import fixture
from tests.ui.fakes import Browser
from tests.ui.results.desk import statistics_of, summary_of, unfinished_rows, visit


def updated_browser():
    browser, stored = Browser(), json.loads(fixture("storage-2.json"))
    browser.area.texts = {"klondike::" + key: text for key, text in stored.items()}
    return browser


def history(tab):
    return (
        (tab.game.moves, tab.bar["score"], tab.settings["theme"]),
        (summary_of(tab).played, summary_of(tab).won, summary_of(tab, scoring="vegas").played),
        tab.run("daily").wait(1).month.last["show_month"].streak,
        [(title, details.split(" · ")[-3]) for _, title, details in unfinished_rows(tab)],
        "lesson dig-deep" in tab.later.progress.exported(),
    )


WHOLE = (
    (["d", "d", "AC-F"], "−$94", "wine"),
    (4, 3, 2),
    "Daily streak: 3 days",
    [("Deal 2", "2 moves"), ("Deal 1", "1 move"), ("Deal 4", "1 move")],
    True,
)


@pytest.mark.parametrize("trouble", [None, "full store", "full archive", "blocked archive"])
def test_the_history_is_whole_before_and_after_it_moves_to_the_archive(trouble):
    browser = updated_browser()
    disk = browser.disks["klondike::"]
    disk.is_full, disk.is_blocked = trouble == "full archive", trouble == "blocked archive"
    if trouble == "full store":
        browser.area.fill()
    tab = visit("", browser)
    assert history(tab) == history(tab.wait(9)) == history(tab.reloaded()) == WHOLE
    assert bool(statistics_of(tab).backlog.keys()) == (disk.is_full or disk.is_blocked)


def test_a_page_that_closes_at_any_moment_of_the_move_loses_nothing():
    for milliseconds in range(3000, 3016):
        browser = updated_browser()
        browser.database_ms = 1
        visit("", browser).wait(milliseconds / 1000)
        browser.database_ms = None
        assert history(visit("", browser)) == WHOLE
    assert browser.disks["klondike::"].texts


def test_the_moves_that_it_kept_can_be_watched():
    tab = visit("", updated_browser()).wait(9).run("statistics")
    tab.report.choose(1, "standard")
    games, _ = tab.sheet.last["show_recent"]
    assert [game.has_moves for game in games] == [False, False, False, True]
    tab.past.watch(games[-1].game_id)
    assert tab.stage.mode.game.transcript() == "d d"

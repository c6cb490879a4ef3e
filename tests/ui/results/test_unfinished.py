"""No game is deleted: the shelf has the latest, and the archive all."""

import pytest

from klondike import Game
from klondike.formats.links import write_link
from klondike.ui.results.ledger import MOST_ON_THE_SHELF
from tests.ui.results.desk import summary_of, unfinished_rows, visit, win


def leave(tab, deals, clock_step_ms=0):
    for deal in deals:
        tab.browser.clock_error_ms += clock_step_ms
        tab.begin(deal).playing("d d").run("undo")
    return tab.begin(999).wait(4)


def deals(tab):
    return [int(title.split()[1]) for _, title, _ in unfinished_rows(tab)]


def resume(tab, deal):
    tab.run("unfinished").unfinished.turn("oldest")
    rows = tab.list.last["show_games"][0]
    tab.unfinished.resume(next(name for name, title, _ in rows if title == f"Deal {deal}"))
    return tab


@pytest.mark.parametrize("clock_step_ms", [0, -3_600_000], ids=["steady", "set back"])
def test_every_game_that_is_left_stays_in_order(clock_step_ms):
    tab = leave(visit(), range(1, 71), clock_step_ms).reloaded()
    assert deals(tab) == list(range(70, 0, -1))
    assert tab.shelf.count() == MOST_ON_THE_SHELF + 1


@pytest.mark.parametrize("trouble", ["is_full", "is_blocked"])
def test_no_game_leaves_the_shelf_for_an_archive_that_cannot_take_it(trouble):
    tab = visit()
    setattr(tab.disk, trouble, True)
    assert deals(leave(tab, range(1, 36)).reloaded()) == list(range(35, 0, -1))


def test_an_archived_game_comes_back_with_its_clock_and_redo_and_stays_one_loss():
    tab = resume(leave(visit("deal=100").playing("d").wait(5), range(1, 41)), 100)
    assert (tab.game.moves, tab.session.seconds) == (["d"], 5)
    assert resume(tab, 1).game.can_redo
    assert "as a loss" not in tab.playing("AS-F").begin(500).notice_text()
    assert sorted(deals(leave(tab, range(41, 81)))) == [*range(1, 81), 100]
    assert summary_of(tab).played == 81


@pytest.mark.parametrize("address", ["deal=1", "#game=" + write_link(Game(1))])
def test_a_link_resumes_a_game_that_only_the_archive_has(address):
    tab = leave(visit(), range(1, 41))
    tab.browser.database_ms = 5
    tab = tab.go_to(address).wait(1)
    assert (tab.game.moves, "already begun" in tab.notice_text()) == (["d"], True)
    assert tab.press("Start again").wait(1).game.length == 0
    assert tab.begin(2).wait(1).game.length == 0


def test_both_lines_of_a_game_that_two_tabs_played_on_outlast_the_shelf():
    first = visit("deal=1").playing("d")
    second = first.beside()
    first.playing("AS-F").begin(998)
    leave(second.playing("AH-F d"), range(2, 42))
    assert deals(second).count(1) == 2


def test_a_won_game_is_not_listed():
    assert deals(win(visit("deal=2").playing("d")).begin(3).wait(4)) == [2]


def test_each_row_has_its_rules_and_its_date():
    tab = visit("deal=9").playing("d").go_to("deal=9&draw=3").playing("d d").begin(1)
    tab.browser.zone_hours = 13
    assert [row[1:] for row in unfinished_rows(tab)] == [
        ("Deal 9", "Draw 3 · 2 moves · 0:00 · 2026-12-26"),
        ("Deal 9", "Draw 1 · 1 move · 0:00 · 2026-12-26"),
    ]

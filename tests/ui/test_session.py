"""The player's own game: its clock, its moves, and the ways in which it starts and ends."""

import pytest

from klondike import Game, Rules
from klondike.formats.links import write_link
from klondike.formats.records import Record
from klondike.solver.steps import run
from klondike.ui.events import Problem, Won
from klondike.ui.modes.mode import Mode
from klondike.ui.table.finish import finishing_line
from tests.games import won_game
from tests.records import statistics_in
from tests.ui.hosts import Host
from tests.ui.tabs import Tab

WIN = won_game()


def results(tab):
    """The deal, the outcome and the moves of each game that has been counted."""
    lines = []
    run(statistics_in(tab.store, tab.disk).visiting(lines.append))
    return [(each.deal_number, each.won, each.moves) for each in map(Record, lines)]


def test_the_clock_starts_at_the_first_move():
    assert Tab("deal=1").wait(5).playing("d").wait(3.5).bar["time"] in ("0:02", "0:03")


@pytest.mark.parametrize(
    "stop",
    [
        lambda tab, held: tab.session.set_paused(held),
        lambda tab, held: tab.status.follow_visibility(held),
    ],
    ids=["pause", "hide"],
)
def test_paused_and_hidden_time_is_not_counted(stop):
    tab = Tab("deal=1").playing("d").wait(2)
    stop(tab, True)
    tab.wait(60)
    stop(tab, False)
    assert tab.wait(1).reloaded().session.seconds == 3


def test_a_system_clock_that_jumps_does_not_wreck_the_time():
    tab = Tab("deal=1").playing("d")
    for jump in (-3_600_000, 86_400_000):
        tab.browser.time_ms += jump
        tab.session.tick()
    assert tab.session.seconds == 10


def test_a_killed_tab_keeps_the_time_spent_thinking():
    assert Tab("deal=1").playing("d").wait(30).beside().session.seconds >= 27


def test_a_pause_outlasts_a_reload():
    tab = Tab("deal=1").playing("d").wait(2).run("pause").reloaded().wait(20)
    assert (tab.bar["page data-state"], tab.bar["time"]) == ("paused", "0:02")
    assert tab.run("undo").game.cursor == 1
    assert tab.run("resume").reloaded().bar["page data-state"] == "playing"


def test_safe_cards_go_up_and_are_undone_with_the_move_that_caused_it():
    tab = Tab("deal=1").playing("d")
    tab.settings.change({"auto_safe": True})
    assert tab.game.moves == ["d", "AH-F", "AS-F"]
    assert tab.playing("d").game.moves[3:] == ["d", "AC-F"]
    assert tab.run("undo").game.cursor == 3
    assert tab.run("redo").game.cursor == 5


def test_safe_cards_stay_down_by_default():
    assert Tab("deal=1").playing("d").game.moves == ["d"]


def test_the_timed_score_runs_up_no_debt():
    tab = Tab("deal=1&scoring=windows&timed=1").playing("d").wait(81).playing("AS-F")
    assert tab.bar["score"] == tab.reloaded().bar["score"] == "15"


def test_a_turn_over_takes_only_what_the_clock_has_left():
    tab = Tab("deal=1&scoring=windows&timed=1").playing("AS-F AH-F JS-1 9D-2" + " d" * 24).wait(122)
    scores = []
    for moves in ("d d d AC-F", "d " * 6 + "TH-1", "d d 2C-F", "3C-F"):
        scores.append(tab.playing(moves).session.score)
    assert scores == [10, 15, 25, 40]
    assert tab.wait(20).reloaded().session.score == 36


def by_the_embed(tab):
    Host(tab).send("new-game", deal=7)
    return tab


def by_taking_over(tab):
    link = write_link(Game.from_transcript(7, Rules(), "d"))
    return tab.go_to("#game=" + link).press("Take over")


def by_a_link_in_a_new_tab(tab):
    tab.close()
    return tab.beside("deal=7")


ROUTES = {
    "button": lambda tab: tab.begin(7),
    "restart": lambda tab: tab.run("restart"),
    "address": lambda tab: tab.go_to("deal=7"),
    "address in a new tab": by_a_link_in_a_new_tab,
    "rules in an address": lambda tab: tab.go_to("draw=3"),
    "difficulty in an address": lambda tab: tab.go_to("difficulty=easy"),
    "link from the start": lambda tab: tab.go_to("#game=" + write_link(Game(7))),
    "shared game": by_taking_over,
    "embed": by_the_embed,
}


@pytest.mark.parametrize("route", ROUTES)
def test_a_game_that_is_left_ends_alike_by_every_route(route):
    tab = ROUTES[route](Tab("deal=6").playing("d d d d"))
    assert (tab.game.cursor, results(tab)) == (0, [(6, False, 4)])
    assert "put aside" in tab.notice_text()
    assert "counts as a loss" in tab.notice_text()
    assert (tab.press("Bring it back").reloaded().game.moves, results(tab)) == (["d"] * 4, [])


@pytest.mark.parametrize("route", ROUTES)
def test_a_won_game_counts_once_by_every_route(route):
    tab = Tab(f"deal={WIN.deal.number}").playing(WIN.moves)
    assert tab.count(Won) == 1
    tab = ROUTES[route](tab.reloaded())
    assert results(tab) == [(WIN.deal.number, True, len(WIN.moves))]
    assert tab.later.unfinished.games() == []


@pytest.mark.parametrize("link", ["deal=7", "difficulty=easy", "#game=" + write_link(Game(7))])
def test_a_link_in_a_second_tab_does_not_end_the_game_in_the_first(link):
    second = Tab("deal=6").playing("d").beside(link)
    assert (results(second), second.notice_text(), second.game.length) == ([], "", 0)
    assert len(second.later.unfinished.games()) == 1


def test_a_game_that_the_second_tab_has_moved_in_is_its_to_end():
    link = "#game=" + write_link(Game.from_transcript(7, Rules(), "d"))
    second = Tab("deal=6").playing("d").beside(link).run("panel-close").playing("d")
    assert results(second.begin(8)) == [(6, False, 2)]


def test_a_win_is_counted_though_no_later_file_arrives():
    tab = Tab(f"deal={WIN.deal.number}", failing=["later"]).playing(WIN.moves).run("new-game")
    assert tab.game.length == 0
    assert [won for _, won, _ in results(tab.reloaded())] == [True]


def test_restart_keeps_the_assisted_mark_but_is_another_game():
    tab = Tab("deal=1").playing("d")
    tab.session.mark_assisted()
    first = tab.save.game_id
    tab.run("restart")
    assert (tab.game.cursor, tab.game.deal.number, tab.save.assisted) == (0, 1, True)
    assert tab.save.game_id != first


def test_help_before_the_first_move_is_remembered_for_those_cards():
    tab = Tab("deal=1").run("can-win").work().begin(2)
    assert not tab.save.assisted
    assert tab.begin(1, Rules(draw=3)).save.assisted


def test_full_storage_is_reported_once_and_saving_resumes_when_it_can():
    tab = Tab("deal=1")
    tab.browser.area.fill()
    assert tab.playing("d d").count(Problem) == 1
    tab.browser.area.quota = None
    assert tab.playing("d").reloaded().game.cursor == 3


def test_with_full_storage_the_game_that_comes_back_is_the_one_in_memory():
    tab = Tab("deal=1").playing("d").reloaded()
    tab.browser.area.fill()
    assert "cannot be saved" in tab.playing("d d d d").later.unfinished.note()
    assert tab.begin(2).press("Bring it back").game.cursor == 5
    tab.begin(3)
    tab.browser.area.quota = None
    again = tab.playing("d").reloaded()
    assert [fields["cursor"] for _, fields in again.later.unfinished.games()] == [5]
    assert results(again) == [(1, False, 5)]


def test_an_idle_tab_does_not_make_its_older_copy_the_next_visits_game():
    idle = Tab("deal=6").playing("d").run("pause").reloaded()
    idle.beside().run("resume").playing("d")
    idle.follow_other_tabs()
    assert (idle.beside().game.cursor, idle.reloaded().game.cursor) == (2, 1)


@pytest.mark.parametrize(("away", "back"), [("pause", "resume"), ("show-me", "panel-close")])
def test_safe_cards_wait_until_the_game_can_be_played(away, back):
    tab = Tab("deal=1").run(away).work()
    tab.settings.change({"auto_safe": True})
    assert tab.game.moves == []
    assert tab.run(back).game.moves == ["AH-F", "AS-F"]


def test_a_setting_from_another_tab_moves_no_card():
    tab = Tab("deal=1")
    tab.beside("deal=2").settings.change({"auto_safe": True})
    tab.follow_other_tabs()
    assert (tab.settings["auto_safe"], tab.game.moves) == (True, [])


def test_a_win_that_was_undone_is_not_promised_a_place_among_the_unfinished():
    tab = Tab(f"deal={WIN.deal.number}").playing(WIN.moves).run("undo")
    assert tab.later.unfinished.note() == ""


def test_finish_works_the_moment_after_a_move():
    tab = Tab(f"deal={WIN.deal.number}")
    while not finishing_line(tab.game.rules, tab.game.position):
        tab.playing([WIN.moves[tab.game.cursor]])
    assert tab.run("finish").game.won


def test_a_link_to_the_players_own_deal_brings_it_to_the_table():
    tab = Tab("deal=1").playing("d")
    tab.stage.enter(Mode(Game(2)))
    tab.page.hash = "#game=" + write_link(Game(1))
    tab.later.incoming.follow_address()
    assert tab.table.game is tab.game


def test_a_game_notes_when_it_began_and_the_time_at_each_move():
    tab = Tab("deal=1")
    tab.browser.zone_hours, dealt_at = 12, tab.clock.now_ms() + 1
    save = tab.begin(2).wait(5).playing("d").wait(7).playing("d").run("undo").reloaded().save
    assert (save.began_at_ms, save.began_on, save.game.times()) == (dealt_at, "2026-12-27", [0, 7])


def test_a_deal_that_lay_untouched_for_days_begins_with_its_first_move():
    tab = Tab("deal=1")
    tab.browser.time_ms += 2 * 86_400_000
    assert tab.playing("d").save.began_on == "2026-12-28"


@pytest.mark.parametrize(
    ("moves", "peeked"),
    [("d", True), ("AS-F", True), ("d " * 25, False), ("d " * 26, False), ("d d AC-F", False)],
)
def test_an_undo_that_hides_a_seen_card_is_noted(moves, peeked):
    tab = Tab("deal=1").playing(moves)
    assert tab.save.peeked is False
    save = tab.run("undo").reloaded().save
    assert (save.peeked, save.stock_seen) == (peeked, min(24, moves.count("d")))


def test_a_frame_leaves_only_a_game_that_it_had_itself():
    first = Tab("deal=6", framed=True).playing("d")
    first.close()
    second = first.beside("deal=7", framed=True)
    assert (results(second), second.notice_text()) == ([], "")


def test_a_search_that_found_no_game_does_not_mark_the_next_one_as_asked_for():
    tab = Tab("deal=1")
    assert tab.session.was_asked_for
    assert not tab.session.resume(lambda fields: False)
    assert not tab.begin(2).session.was_asked_for

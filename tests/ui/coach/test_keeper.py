from klondike.formats.progress import HINT, LESSON, OWN, read_progress
from klondike.ui.coach.keeper import KEY, ProgressKeeper
from klondike.ui.events import Problem
from klondike.ui.storage.store import ASIDE
from tests.ui.tabs import Tab


def keeper_of(tab):
    return ProgressKeeper(tab.store, tab.events, tab.clock)


def stored_lessons(tab):
    return set(keeper_of(tab).read().notes(LESSON))


def test_two_tabs_add_to_each_other():
    tab = Tab()
    one, other = keeper_of(tab), keeper_of(tab.beside())
    one.note(LESSON, "regroup")
    other.note(LESSON, "dig-deep")
    one.note(OWN, "p2", "a puzzle")
    assert stored_lessons(tab) == {"regroup", "dig-deep"}
    assert other.read().notes(OWN) == {"p2": "a puzzle"}


def test_the_first_note_makes_it_a_version_that_older_releases_leave_alone():
    tab = Tab()
    tab.store.set(KEY, "progress 1\nlesson regroup 1")
    keeper_of(tab).note(LESSON, "dig-deep")
    assert tab.store.get(KEY).startswith("progress 2\nlesson regroup 1\nlesson dig-deep ")


def test_damage_is_set_aside_and_the_rest_is_kept():
    tab, damaged = Tab(), "progress 1\nlesson regroup 1\nlesson spl"
    tab.store.set(KEY, damaged)
    assert stored_lessons(tab) == stored_lessons(tab) == {"regroup"}
    assert tab.store.keys_under(ASIDE) == [ASIDE + KEY]
    assert tab.store.get(ASIDE + KEY) == damaged


def test_a_newer_release_keeps_its_text():
    tab = Tab()
    tab.store.set(KEY, "progress 3\n")
    keeper = keeper_of(tab)
    keeper.note(LESSON, "regroup")
    assert tab.store.get(KEY) == "progress 3\n"
    assert "regroup" in keeper.read().notes(LESSON)


def test_what_found_no_room_is_stored_with_the_next_note_beside_another_tabs():
    tab = Tab()
    keeper, other = keeper_of(tab), keeper_of(tab.beside())
    tab.browser.area.fill()
    assert not keeper.merge(read_progress("progress 1\nlesson regroup 1"))
    tab.browser.area.quota = None
    other.note(LESSON, "dig-deep")
    keeper.note(LESSON, "take-back")
    assert stored_lessons(tab) == {"regroup", "dig-deep", "take-back"}


def test_an_export_carries_everything_to_another_browser():
    here, there = keeper_of(Tab()), Tab()
    here.note(LESSON, "regroup")
    keeper_of(there).note(LESSON, "dig-deep")
    assert keeper_of(there).merge(read_progress(here.exported()))
    assert stored_lessons(there) == {"regroup", "dig-deep"}


def test_what_found_no_room_is_said_once_if_it_is_the_players_and_is_in_the_export():
    tab = Tab()
    tab.browser.area.fill()
    keeper = keeper_of(tab)
    keeper.note(HINT, "a-game", "1")
    assert tab.count(Problem) == 0
    keeper.note(LESSON, "regroup")
    keeper.note(LESSON, "dig-deep")
    assert (tab.count(Problem), "could not be stored" in tab.notice_text()) == (1, True)
    assert "regroup" in keeper.exported()

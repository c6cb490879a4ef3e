"""Saved games across reloads and tabs, and the list of unfinished ones."""

import json
from unittest.mock import Mock

import pytest

from klondike import Game
from klondike.formats.saves import write_save
from klondike.ui.storage import shelf
from klondike.ui.storage.shelf import GAME
from klondike.ui.storage.store import ASIDE
from tests.games import save_of, won_game
from tests.ui.tabs import Tab


def unfinished_deals(tab):
    return sorted(int(fields["deal"]) for _, fields in tab.later.unfinished.games())


def leave(tab, deals):
    for deal in deals:
        tab.begin(deal).playing("d")
    return tab.begin(999)


def test_a_reload_keeps_position_history_and_clock():
    tab = Tab("deal=1").playing("AS-F d d").wait(4).run("undo")
    again = tab.reloaded()
    assert (again.game.position, again.session.seconds) == (tab.game.position, 4)
    assert again.game.can_redo


def test_visits_do_not_pile_up_copies():
    tab = Tab("deal=1").playing("d")
    for _ in range(5):
        tab = tab.beside().playing("d")
    assert tab.game.cursor == 6
    assert len(tab.store.keys_under(GAME)) == 1


def test_the_same_deal_under_other_rules_is_another_game():
    tab = Tab("deal=1").playing("d").go_to("deal=1&draw=3")
    assert (tab.game.cursor, tab.game.rules.draw) == (0, 3)


def test_two_tabs_that_part_ways_each_keep_their_game():
    first = Tab("deal=1").playing("d")
    second = first.beside()
    first.playing("AS-F")
    second.playing("AH-F")
    assert first.reloaded().game.moves == ["d", "AS-F"]
    assert second.reloaded().game.moves == ["d", "AH-F"]


def test_a_tab_puts_back_the_copy_that_another_took():
    first = Tab("deal=1").playing("d")
    first.beside().run("undo").playing("AH-F")
    first.follow_other_tabs()
    assert first.reloaded().game.moves == ["d"]


def test_a_tab_whose_copy_was_taken_follows_that_game_not_the_latest():
    first = Tab("deal=1")
    first.beside().playing("d")
    first.beside("deal=2").playing("d")
    assert first.go_to("").game.deal.number == 1


def test_a_new_game_in_one_tab_leaves_the_other_alone():
    first = Tab("deal=1").playing("d")
    first.beside().begin(2).playing("d")
    assert first.playing("d").reloaded().game.moves == ["d", "d"]


def test_untouched_and_won_games_are_not_kept():
    win = won_game()
    tab = Tab(f"deal={win.deal.number}").playing(win.moves).begin(7).begin(8)
    assert len(tab.store.keys_under(GAME)) == 1


def test_a_won_game_left_on_the_shelf_is_counted_and_not_listed():
    tab = Tab()
    tab.store.set("game:old:1", write_save(save_of(won_game(), "old")))
    assert unfinished_deals(tab) == []
    assert tab.later.ledger.statistics.find("old").won


def test_an_earlier_copy_of_a_won_game_on_the_shelf_is_not_listed():
    tab, win = Tab(), won_game()
    begun = Game.from_transcript(win.deal, win.rules, "d")
    tab.shelf.add(save_of(win, "old", played_at_ms=2))
    tab.shelf.add(save_of(begun, "old", played_at_ms=1))
    assert unfinished_deals(tab) == []


def test_a_save_is_parsed_again_only_when_its_text_changes(monkeypatch):
    tab = leave(Tab(), [1, 2, 3]).playing("d")
    tab.shelf.games()
    parse = Mock(wraps=shelf.read_save_fields)
    monkeypatch.setattr(shelf, "read_save_fields", parse)
    tab.wait(1).playing("d")
    assert [fields["moves"] for _, fields in tab.shelf.games()] == ["d d", "d", "d", "d"]
    assert parse.call_count == 1


def test_listing_more_games_does_not_list_the_stores_keys_more_often():
    def listings(count):
        tab = leave(Tab(), range(1, count + 1))
        tab.store.keys_under = Mock(wraps=tab.store.keys_under)
        assert len(unfinished_deals(tab)) == count
        return tab.store.keys_under.call_count

    assert listings(20) == listings(2) > 0


@pytest.mark.parametrize(
    "damage", [lambda text: text[:50], lambda text: text.replace("AS-F", "KS-F"), lambda _: ""]
)
def test_a_damaged_save_is_set_aside_whole(damage):
    tab = Tab("deal=1").playing("AS-F")
    [key] = tab.store.keys_under(GAME)
    damaged = damage(tab.store.get(key))
    tab.store.set(key, damaged)
    again = tab.beside().playing("d")
    assert "set aside" in again.notice_text()
    assert json.loads(again.later.unfinished.set_aside()) == {ASIDE + key: damaged}
    assert again.reloaded().notice_text() == ""


def test_a_damaged_save_stays_put_when_there_is_no_room_to_move_it():
    tab = Tab("deal=1").playing("AS-F")
    [key] = tab.store.keys_under(GAME)
    tab.store.set(key, "{")
    tab.browser.area.fill()
    assert tab.beside().playing("d").store.get(key) == "{"


def test_a_newer_save_is_left_for_the_newer_version():
    tab = Tab("deal=1").playing("AS-F")
    [key] = tab.store.keys_under(GAME)
    newer = json.dumps({"format": 4, "anything": "else"})
    tab.store.set(key, newer)
    again = tab.beside()
    assert "newer version" in again.notice_text()
    assert leave(again, range(2, 34)).wait(9).store.get(key) == newer

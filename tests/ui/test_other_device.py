from types import SimpleNamespace

import pytest

from klondike.ui.incoming import feature_link_in
from klondike.ui.installing import InstallOffer
from tests.games import won_game
from tests.ui.friends import device, follow
from tests.ui.results.desk import exported, imported, summary_of

MOVES = won_game().moves


def link_from(tab):
    tab.parts.need("other_device", lambda _: None)
    return tab.device.link()[0]


def test_a_game_goes_on_with_its_time_and_marks_and_counts_once():
    phone = device("deal=1").playing(MOVES[:5]).wait(42)
    phone.session.mark_assisted()
    link = link_from(phone)
    desk = follow(device("deal=7").playing("d"), link)
    assert (desk.game.moves, desk.session.seconds, desk.save.assisted) == (MOVES[:5], 42, True)
    assert "loss" not in desk.notice_text()
    desk.playing(MOVES[5:]).wait(5)
    phone.begin(9).wait(5)
    imported(phone, exported(desk))
    record = phone.later.ledger.statistics.find(desk.save.game_id)
    assert (summary_of(phone).played, record.won) == (1, True)
    assert "already won" in follow(phone, link).notice_text()


def test_a_game_goes_there_and_back_and_an_old_link_turns_nothing_back():
    phone = device("deal=1").playing(MOVES[:2])
    there = link_from(phone)
    desk = follow(device(), there).playing(MOVES[2:6])
    assert follow(desk, there).game.moves == MOVES[:6]
    phone = follow(phone, link_from(desk))
    assert (phone.game.moves, phone.later.unfinished.games()) == (MOVES[:6], [])
    assert follow(phone.begin(9), there).game.moves == MOVES[:6]


def test_a_game_without_a_move_has_no_link():
    assert link_from(device()) == ""


def test_a_pasted_link_is_found_among_words():
    assert feature_link_in("Try https://a.example/#challenge=1-x now") == "#challenge=1-x"
    assert feature_link_in("https://a.example/#game=1-x") == ""


@pytest.mark.parametrize(
    ("is_installed", "can_ask", "is_by_hand", "offers"),
    [(False, True, False, 1), (False, False, True, 1), (True, True, True, 0), (False,) * 3 + (0,)],
)
def test_installing_is_offered_once_after_a_win(is_installed, can_ask, is_by_hand, offers):
    tab, seen = device(), 0
    installer = SimpleNamespace(
        is_installed=is_installed, can_ask=can_ask, is_by_hand=is_by_hand, ask=print
    )
    InstallOffer(installer, tab.store, tab.notices, tab.commands, tab.events)
    for _ in range(2):
        assert "Keep the game" not in tab.begin(1).playing(MOVES[:1]).notice_text()
        seen += "Keep the game" in tab.playing(MOVES[1:]).notice_text()
    assert seen == offers

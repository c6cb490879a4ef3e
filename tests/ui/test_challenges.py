import itertools
import json

import pytest

from klondike import Rules
from klondike.formats.challenges import challenge_link as link_of
from klondike.protocol.chances import Rate
from tests.challenges import challenge_of, result_of, timed
from tests.games import won_game
from tests.ui.friends import challenge_link, cued, device, follow, rows
from tests.ui.results.desk import exported, imported, summary_of

MOVES = won_game().moves
FROM_ANN = link_of("", challenge_of(won_game(), result_of(timed(won_game(), pace=5))))


def given_up(tab, name=None):
    challenge_link(tab)
    tab.screen.give_up()
    return challenge_link(tab, name)


def test_a_friend_starts_from_the_deal_while_their_own_game_waits():
    tab = follow(device("deal=7").playing("d"), FROM_ANN)
    assert (tab.game.deal.number, tab.game.length, tab.save.assisted) == (1, 0, False)
    assert (tab.page.fragment(), tab.stage.mode.is_own, tab.dialog.sheet) == ("", True, None)
    assert "A challenge from Ann." in tab.notice_text()
    assert "loss" not in tab.notice_text()
    tab.playing(MOVES).wait(5)
    summary = summary_of(tab)
    assert (summary.played, tab.dialog.can_go_back) == (1, True)
    assert rows(tab) == [("1", "You", "Won", "52"), ("2", "Ann", "Won", "52")]
    tab.games.go_back()
    assert (tab.game.deal.number, tab.game.moves, tab.rival.shown) == (7, ["d"], None)


def test_the_bar_follows_the_clock_survives_a_reload_and_can_be_hidden():
    tab = follow(device(), FROM_ANN)
    assert tab.rival.shown == ("Ann", 0, 0)
    tab.playing("d").wait(301)
    cards_up = sum(won_game().position_at(61).foundations)
    tab = cued(tab.reloaded())
    assert tab.rival.shown == ("Ann", cards_up, 0)
    tab.race.set_wanted(False)
    assert cued(tab.reloaded()).rival.shown is None


def test_nothing_is_shown_until_the_game_is_over():
    tab = follow(device(), FROM_ANN).playing(MOVES[:4])
    challenge_link(tab)
    assert (rows(tab), tab.dialog.sheet.others) == ([], [])
    tab = follow(tab.begin(9), FROM_ANN)
    assert (tab.game.moves, tab.dialog.sheet) == (MOVES[:4], None)
    given_up(tab)
    assert rows(tab) == [("1", "Ann", "Won", "52"), ("2", "You", "Not won", "2")]
    assert tab.dialog.parting[:2] == ["The games part at move 5.", "You: The game ended."]
    assert [type(job) for job in tab.thread.jobs()][-1] is Rate
    tab.screen.watch(tab.dialog.sheet.rows[0].id)
    assert (tab.stage.mode.game.cursor, tab.stage.mode.game.length) == (0, len(MOVES))


@pytest.mark.parametrize("restarts", [False, True])
def test_only_the_first_try_is_ranked(restarts):
    tab = follow(device(), FROM_ANN).playing(MOVES[:4])
    if restarts:
        tab.run("restart").playing(MOVES).wait(1)
    else:
        given_up(tab)
        tab.playing(MOVES[4:]).wait(1)
    notes = "Won · Not a first try" if restarts else "Won · Assisted · Not a first try"
    assert rows(tab)[1:] == [("2", "You", "Not won", "2"), ("–", "You", notes, "52")]


def test_cards_seen_under_other_rules_are_no_first_try():
    tab = follow(device().begin(1, Rules(3)).playing("d"), FROM_ANN).playing(MOVES).wait(1)
    assert rows(tab)[1] == ("–", "You", "Won · Not a first try", "52")


def test_a_deal_that_was_won_before_the_link_came_is_the_answer():
    tab = follow(device("deal=1").playing(MOVES).begin(9).wait(5), FROM_ANN)
    assert (tab.game.deal.number, rows(tab)[0]) == (9, ("1", "You", "Won", "52"))


def test_a_review_is_no_help_until_the_game_goes_on():
    for more, notes in (("", "Not won"), ("d", "Not won · Assisted · Not a first try")):
        tab = device("deal=1").playing(MOVES[:4])
        tab.session.give_up()
        challenge_link(tab.playing(more))
        assert rows(tab)[0][2] == notes


def test_help_after_a_game_was_left_is_shown():
    tab = device("deal=1").playing(MOVES[:2]).begin(9).wait(5)
    tab.session.resume(lambda fields: fields["deal"] == "1")
    tab.wait(1).session.mark_assisted()
    tab = follow(tab.playing(MOVES[2:4]).begin(9).wait(5), FROM_ANN)
    assert "Assisted" in rows(tab)[1][2]


def test_a_game_that_was_sent_unfinished_can_still_be_won():
    ann = device("deal=1").playing(MOVES[:4])
    early = challenge_link(ann, "Ann")
    late = challenge_link(ann.playing(MOVES[4:]).wait(1))
    tab = follow(follow(device(), late), early).playing("d")
    given_up(tab)
    assert rows(tab)[0] == ("1", "Ann", "Won", "52")
    assert len(rows(tab)) == 2


def test_replies_merge_in_any_order_and_travel_in_an_export():
    ann = device("deal=1").playing(MOVES[:4])
    sent = challenge_link(ann, "Ann")
    replies = [
        given_up(follow(device(), sent).playing(moves), name)
        for name, moves in (("Bo", MOVES[:3]), ("<b>Cy", MOVES[:60]))
    ]
    file = exported(ann.begin(9))
    links = set()
    for order in itertools.permutations([*replies, sent]):
        tab = device()
        imported(tab, file)
        for link in order:
            tab = follow(tab, link)
        assert [row[:2] for row in rows(tab)] == [("1", "<b>Cy"), ("2", "Ann (you)"), ("3", "Bo")]
        links.add(tab.dialog.link)
    assert len(links) == 1
    other = device()
    imported(other, exported(tab))
    challenge_link(other)
    other.screen.list_all()
    assert other.dialog.scores == [
        ("<b>Cy", "Ahead: 0 · Behind: 1 · Level: 0"),
        ("Bo", "Ahead: 1 · Behind: 0 · Level: 0"),
    ]
    assert other.dialog.listed == [("Deal 1 · Draw 1", "2026-12-26 · <b>Cy and Bo")]


def test_a_name_that_is_taken_is_pointed_out():
    tab = follow(device(), FROM_ANN).playing("d")
    given_up(tab, "Ann")
    assert "Another player has this name" in tab.dialog.note


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (FROM_ANN[:-30], "cut short"),
        (FROM_ANN.replace("-1-1-", "-2-1-"), "damaged"),
        (FROM_ANN.replace("=1", "=2"), "newer version"),
        ("#continue=1-abcd", "cut short"),
    ],
    ids=["cut", "damaged", "newer", "continue"],
)
def test_a_bad_link_changes_nothing(link, cause):
    tab = device("deal=7").playing("d")
    before = exported(tab)
    tab = follow(tab, link)
    assert cause in tab.notice_text()
    assert (tab.game.moves, tab.stage.mode.is_own, tab.page.fragment()) == (["d"], True, "")
    assert json.loads(exported(tab))["progress"] == json.loads(before)["progress"]
    assert (tab.shelf.count(), summary_of(tab).played) == (1, 0)


def test_a_link_waits_in_the_address_if_its_part_does_not_come():
    tab = device("deal=7").go_to(FROM_ANN, failing=["challenge"])
    assert (tab.stage.mode.is_own, tab.page.fragment()) == (True, FROM_ANN)
    tab.failing.clear()
    assert tab.press("Try again").wait(0.1).game.deal.number == 1

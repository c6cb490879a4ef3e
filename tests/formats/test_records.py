import itertools

import pytest

from klondike import BadInputError, Game
from klondike.formats.entries import entry_of, read_entry
from klondike.formats.journal import LOST, OPEN, note_for
from klondike.formats.records import Record, read_record
from tests.games import save_of, won_game
from tests.records import game


def record_of(save, outcome=LOST):
    return read_entry(entry_of(note_for(save, outcome, None)), None)[0]


def test_a_record_is_taken_from_a_save():
    timed = won_game(scoring="windows", timed=True)
    record = record_of(save_of(timed, elapsed_ms=100_999))
    assert (record.seconds, record.score, record.moves) == (100, timed.score_at(100), timed.cursor)
    assert (record.won, record.winnable, record.rules) == (True, True, timed.rules)
    assert record_of(save_of(Game(1), played_at_ms=10**15)).winnable is None  # A save's latest.
    graded, ungraded = (record_of(save_of(Game(1), difficulty=d)) for d in ("hard", "ungraded"))
    assert (graded.winnable, graded.difficulty) == (True, "hard")
    assert (ungraded.winnable, ungraded.difficulty) == (True, None)


@pytest.mark.parametrize("field", range(17))
@pytest.mark.parametrize("wrong", ["", "+1", "é", "9" * 30, "- -"])
def test_every_field_is_checked(field, wrong):
    fields = game("a", 1, "l").line.split()
    fields[field] = wrong
    with pytest.raises(BadInputError, match="not the record of a game"):
        read_record(" ".join(fields))


def test_a_game_left_again_has_its_later_score_and_its_first_time():
    record = game("a", 10, "l").merged(game("a", 25, "la", figures="9 9 9"))
    assert (record.ended_at_ms, record.played_at_ms) == (10, 25)
    assert (record.score, record.assisted) == (9, True)
    assert read_record(record.line) == record


def test_a_win_replaces_a_loss_and_stands_through_undo_and_winning_again():
    win = game("a", 2, "w")
    for other in (game("a", 1, "l"), game("a", 3, "l"), game("a", 4, "w", figures="1 1 999")):
        assert win.merged(other).line.split()[:12] == win.line.split()[:12]


def test_what_is_known_of_the_deal_outlasts_an_update():
    assert game("a", 1, "l").with_winnable(False).merged(game("a", 2, "l")).winnable is False
    assert game("a", 1, "l", known="h y").merged(game("a", 2, "w")).difficulty == "hard"
    assert game("a", 1, "w").with_difficulty("easy").difficulty == "easy"


def test_merging_is_idempotent_and_takes_no_notice_of_order():
    versions = [
        game("a", 1, "l", figures="1 1 -47", known="m y"),
        game("a", 2, "l", figures="2 2 -42", known="- n"),
        game("a", 2, "la", figures="3 3 -37"),
        game("a", 15, "l", figures="4 1 -47"),
        game("a", 1, "wa", figures="4 4 208"),
        read_record("00000000000002 a 10ys 7 o 2 2 -42 - 0 - ? 1 2026-12-26 c 1 U"),
        read_record("00000000000009 a 10ys 7 oa 9 9 -2 - 0 - ? 1 2026-12-26 p 0 U"),
        read_record("00000000000012 a 10ys 7 la 9 9 -2 - 0 - ? 1 2026-12-26 - 1 U"),
        read_record("00000000000003 a 10ys 7 w 5 5 208 - 0 - y 1 2026-12-26 - 0 M"),
        game("a", 3, "w", figures="5 5 208"),
    ]
    for chosen in itertools.combinations(versions, 3):
        outcomes = set()
        for first, second, third in itertools.permutations(chosen):
            merged = Record.merged(first.merged(second), third)
            outcomes |= {merged, merged.merged(first), third.merged(merged)}
        assert len(outcomes) == 1


def test_a_first_try_that_was_lost_unaided_stays_so_after_help():
    lost = game("a", 1, "l")
    tries = [lost.merged(game("a", 2, result)).first_try for result in ("la", "wa", "w")]
    assert tries == ["lost", "lost", "won"]
    assert [game("a", 1, result).first_try for result in ("la", "wa")] == [None, None]


def test_a_loss_that_was_taken_back_counts_from_the_next_leaving():
    def left(at, outcome, returns):
        return record_of(save_of(Game(1), played_at_ms=at, returns=returns), outcome)

    assert not left(5, LOST, 0).merged(left(9, OPEN, 0)).is_open
    back = left(5, LOST, 0).merged(left(5, OPEN, 1))
    assert (back.is_open, back.first_try) == (True, None)
    again = back.merged(left(9, LOST, 1)).merged(left(5, LOST, 0))
    assert (again.is_open, again.ended_at_ms, again.first_try) == (False, 9, "lost")

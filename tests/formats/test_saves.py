import json

import pytest

from klondike import BadInputError, Deal, Game, Rules
from klondike.formats.saves import (
    LARGEST_SAVE,
    NewerFormatError,
    is_date,
    read_save,
    read_save_fields,
    write_save,
)
from tests.games import fixture, save_of

FIELDS = json.loads(fixture("save-3.json"))
NEW_IN_3 = {"format": 3, "began_on": None, "peeked": None, "gave_up": False, "counted": False}
NEW_IN_3 |= {"returns": 0, "outdates": ""}


def changed(**fields):
    return json.dumps(FIELDS | fields)


def test_format_1_keeps_position_history_clock_and_score():
    save = read_save(fixture("save-1.json"))
    game = save.game
    assert (game.deal, game.deal.number) == (Deal.numbered(1), 1)
    assert (game.rules, game.score) == (Rules(draw=3, scoring="vegas"), -42)
    assert (game.transcript(), game.cursor) == ("AS-F +AH-F d d", 3)
    assert (save.game_id, save.elapsed_ms, save.played_at_ms) == ("k3x9", 61500, 1798182000000)
    assert (save.assisted, save.daily, save.difficulty) == (True, "2026-12-25", "medium")
    added = NEW_IN_3 | {"paused": False, "times": "0 0 0 0"}
    added |= {"began_at_ms": 1798182000000 - 61500, "stock_seen": 6}
    assert json.loads(write_save(save)) == json.loads(fixture("save-1.json")) | added


def test_a_timed_game_of_format_1_keeps_its_score_and_owes_the_clock_nothing_from_then_on():
    old = {name: value for name, value in FIELDS.items() if name not in ("paused", "times")}
    game = read_save(json.dumps(old | {"format": 1})).game
    assert (game.score_at(95), game.score_at(500)) == (30 - 18, 0)
    game.play("JS-1", seconds=500)
    assert game.score_at(500) == 5


def test_format_2_keeps_the_pause_and_when_each_move_came():
    save = read_save(fixture("save-2.json"))
    assert (save.paused, save.game.score_at(95)) == (True, 28)
    written = json.loads(write_save(save))
    assert written.items() >= (json.loads(fixture("save-2.json")) | NEW_IN_3).items()


def test_format_3_keeps_every_fact():
    assert json.loads(write_save(read_save(fixture("save-3.json")))) == FIELDS


def test_the_cards_count_and_the_number_is_only_a_label():
    assert read_save(changed(deal="2")).game.deal == Deal.numbered(1)
    unnumbered = Game(Deal.from_cards(Deal.numbered(2).cards()))
    assert read_save(write_save(save_of(unnumbered))).game.deal.number is None


@pytest.mark.parametrize("name", FIELDS)
def test_every_field_is_required_and_checked(name):
    missing = json.dumps({key: value for key, value in FIELDS.items() if key != name})
    for text in (missing, changed(**{name: [1]}), changed(**{name: "?"}), changed(**{name: -1})):
        with pytest.raises(BadInputError, match=name):
            read_save_fields(text)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"moves": "d d d QH-2"}, "Move 4 cannot be played"),
        ({"cursor": 5}, "no move 5"),
        ({"cards": FIELDS["cards"][3:]}, "51 were found"),
        ({"rules": FIELDS["rules"] | {"draw": 2}}, "Draw must be"),
        ({"rules": {}}, "The rules must give"),
        ({"deal": "0"}, "not a deal number"),
        ({"moves": "d " * (LARGEST_SAVE // 2)}, "too large"),
    ],
)
def test_a_damaged_save_is_refused_whole(fields, cause):
    with pytest.raises(BadInputError, match=cause):
        read_save(changed(**fields))


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(NewerFormatError):
        read_save('{"format": 4}')


def test_dates_are_real_ones():
    assert all(map(is_date, ["2024-02-29", "2000-02-29", "2026-12-31"]))
    assert not any(map(is_date, ["2100-02-29", "2026-04-31", "2026-13-01", "2026-1-01", None]))

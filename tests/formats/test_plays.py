import json

import pytest

from klondike import BadInputError, Game, Rules
from klondike.formats.archive import Chunk
from klondike.formats.entries import entry_of, read_entry
from klondike.formats.journal import LOST, note_for
from klondike.formats.lines import Lines
from klondike.formats.packing import pack_times, unpack_times
from klondike.formats.saves import read_save, write_save
from tests.games import fixture, save_of, won_game


def entry(moves, at, outdates=""):
    game = Game.from_transcript(1, Rules(), moves)
    return entry_of(note_for(save_of(game, played_at_ms=at, outdates=outdates), LOST, None))


def kept(*entries):
    chunk = Chunk("")
    for each in entries:
        chunk.add(each)
    return [play.transcript() for play in read_entry(chunk.entry("a1"), None)[1]]


def test_a_save_comes_back_from_its_entry():
    save = read_save(fixture("save-3.json"))
    record, (play,) = read_entry(entry_of(note_for(save, LOST, None)), None)
    assert json.loads(write_save(play.save(record))) == json.loads(write_save(save)) | {
        "paused": False
    }


def test_joined_moves_and_long_runs_of_draws_are_kept():
    moves = "AS-F +AH-F d +d +d " + "d " * 11 + "JS-1"
    assert kept(entry(moves, 1)) == [moves]


def test_times_of_any_length_are_kept_to_the_second():
    times = [0, 0, 51, 103, 104, 900_000]
    assert (unpack_times(pack_times(times)), pack_times(times[:3])) == (times, "AAz")


@pytest.mark.parametrize("order", [1, -1])
def test_a_play_goes_only_for_one_that_went_on_from_it(order):
    first, undone, beside = entry("d", 1), entry("AS-F", 5, "1,"), entry("d d", 3, "1,")
    assert kept(*[first, undone][::order]) == ["AS-F"]
    assert kept(*[first, undone, beside][::order]) == ["AS-F", "d d"]
    win = won_game().transcript()
    assert kept(*[first, entry(win, 2), beside, entry("AS-F", 9)][::order]) == [win]


@pytest.mark.parametrize("field", range(7))
@pytest.mark.parametrize("wrong", ["é", "-1", "1 1"])
def test_every_field_of_a_play_is_checked(field, wrong):
    line, play = entry("d", 1).split("|")
    fields = play.split(" ")
    fields[field] = wrong
    with pytest.raises(BadInputError, match="not the record of a game"):
        read_entry(line + "|" + " ".join(fields), None)


@pytest.mark.parametrize("count", [0, 1, 24, 25, 30, 50, 61, 200])
def test_lines_are_paged_from_the_last(count):
    lines = [str(number) for number in range(count)]
    pages = [Lines(lines).page(number, 30) for number in range(8)]
    assert [line for page in reversed(pages) for line in page] == lines
    assert len(pages[0]) == min(count, 30)

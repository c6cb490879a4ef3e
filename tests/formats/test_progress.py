from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klondike.errors import BadInputError
from klondike.formats.progress import (
    ATTEMPT,
    GIVEN_UP,
    HINT,
    LESSON,
    MISSED,
    OWN,
    REVIEWED,
    SOLVED,
    Progress,
    read_progress,
    write_progress,
)
from klondike.formats.saves import NewerFormatError
from tests.wasm import run_on_wasm

FIRST, FIXTURE = (
    (Path(__file__).parent.parent / f"fixtures/progress-{version}.txt").read_text().rstrip("\n")
    for version in (1, 2)
)


def test_version_1_opens_whole():
    progress = read_progress(FIRST)
    attempt = progress.attempts["0a1b2c3d"]
    assert vars(attempt) == {"day": 20813, "streak": 2, "misses": 1, "at": 1798268400000}
    assert progress.notes(OWN) == {"9f8e7d6c": "any text that the puzzles write"}
    assert progress.notes(LESSON) == {"split-run": ""}
    assert progress.notes(HINT) == {"k3x9q2m1": "1"}
    assert progress.notes(MISSED) == {"k3x9q2m1": "take-back regroup"}
    assert write_progress(progress) == FIRST.replace("progress 1", "progress 2")


def test_version_2_opens_whole_and_keeps_a_kind_that_it_does_not_know():
    progress = read_progress(FIXTURE)
    assert progress.notes(SOLVED) == {"0a1b2c3d": ""}
    assert progress.notes(REVIEWED) == {"k3x9q2m1": "take-back"}
    assert progress.notes("from-a-later-release") == {"k3x9q2m1": "any value"}
    assert write_progress(progress) == FIXTURE


def test_the_skills_of_one_league_do_not_crowd_out_anothers():
    progress = Progress()
    progress.add_line("skill old 1 -700")
    for at in range(2, 500):
        progress.add_line(f"dollars-1 g{at} {at} -20 4")
    kept = read_progress(write_progress(progress))
    assert (kept.notes("skill"), len(kept.notes("dollars-1"))) == ({"old": "-700"}, 400)


def test_the_wasm_reads_and_writes_it_alike():
    source = "from klondike.formats.progress import *\n"
    assert (
        run_on_wasm(f"{source}print(write_progress(read_progress({FIXTURE!r})))") == FIXTURE + "\n"
    )


@pytest.mark.parametrize(
    "line",
    [
        "",
        "hint a 1 2",
        "hint a -1 1",
        "attempt a 1 1 1",
        "dollars-1 a 1 2000",
        "skill-3 a 1 20 4",
        "own  1 x",
        "own a 1 é",
        "own a 1 \t",
        " a 1",
    ],
)
def test_a_damaged_note_is_refused(line):
    with pytest.raises(BadInputError, match="not a note"):
        read_progress(FIXTURE + "\n" + line)


@pytest.mark.parametrize("text", [None, 3, "", "progress", "progress 0", "{}"])
def test_other_text_is_refused(text):
    with pytest.raises(BadInputError, match="not a note"):
        read_progress(text)


def test_a_newer_version_is_told_from_damage():
    with pytest.raises(NewerFormatError):
        read_progress("progress 3\nanything")


def merged(*copies):
    result = Progress()
    for copy in copies:
        result.merge(read_progress(write_progress(copy)))
    return result


def progress_of(notes):
    progress = Progress()
    for (kind, value), name, at in notes:
        progress.note(kind, name, value, at)
    return progress


VALUES = [(HINT, "0"), (HINT, "1"), (ATTEMPT, "7 0 1"), (ATTEMPT, "6 1 1"), ("new", "x")]
notes = st.tuples(st.sampled_from(VALUES), st.sampled_from("abc"), st.integers(0, 3))
copies = st.lists(notes).map(progress_of)


@given(copies, copies, copies)
def test_copies_merge_alike_in_any_order(one, two, three):
    together = merged(one, two, three).lines()
    assert merged(merged(three, two), one, two).lines() == together
    things = {tuple(line.split()[:2]) for copy in (one, two, three) for line in copy.lines()}
    assert len(together) == len(things)


@pytest.mark.parametrize("at", [1, 10**12])
def test_the_later_try_at_a_puzzle_stands_whatever_the_clocks_said(at):
    missed = progress_of([((ATTEMPT, "9 0 1"), "p", 1000)])
    solved_since = progress_of([((ATTEMPT, "8 1 1"), "p", at)])
    assert merged(missed, solved_since).attempts["p"].streak == 1
    assert merged(solved_since, missed).attempts["p"].streak == 1


def test_a_new_note_stands_and_is_the_newest_when_the_clock_was_put_back():
    progress = read_progress(FIXTURE)
    progress.note(HINT, "k3x9q2m1", "0", 5)
    progress.note(OWN, "new", "the newest", 5)
    assert progress.notes(HINT) == {"k3x9q2m1": "0"}
    assert progress.newest_first(OWN)[0] == "the newest"


@pytest.mark.parametrize("kind", [ATTEMPT, GIVEN_UP, LESSON, OWN, SOLVED])
def test_nothing_of_the_players_is_dropped(kind):
    text = "progress 2" + "".join(f"\n{kind} p{at} {at} 1 1 1" for at in range(1100))
    assert write_progress(read_progress(text)) == text


def test_of_what_can_be_worked_out_again_the_last_made_are_kept():
    progress = progress_of([((HINT, "1"), f"g{number}", 500 - number) for number in range(450)])
    assert set(merged(progress).notes(HINT)) == {f"g{number}" for number in range(50, 450)}

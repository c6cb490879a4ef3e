import json
import random

import pytest

from klondike import BadInputError, Deal, Game, Rules
from klondike.formats.entries import CHUNKS
from klondike.formats.fresh_starts import BALANCE
from klondike.formats.journal import LOST, keyed, note_for
from klondike.formats.records import read_record
from klondike.formats.saves import NewerFormatError
from klondike.solver.steps import run
from tests.games import fixture, save_of, won_game
from tests.records import batch_of, game, holding, records_in, statistics_in
from tests.stores import Disk, MemoryStore


def many(count):
    return [carried(f"g{index}", index + 1, -2) for index in range(count)]


def carried(name, ended, score):
    return read_record(f"{ended:014} {name} 11yv 7 l 9 9 {score} - 0 - ?", 0)


def merging(statistics, records=()):
    return statistics.merging(statistics.new_batch(), batch_of(statistics, records))


def stored(name):
    return MemoryStore(json.loads(fixture(name)))


def note(store, save):
    store.set(*keyed(save.game_id, note_for(save, LOST, None)))


def test_format_1():
    statistics = statistics_in(stored("statistics-1.json"), carried_since=0)
    win, vegas, own = records_in(statistics)
    assert (win.game_id, win.ended_at_ms, win.daily) == ("won1", 1798100000000, "2026-12-24")
    assert (win.won, win.assisted, win.difficulty) == (True, False, None)
    assert (win.seconds, win.moves, win.score) == (245, 179, 625)
    assert (win.has_moves, win.peeked, win.began_at_ms) == (False, None, 1798100000000 - 245_000)
    assert (vegas.rules, vegas.deal_number) == (Rules(3, scoring="vegas"), 1)
    assert (vegas.won, vegas.assisted, vegas.winnable) == (False, True, True)
    assert (own.deal, own.deal_number, own.winnable) == (Deal.numbered(2), None, None)
    assert (run(statistics.balancing()), statistics.backlog.faults) == (-42, {})
    assert statistics.find("k3x9") == vegas


def test_format_2():
    win, vegas, own, new = records_in(statistics_in(stored("statistics-2.json")))
    assert (win.difficulty, vegas.score, vegas.played_at_ms) == ("hard", -37, 1798182005000)
    assert (own.game_id, new.game_id, new.first_try) == ("own1", "new1", "lost")


def test_format_3():
    areas, disk = json.loads(fixture("statistics-3.json")), Disk()
    disk.texts = areas["indexedDB"]
    statistics = statistics_in(MemoryStore(areas["localStorage"]), disk)
    win, vegas, noted = records_in(statistics)
    assert (win.began_on, win.first_try, win.peeked) == ("2026-12-26", "won", False)
    played = run(statistics.fetching_game(win))
    assert (played.moves[:170], played.times()[:3]) == (won_game().moves[:170], [0, 70, 70])
    assert (played.won, played.cursor) == (True, 179)
    assert (vegas.peeked, run(statistics.fetching_game(vegas)).transcript()) == (True, "AS-F d")
    assert (run(statistics.fetching_game(noted)).moves, run(statistics.balancing())) == (["d"], -99)


@pytest.mark.parametrize("name", ["statistics-1.json", "statistics-2.json"])
def test_an_earlier_version_moves_to_the_archive_unchanged(name):
    store, disk = stored(name), Disk()
    before = records_in(statistics_in(store, disk, 0))
    assert run(merging(statistics_in(store, disk, 0)))
    assert list(store.items) == ["statistics-revision"]
    assert records_in(statistics_in(store, disk)) == before


def test_a_migration_that_is_cut_off_at_any_step_loses_and_doubles_nothing():
    whole = records_in(statistics_in(stored("statistics-2.json"), None, 0))
    steps = len(list(merging(statistics_in(stored("statistics-2.json")))))
    assert steps > 4
    for cut in range(steps + 1):
        store, disk = stored("statistics-2.json"), Disk()
        work = merging(statistics_in(store, disk, 0))
        if cut == steps:  # Between the write and the clearing.
            store.remove = lambda key: None
            run(work)
        for _ in range(cut % steps):
            next(work)
        again = statistics_in(MemoryStore(store.items), disk, 0)
        assert (records_in(again), run(again.balancing())) == (whole, -37)
        run(merging(again))
        assert (records_in(again), run(again.balancing())) == (whole, -37)


@pytest.mark.parametrize("trouble", ["is_full", "is_blocked"])
def test_an_archive_that_takes_nothing_leaves_all_where_it_was(trouble):
    store, disk = stored("statistics-2.json"), Disk()
    setattr(disk, trouble, True)
    statistics = statistics_in(store, disk)
    assert run(merging(statistics, many(200))) is None
    assert (store.items, disk.texts) == (stored("statistics-2.json").items, {})
    assert len(records_in(statistics)) == 4


def test_what_a_tab_of_the_last_release_writes_during_or_after_a_migration_counts_once():
    chunks = stored("statistics-2.json").items
    store = stored("statistics-1.json")
    statistics = statistics_in(store)
    work = merging(statistics)
    while len(statistics.backlog.receipts()) < 3:
        next(work)
    store.set("statistics.1.0", chunks["statistics.1.0"])
    run(work)
    assert [record.score for record in records_in(statistics)] == [625, -37, 0]
    store.set("statistics.23.1", chunks["statistics.23.0"])
    run(merging(statistics))
    assert [record.difficulty for record in records_in(statistics)] == ["hard", None, None]
    assert statistics.backlog.keys() == []


def test_a_result_counts_once_in_the_journal_in_the_archive_or_in_both():
    store, save = MemoryStore(), save_of(Game(5), played_at_ms=9)
    statistics = statistics_in(store)
    note(store, save)
    record = statistics.find("a1")
    assert (records_in(statistics), statistics.is_filed()) == ([record], False)
    run(merging(statistics))
    assert (records_in(statistics), statistics.is_filed()) == ([record], True)
    note(store, save)
    assert records_in(statistics) == [record]


def test_an_id_is_not_mistaken_for_another_field():
    statistics = holding(*[game(str(number), 1, "l", deal=7) for number in range(8, 2000)])
    assert (statistics.find("7"), statistics.find("120").game_id) == (None, "120")


def test_two_tabs_that_file_at_once_keep_each_others_games():
    store, disk, records, chance = MemoryStore(), Disk(), many(40), random.Random(1)
    tabs = [statistics_in(store, disk), statistics_in(store, disk)]
    for first, second in zip(records[::2], records[1::2], strict=True):
        waiting = merging(tabs[0], [first])
        for _ in range(chance.randint(1, 3)):
            next(waiting)
        assert run(merging(tabs[1], [second])).results == run(waiting).results == 1
    assert [(records_in(tab), run(tab.balancing())) for tab in tabs] == [(records, -80)] * 2


def test_games_are_found_by_their_cards():
    store = stored("statistics-1.json")
    statistics = statistics_in(store)
    run(merging(statistics, [game("a", 1, "wa", deal=8), game("b", 1, "w", deal=50)]))
    note(store, save_of(Game(Deal.from_cards(Deal.numbered(10).cards()))))
    statistics.file(game("b", 1, "w", deal=50, known="h y"))
    found = []
    for number in range(1, 130):
        run(statistics.visiting_deal(Deal.numbered(number), found.append))
    assert sorted(each.game_id for each in found) == ["a", "a1", "b", "k3x9", "own1", "won1"]
    assert found[-1].difficulty == "hard"


def test_the_vegas_balance_is_of_carried_games_since_its_last_fresh_start():
    records = [carried("a", 1, -47), carried("b", 3, 208), game("c", 4, "l", "11yv")]
    statistics = holding(*records)
    assert [run(statistics.balancing(name)) for name in "acx"] == [208, 161, 161]
    for since, balance in ((2, 208), (5, 0)):
        statistics.fresh_starts.begin(BALANCE, since, "2026-12-26")
        assert run(statistics.balancing()) == balance
        run(merging(statistics))
        assert run(statistics.balancing()) == balance
    statistics.file(carried("a", 9, -42))
    assert run(statistics.balancing()) == -42
    statistics.fresh_starts.undo(BALANCE)
    assert run(statistics.balancing()) == 166


def test_among_ten_thousand_games_one_more_touches_one_chunk_and_the_balance_none():
    records = many(10_000)
    statistics = holding(*records[:-1])
    disk = statistics.archive.database.disk
    size, disk.written = disk.written, 0
    run(merging(statistics, records[-1:]))
    assert disk.written < 2 * size / CHUNKS
    assert records_in(statistics) == records
    assert (list(statistics.balancing()), run(statistics.balancing())) == ([], -20_000)


SPOILT = [
    (lambda text: text[:-5], BadInputError),
    (lambda text: text.replace("l", "w"), BadInputError),
    (lambda text: "", BadInputError),
    (lambda text: "4" + text[1:], NewerFormatError),
]


@pytest.mark.parametrize(("spoil", "fault"), SPOILT)
def test_unreadable_data_is_reported_and_kept_while_recording_goes_on(spoil, fault):
    store = MemoryStore({"statistics.1.0": stored("statistics-2.json").items["statistics.1.0"]})
    note(store, save_of(Game(5)))
    store.items = {key: spoil(text) for key, text in store.items.items()}
    spoilt, statistics = dict(store.items), statistics_in(store)
    assert run(merging(statistics, [game("k3x9", 2, "w")]))
    assert records_in(statistics) == [game("k3x9", 2, "w")]
    assert spoilt.items() < store.items.items()
    faults = statistics.backlog.faults
    assert {key: type(error) for key, error in faults.items()} == dict.fromkeys(spoilt, fault)

"""Made-up records, for the tests of everything that is derived from them."""

from klondike.formats.records import Record, read_record
from klondike.formats.statistics import Statistics
from klondike.solver.steps import run
from tests.stores import MemoryDatabase, MemoryStore


def game(name, ended, result, rules="10ys", figures="100 120 50", deal=7, daily="-", known=None):
    known = known or ("- y" if result[0] == "w" else "- ?")
    return read_record(f"{ended:014} {name} {rules} {deal} {result} {figures} {daily} 0 {known}")


def in_turn(results, **details):
    """A game for each result, such as "w wa l", a millisecond apart."""
    return [game(f"g{at}", at, result, **details) for at, result in enumerate(results.split())]


def statistics_in(store=None, disk=None, carried_since=None):
    store = MemoryStore() if store is None else store
    return Statistics(store, MemoryDatabase(disk), lambda: carried_since)


def batch_of(statistics, records):
    batch = statistics.new_batch()
    for record in records:
        batch.add(record.line)
    return batch


def holding(*records, tab=None):
    """Statistics with these in the archive: a tab's, or else new ones."""
    statistics = tab.later.ledger.statistics if tab else statistics_in()
    assert run(statistics.merging(batch_of(statistics, records)))
    return statistics


def records_in(statistics):
    lines = []
    run(statistics.visiting(lines.append))
    return [Record(line) for line in lines]


def in_pieces(text, length=1000):
    """What the page hands to `reading_backup`: a file's pieces and its size."""
    return (text[at : at + length] for at in range(0, len(text), length)), len(text.encode())

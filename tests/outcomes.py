"""What each reader makes of a text, in words that compare between CPython and the wasm.

This module runs on both. Any error but a KlondikeError escapes, and fails the test.
"""

from klondike import Game, KlondikeError, Rules
from klondike.formats.backup import reading_backup
from klondike.formats.challenges import challenge_link, read_challenge
from klondike.formats.continuations import read_continuation, write_continuation
from klondike.formats.entries import entry_of, read_entry
from klondike.formats.imports import read_game
from klondike.formats.journal import LOST, note_for
from klondike.formats.jsontext import read_json
from klondike.formats.links import read_link, write_link
from klondike.formats.packing import checksum
from klondike.formats.records import Record, read_record
from klondike.formats.saves import read_save, write_save
from klondike.formats.statistics import Statistics
from klondike.formats.summary import summarising
from klondike.solver.steps import run
from tests.stores import MemoryDatabase, MemoryStore

STORED_KEY = "statistics.1.0"
_RECORD_FOR_THAT_KEY = "01798199000000 k3x9 33yv 1 w 99 130 208 - y"


def described(value):
    """Like repr, but in ASCII, with dicts in order and floats to a precision that both share."""
    if isinstance(value, dict):
        return "{" + described([[key, value[key]] for key in sorted(value)]) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join([described(item) for item in value]) + "]"
    if isinstance(value, str):
        return "s" + value.encode().hex()
    return f"{value:.6e}" if isinstance(value, float) else str(value)


def _statistics(store):
    return Statistics(store, MemoryDatabase(), lambda: 0)


def _of_save(text):
    written = write_save(read_save(text))
    assert write_save(read_save(written)) == written
    save = read_save(written)
    entry = entry_of(note_for(save, LOST, 0))
    record, plays = read_entry(entry, None)
    assert [play.save(record).game.position for play in plays] in ([], [save.game.position])
    return described([read_json(written), entry])


def _of_link(text):
    game = read_link(text)
    assert read_link(write_link(game)).position == game.position
    return write_link(game)


def _of_challenge(text):
    challenge = read_challenge(text)
    rows = [[place, each.name, each.standing(), each.times()] for place, each in challenge.table()]
    return described([rows, challenge_link("", challenge)])


def _of_export(text):
    pieces = iter([text[at : at + 99] for at in range(0, len(text), 99)])
    statistics, lines, entries = _statistics(MemoryStore()), [], []
    batch = statistics.new_batch()
    members = run(reading_backup(pieces, len(text), batch))
    assert run(statistics.merging(statistics.new_batch(), batch)) is not None
    run(statistics.visiting(lines.append, with_open=True))
    run(statistics.gathering(statistics.new_batch(), entries.extend))
    games = [
        [each.line, each.played_at_ms, repr(each.rules), each.deal.cards(), each.deal_number]
        for each in map(Record, lines)
    ]
    return described([games, run(statistics.balancing()), members, sorted(entries)])


def _of_stored_chunk(text):
    store = MemoryStore({STORED_KEY: text})
    statistics = _statistics(store)
    assert statistics.file(read_record(_RECORD_FOR_THAT_KEY))
    assert run(statistics.merging(statistics.new_batch()))
    faults = statistics.backlog.faults
    assert statistics.find("k3x9").won
    if faults:
        assert store.items[STORED_KEY] == text
        raise faults[STORED_KEY]
    summary = run(summarising(statistics, 3, "vegas"))
    return described([summary.played, summary.spread, list(summary.lines), summary.total_score])


def _of_recorded_game(text):
    """A checksum of every position and its legal moves, forwards and then undoing."""
    recorded = read_json(text)
    game = Game(recorded["deal"], Rules.from_options(recorded["rules"]))
    trace = []
    for move in recorded["moves"]:
        game.play(move)
        trace.append(checksum(repr(game.position) + " ".join(game.legal_moves())))
    ending = f"{game.won} {game.score_at(100)} {write_link(game)}"
    while game.can_undo:
        game.undo()
        trace.append(checksum(repr(game.position)))
    return ending + " " + checksum("".join(trace))


READERS = {
    "json": lambda text: described(read_json(text)),
    "deal": lambda text: " ".join(read_game(text, Rules()).deal.cards()),
    "save": _of_save,
    "link": _of_link,
    "challenge": _of_challenge,
    "continuation": lambda text: write_continuation(read_continuation(text)),
    "export": _of_export,
    "store": _of_stored_chunk,
    "game": _of_recorded_game,
}


def outcome(reader, text):
    try:
        return "accepted " + READERS[reader](text)
    except KlondikeError as error:
        return f"refused {type(error).__name__}: {error}"


def print_outcomes(reader, path):
    """The file has a text on each line, in hexadecimal."""
    with open(path) as lines:
        for line in lines:
            print(outcome(reader, bytes.fromhex(line.strip()).decode()))

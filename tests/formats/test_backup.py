import json

import pytest

from klondike import BadInputError
from klondike.formats.backup import reading_backup, writing_backup
from klondike.formats.saves import NewerFormatError
from klondike.solver.steps import run
from tests.games import fixture
from tests.records import holding, in_pieces, in_turn, records_in, statistics_in
from tests.stores import MemoryStore

TEXT = fixture("export-1.json")
FIELDS = json.loads(TEXT)


def changed(**fields):
    return json.dumps(FIELDS | fields)


def read(text, length=1000):
    games = statistics_in().new_batch()
    return run(reading_backup(*in_pieces(text, length), games)), games


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", "\r\n"),
        json.dumps(FIELDS, indent="\t", sort_keys=True),
        json.dumps(dict(reversed(FIELDS.items())), indent=" " * 90),
        TEXT.replace("won1", r"\u0077on1"),
    ],
    ids=["as written", "from Notepad", "re-indented", "re-ordered", "escaped"],
)
def test_format_1_imports_once_however_often_it_is_given(text):
    members, games = read(text)
    assert members["settings"] == {"format": 1}
    statistics = statistics_in()
    added = [run(statistics.merging(statistics.new_batch(), games)) for _ in range(2)]
    assert [(each.results, each.unfinished) for each in added] == [(3, 1), (0, 0)]
    stored = statistics_in(MemoryStore(json.loads(fixture("statistics-1.json"))))
    lines = [[r.line.split()[:12] for r in records_in(each)] for each in (statistics, stored)]
    assert [line[:10] for line in lines[0]] == [line[:10] for line in lines[1]]
    assert run(statistics.fetching_game(statistics.find("k3x9"))).transcript() == "AS-F +AH-F d d"


@pytest.mark.parametrize("count", [0, 1, 600])
def test_what_is_written_is_json_and_is_read_back(count):
    members = {"settings": {"theme": 'a "é" \\ \n', "sound": False}, "progress": "x\n" * 9000}
    records = in_turn("w " * count)
    statistics = holding(*records)
    pieces = run(writing_backup(statistics, statistics.new_batch(), members))
    text = "".join(piece.text for piece in pieces)
    fields = json.loads(text)
    assert sorted(fields.pop("games")) == [record.line for record in records]
    assert fields == members | {"format": 3}
    found, games = read(text, 37)
    again = statistics_in()
    run(again.merging(games))
    assert (records_in(again), members.items() <= found.items()) == (records, True)


@pytest.mark.parametrize(
    "fields",
    [
        {"games": [{"id": n} for n in range(90_000)]},
        {"format": 1, "games": ["chess"] * 200_000},
        {"settings": {f"key{n}": n for n in range(90_000)}},
        {"format": "csv", "rows": [[n, "x"] for n in range(90_000)]},
        {"saves": [[[[[[[[[1, 2] * 300_000]]]]]]]]},
    ],
    ids=range(5),
)
def test_another_programs_json_is_refused_by_its_first_pieces(fields):
    pieces, size = in_pieces(json.dumps(fields), 32_000)
    pieces = iter(list(pieces))
    with pytest.raises(BadInputError, match=r"not an export|not the record|\"format\" is missing"):
        run(reading_backup(pieces, size, statistics_in().new_batch()))
    assert len("".join(pieces)) >= size - 64_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not an export"),
        ("name,score\n", "not an export"),
        ('{"name": "something else"}', "not an export"),
        ('{"format": "A4"}', '"format" is missing or wrong'),
        (TEXT.encode("utf-16").decode(errors="replace"), "not UTF-8"),
        (fixture("save-1.json"), '"games" is missing'),
        (TEXT[:-4], "ends too early"),
        (TEXT[:-20], "unclosed string on line 7"),
        (TEXT + "\n" * 9000 + TEXT, "more text after the end on line 9009"),
        (TEXT.replace('y",', 'y"'), "missing comma or bracket on line 6"),
        (changed(settings=[]), '"settings" is missing or wrong'),
        (changed(games=[*FIELDS["games"], 5]), "Result 4 cannot be read"),
        (TEXT.replace("2026-12-24 y", "2026-12-24 n"), "Result 1 cannot be read"),
        (TEXT.replace("AS-F", "KS-F"), r"Saved game 1 cannot be read\. Move 1"),
        (changed(saves=[{}]), "Saved game 1 cannot be read"),
        (fixture("export-3.json").replace("D0", "z0"), r"cannot be read\. Move 1"),
        (fixture("export-3.json").replace("|", "|x"), "Result 1 cannot be read"),
        (fixture("export-3.json").replace(" 179 24 ", " 178 24 "), "do not lead to its result"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_file_says_why(text, cause):
    with pytest.raises(BadInputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "fields", [{"format": 4, "games": ["a new form"]}, {"saves": ['{"format": 99}']}]
)
def test_a_newer_file_says_so(fields):
    with pytest.raises(NewerFormatError, match="newer version"):
        read(changed(**fields))

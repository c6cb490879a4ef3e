"""The command line's frame, its sources, and `klondike deal`."""

import io
import json
import signal
import subprocess
import sys

import pytest

from klondike import Deal, Game, Rules
from klondike.cli import sources
from klondike.cli.main import COMMANDS, main
from klondike.formats.imports import read_entries, read_game
from klondike.formats.links import write_link
from tests.deal_texts import as_board, as_deck_string, as_json
from tests.wasm import ROOT

ENDLESS = [sys.executable, "-m", "klondike", "deal", "1-" + "9" * 20]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def dealt(capsys):
    def run(*arguments):
        assert main(["deal", *arguments, "--json"]) == 0
        rows = map(json.loads, capsys.readouterr().out.splitlines())
        return [(row["id"], Deal(row["tableau"], row["stock"])) for row in rows]

    return run


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        assert main(list(arguments)) == 2
        printed = capsys.readouterr()
        assert printed.out == ""
        (line,) = printed.err.splitlines()
        return line

    return run


def test_help_lists_every_command(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert set(COMMANDS) <= set(capsys.readouterr().out.split())


def test_numbers_ranges_and_deck_strings_come_in_order(dealt):
    deck = as_deck_string(Deal.numbered(9))
    expected = [(number, Deal.numbered(number)) for number in (5, 1, 2, 10**20 - 1)]
    assert dealt("5", "1-2", "9" * 20, deck) == [*expected, (deck, Deal.numbered(9))]


def test_what_deal_shows_can_be_read_back(capsys):
    assert main(["deal", "1-2"]) == 0
    shown = capsys.readouterr().out
    assert shown.startswith("Deal 1\n" + as_board(Deal.numbered(1)) + "\n\nDeal 2\n")
    assert [entry.deal for entry in read_entries(shown)] == [Deal.numbered(1), Deal.numbered(2)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Donnée\r\n" + as_json(Deal.numbered(3), id="ID").replace("ID", "né €"), "né €"),
        ("{“deal”:\xa03}", 3),
        ("Donne nº\xa03", 3),
        ("3", 3),
    ],
    ids=["an id", "a word processor's", "a label", "one character"],
)
def test_files_in_any_unicode_encoding(dealt, tmp_path, encoding, text, name):
    (tmp_path / "deal.txt").write_bytes(text.encode(encoding))
    assert dealt("deal.txt") == [(name, Deal.numbered(3))]


def test_a_board_in_another_code_page_is_read(dealt, tmp_path):
    board = "Donnée\n" + as_board(Deal.numbered(3)).replace(" ", "\xa0")
    (tmp_path / "deal.txt").write_bytes(board.encode("cp1252"))
    assert dealt("deal.txt") == [("deal.txt", Deal.numbered(3))]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [('{"deal": 3, "id": "Пасьянс"}', "cp1251"), ("配札 3", "shift_jis")],
)
def test_what_another_encoding_would_garble_is_refused(refusal, tmp_path, text, encoding):
    (tmp_path / "deal.txt").write_bytes(text.encode(encoding))
    assert refusal("deal", "deal.txt").endswith("save it as UTF-8.")


@pytest.mark.parametrize(("title", "encoding"), [("Ѓра", "cp1251"), ("配り、", "shift_jis")])
def test_a_title_in_another_code_page_does_no_harm(dealt, tmp_path, title, encoding):
    (tmp_path / "deal.txt").write_bytes(f"{title}\n3".encode(encoding))
    assert dealt("deal.txt") == [(3, Deal.numbered(3))]


def test_other_names_for_a_deal(dealt):
    names = [
        name for name, _ in dealt("#5", "ms7", "?deal=9&draw=3", "Verteilung 4", '{"deal": 2}')
    ]
    assert names == [5, "ms7", 9, 4, 2]


def test_solve_answers_for_the_rules_in_deal_json(capsys):
    assert main(["solve", '{"deal":7,"draw":3}', "7", "--json", "--jobs", "1"]) == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert [row["verdict"] for row in rows] == ["loss", "win"]


def test_a_board_can_be_read_back_whatever_its_id(capsys, tmp_path):
    deal = Deal.numbered(3)
    link = "#game=" + write_link(Game(Deal.from_cards(deal.cards())))
    names = [
        7,
        0,
        "7",
        "#7",
        "ms7",
        "5 7",
        "-",
        "-:3",
        "5.txt",
        "?deal=4",
        "AS KD",
        "a/2.txt:1",
        link,
        as_deck_string(deal),
    ]
    (tmp_path / "ids").write_text("\n".join(as_json(deal, id=name) for name in names))
    assert main(["deal", "ids"]) == 0
    assert [entry.deal for entry in read_entries(capsys.readouterr().out)] == [deal] * len(names)


def test_json_keeps_a_links_moves_and_rules(capsys):
    game = Game.from_transcript(1, Rules(3, False, scoring="vegas"), "AS-F d")
    assert main(["deal", "--json", "#game=" + write_link(game)]) == 0
    again = read_game(capsys.readouterr().out, Rules())
    assert (again.deal, again.rules, again.moves) == (game.deal, game.rules, game.moves)


def test_a_deal_without_an_id_is_named_after_its_place(dealt, tmp_path, monkeypatch):
    line = as_json(Deal.numbered(3)) + "\n"
    (tmp_path / "two.jsonl").write_text(line * 2)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(line.encode())))
    assert [name for name, _ in dealt("two.jsonl", "-")] == ["two.jsonl:1", "two.jsonl:2", "-"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "required: COMMAND"),
        (("shuffle",), "invalid choice"),
        (("deal",), "required: SOURCE"),
        (("deal", "1", "--jsno"), "--jsno"),
        (("deal", "1", "0"), "not a deal number"),
        (("deal", "9-1"), "runs backwards"),
        (("deal", "1" * 93), "31 cards"),
        (("deal", "no\nsuch"), "no such: There is no such file"),
        (("deal", "."), ".: Is a directory"),
        (("deal", "-", "-"), "only once"),
    ],
)
def test_a_bad_command_line_gets_one_line(refusal, arguments, cause):
    assert cause in refusal(*arguments)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "It is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "It is not a text file"),
        (b'{"deal": 1}\n{"deal": 1, "draw": 2}', "Line 2: Draw must be"),
        (b'{"deal": 1, "played": ["d", "KH-F"]}', "Line 1: Move 2 cannot be played"),
        (b'{"deal": 1}\n{"deal": "x"}', 'Line 2: "x" is not a deal number'),
    ],
)
def test_a_bad_file_stops_the_command_before_any_output(refusal, tmp_path, content, cause):
    (tmp_path / "bad").write_bytes(content)
    assert refusal("deal", "1", "bad").startswith("klondike: bad: " + cause)


def test_a_file_past_the_limit_is_refused(refusal, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(sources.LARGEST_FILE + 1)
    assert "limit of 50 MB" in refusal("deal", "huge")


def start_endless_run():
    process = subprocess.Popen(
        ENDLESS,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run started in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stdout.readline() == b"Deal 1\n"
    return process


def test_a_closed_pipe_is_quiet():
    with start_endless_run() as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_is_quiet():
    with start_endless_run() as process:
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)

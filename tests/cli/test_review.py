"""`klondike review`."""

import json

from klondike import Rules
from klondike.cli.main import main
from klondike.formats.links import FRAGMENT, write_link
from tools.content.players import played


def as_file(tmp_path, deal, moves):
    path = tmp_path / "game.json"
    path.write_text(json.dumps({"id": "mine", "deal": deal, "played": moves}))
    return str(path)


def test_a_link_and_deal_json_give_the_same_mistake_and_a_rewind_that_wins(capsys, tmp_path):
    game = played("book", 6_000_044, Rules())
    link = "https://example.org/" + FRAGMENT + write_link(game)
    sources = [as_file(tmp_path, 6_000_044, game.moves), link]
    assert main(["review", *sources, "--json", "--jobs", "1"]) == 0
    row, linked = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert row == linked | {"id": "mine"}
    finding, rewind = row["findings"][0], row["rewind"]
    assert set(finding) == {"kind", "index", "better", "text", "habit", "wins", "of"}
    assert f"wins {finding['wins'][0]} of {finding['of']} shuffles" in finding["text"]
    assert (row["lost_at"], row["could_know"]) == (finding["index"], True)
    assert set(rewind) == {"index", "moves", "by"}
    game.seek(rewind["index"])
    assert game.branch(rewind["moves"]).won


def test_the_plain_report_gives_the_advice_and_its_moves(capsys, tmp_path):
    assert main(["review", as_file(tmp_path, 15, played("book", 15, Rules()).moves)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "mine: the deal can be won"
    assert lines[1].startswith("  After move 75, way-on: You could still turn the card under")
    assert lines[2] == "    6H-2 7S-F"


def test_an_illegal_move_is_refused_with_its_number(capsys, tmp_path):
    assert main(["review", as_file(tmp_path, 1, ["d", "d", "KS-F"])]) == 2
    assert "Move 3 cannot be played" in capsys.readouterr().err

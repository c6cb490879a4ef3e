"""`klondike puzzles`."""

import json

from klondike import Rules
from klondike.cli.main import main
from klondike.formats.imports import read_game
from tests.puzzles import SHIPPED


def test_each_line_of_json_is_a_source_that_its_moves_follow_on_from(capsys):
    assert main(["puzzles", "--json"]) == 0
    lines = capsys.readouterr().out.splitlines()
    for line, puzzle in zip(lines, SHIPPED, strict=True):
        members, game = json.loads(line), read_game(line, Rules())
        assert (members["id"], members["theme"]) == (puzzle.id, puzzle.theme)
        assert game.rules == puzzle.game().rules
        assert ("rival" in members) == (members["kind"] == "choice")
        for key in {"solution", "rival"} & set(members):
            assert game.branch(members[key]).position.hidden != game.position.hidden


def test_the_plain_list_has_a_line_for_each(capsys):
    assert main(["puzzles"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [
        puzzle.id for puzzle in SHIPPED
    ]

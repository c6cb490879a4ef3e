"""`python -m tools.content.mine_puzzles`, and the test that a choice must pass."""

import runpy

import pytest

from klondike.formats.puzzles import read_puzzle
from tests.puzzles import ENDGAME, KINGS
from tools.content.choices import confirmed_wins
from tools.content.mine_puzzles import main


def test_a_choice_is_confirmed_only_one_way_round():
    puzzle = read_puzzle(ENDGAME)
    game = puzzle.game()
    assert confirmed_wins(game.position, game.rules, puzzle.solution, puzzle.rival) == puzzle.wins
    assert confirmed_wins(game.position, game.rules, puzzle.rival, puzzle.solution) == []
    assert confirmed_wins(game.position, game.rules, puzzle.solution, puzzle.solution) == []


def test_the_list_keeps_its_puzzles_takes_true_themes_and_grows(tmp_path, monkeypatch):
    # Play-outs are slow, and a way on needs none.
    monkeypatch.setattr("tools.content.mine_puzzles.is_picked", lambda *_: False)

    def updated(seed):
        file = tmp_path / "lines.py"
        file.write_text(f"LINES = ({KINGS!r},)")
        main(["--games", "3", "--seed", seed, "--file", str(file)])
        return runpy.run_path(str(file))["LINES"]

    first = updated("1")
    puzzles = {puzzle.id: puzzle for puzzle in map(read_puzzle, first)}
    assert len(puzzles) > 1
    assert all(puzzle.game() for puzzle in puzzles.values())
    assert puzzles[read_puzzle(KINGS).id].theme != read_puzzle(KINGS).theme
    assert updated("1") == first != updated("7")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--games", "-1"], "from 0 to"), (["--games", "1", "--file", "no/such.py"], "folder")],
)
def test_bad_arguments_are_refused_before_any_work(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert cause in capsys.readouterr().err

"""`python -m tools.content.mine_puzzles`, and the test that a choice must pass."""

import runpy

import pytest

from klondike.formats.puzzles import read_puzzle
from klondike.solver.puzzles.mining import confirmed_wins
from tests.puzzles import ENDGAME
from tools.content.mine_puzzles import main


def test_a_choice_is_confirmed_only_one_way_round():
    puzzle = read_puzzle(ENDGAME)
    game = puzzle.game()
    assert confirmed_wins(game.position, game.rules, puzzle.solution, puzzle.rival) == puzzle.wins
    assert confirmed_wins(game.position, game.rules, puzzle.rival, puzzle.solution) == []
    assert confirmed_wins(game.position, game.rules, puzzle.solution, puzzle.solution) == []


def test_the_seed_decides_the_puzzles_and_the_file_names_its_command(tmp_path):
    def lines(seed):
        file = tmp_path / "lines.py"
        main(["--games", "3", "--seed", seed, "--file", str(file)])
        assert f"mine_puzzles --games 3 --seed {seed}\n" in file.read_text()
        return runpy.run_path(str(file))["LINES"]

    first = lines("1")
    assert first
    assert all(read_puzzle(line).game() for line in first)
    assert lines("1") == first != lines("7")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--games", "0"], "from 1 to"), (["--games", "1", "--file", "no/such.py"], "folder")],
)
def test_bad_arguments_are_refused_before_any_work(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert cause in capsys.readouterr().err

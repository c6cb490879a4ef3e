"""`python -m tools.train.linear`."""

import runpy
import shutil

import pytest

from klondike.data.linear_weights import WEIGHTS
from klondike.solver.hint.features import FEATURE_COUNT
from tools.train.linear import TABLES, WEIGHTS_FILE, LinearModel, main, train


@pytest.mark.parametrize("name", sorted(TABLES))
def test_the_seed_decides_the_weights(name):
    table = train(name, 3, seed=1)
    assert len(table) == FEATURE_COUNT == len(WEIGHTS[name]) // 2
    assert table == train(name, 3, seed=1)
    assert table != train(name, 3, seed=2)


def test_learning_moves_weights_towards_the_outcome():
    model = LinearModel()
    for _ in range(50):
        model.learn(([[0], [1]], 1.0), 0.1)
        model.learn(([[2], [3]], 0.0), 0.1)
    first, last, first_lost, last_lost = model.weights[:4]
    assert last > first > 0 > first_lost > last_lost


def test_the_command_replaces_one_table_and_records_itself(tmp_path):
    copy = shutil.copy(WEIGHTS_FILE, tmp_path)
    main(["draw1", "--games", "2", "--seed", "7", "--file", copy])
    assert runpy.run_path(copy)["WEIGHTS"] == WEIGHTS | {"draw1": train("draw1", 2, 7).hex()}
    assert "linear draw1 --games 2 --seed 7\n" in (tmp_path / WEIGHTS_FILE.name).read_text()


def test_another_file_is_refused_and_left_alone(tmp_path, capsys):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    with pytest.raises(SystemExit):
        main(["draw1", "--games", "1", "--file", str(notes)])
    assert "is not a copy of linear_weights.py" in capsys.readouterr().err
    assert notes.read_text() == "mine"

"""The C++ planner that trains the hint's network plays as the Python one does."""

import pytest

from klondike.data import limited_weights
from klondike.data.network_weights import WEIGHTS
from klondike.solver.hint import network
from tools.train.network import CHECKED_GAMES, LIMITED_SOURCE, compile_selfplay, train
from tools.train.parity import cpp_traces, deals_played_differently, limited_trace


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return compile_selfplay(tmp_path_factory.mktemp("selfplay"))


@pytest.mark.parametrize("draw", [1, 3])
def test_both_planners_find_the_same_plans_features_and_wins(program, draw):
    traces = cpp_traces(program, draw, CHECKED_GAMES)
    assert len(traces) == CHECKED_GAMES
    assert {trace[-1][0] for trace in traces.values()} == {0, 1}
    assert deals_played_differently(traces, draw) == []


@pytest.mark.parametrize(
    ("module", "name", "changed"),
    [
        ("klondike.solver.hint.plans", "_a_king_waits", lambda sketch: False),
        ("klondike.solver.hint.sketch.Sketch", "is_safe", lambda sketch, card: card < 8),
        ("tools.train.parity", "_STATES_TAKING_BACK", 0),
    ],
)
def test_a_change_to_one_planner_is_noticed(program, monkeypatch, module, name, changed):
    traces = cpp_traces(program, 3, CHECKED_GAMES)
    monkeypatch.setattr(f"{module}.{name}", changed)
    assert any(deals_played_differently({cards: traces[cards]}, 3) for cards in traces)


def test_training_writes_weights_that_the_hint_can_read(program):
    weights = train(program, 3, games=20, seed=1)
    assert len(weights) == len(WEIGHTS["draw3"]) // 2
    assert 0 < min(weights) < network.OFFSET < max(weights) < 2 * network.OFFSET
    assert max(set(weights), key=weights.count) == network.OFFSET  # Most features were never met.
    assert weights == train(program, 3, games=20, seed=1) != train(program, 3, games=20, seed=2)


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    return compile_selfplay(tmp_path_factory.mktemp("limited"), LIMITED_SOURCE)


@pytest.mark.parametrize("draw", [1, 3])
def test_both_planners_agree_with_limited_passes(limited, draw, monkeypatch):
    traces = cpp_traces(limited, draw, CHECKED_GAMES)
    assert {numbers[0] for numbers in traces} == {1, 3}
    assert deals_played_differently(traces, draw, limited_trace) == []
    monkeypatch.setattr("klondike.solver.hint.plans._borrowing_groups", lambda *_: [])
    assert any(limited_trace(numbers, draw) != trace for numbers, trace in traces.items())


def test_training_for_limited_passes_writes_weights_of_the_right_length(limited):
    weights = train(limited, 3, games=20, seed=1)
    assert len(weights) == len(limited_weights.WEIGHTS["draw3"]) // 2
    assert weights == train(limited, 3, games=20, seed=1) != train(limited, 3, games=20, seed=2)


def test_without_a_compiler_the_error_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CXX", raising=False)
    with pytest.raises(FileNotFoundError, match=r"No C\+\+ compiler"):
        compile_selfplay(tmp_path)

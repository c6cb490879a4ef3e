"""The trainer of the chances, and the shipped weights against its play-outs."""

import random
from itertools import islice
from statistics import mean

import pytest

from klondike import Rules
from klondike.data import chance_weights
from klondike.protocol.stakes import CERTAIN
from klondike.solver.chances.estimates import Estimator
from klondike.solver.steps import run
from tools.train.chances import Example, fitted, source_of, train
from tools.train.network import compile_selfplay
from tools.train.playouts import SOURCE, TO_THE_END, shares_won
from tools.train.positions import later_positions, openings


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return compile_selfplay(tmp_path_factory.mktemp("playouts"), SOURCE)


def test_the_regression_finds_the_log_odds():
    examples = [Example([(1, [0])], 0.5), Example([(1, [0]), (2, [1])], 0.881)] * 50
    assert fitted(examples, 2, 0.5, 30) == pytest.approx([0, 1], abs=0.02)


def test_training_writes_a_file_of_the_shipped_shape(program):
    written = {}
    exec(source_of({1: train(program, 1, positions=12, seed=1)}, "a command"), written)
    assert len(written["OPENINGS"][1]) == len(chance_weights.OPENINGS[1])
    assert list(map(len, written["OUTLOOKS"][1])) == list(map(len, chance_weights.OUTLOOKS[1]))
    assert all(CERTAIN // 2 < chance < CERTAIN for chance in written["MEAN_DEALS"][1])


@pytest.mark.parametrize("draw", [1, 3])
def test_the_shipped_chances_follow_the_play_outs(program, draw):
    """It fails if the hint's features or network change, and the chances are not trained again."""
    dice = random.Random("a test")
    later = (sample for sample, _ in later_positions(draw, dice))
    for source in (openings(draw, dice), later):
        samples = list(islice(source, 0, 150, 5))
        shares = shares_won(program, draw, samples, 30, TO_THE_END, 1)
        estimators = [Estimator(Rules(draw, take_back)) for take_back in (False, True)]
        chances = [run(estimators[it.take_back].estimating(it.sketch)) / CERTAIN for it in samples]
        assert mean(abs(chance - share) for chance, share in zip(chances, shares)) < 0.11

"""The hint with limited passes: its network's arithmetic, and the plans that only it finds."""

import math
import struct

import pytest

from klondike import Deal, Rules
from klondike.data.limited_weights import WEIGHTS
from klondike.protocol.stakes import CERTAIN, DOLLARS
from klondike.seen import Seen
from klondike.solver.hint.judges import limited_network
from klondike.solver.hint.limited import appraising
from klondike.solver.hint.limited_features import LIMITED_FEATURE_COUNT, limited_features
from klondike.solver.hint.limited_network import LANES, OFFSET, SCALE, UNITS
from klondike.solver.hint.plans import Search
from klondike.solver.hint.playing import following
from klondike.solver.hint.sketch import Sketch
from klondike.solver.hint.values import WHOLE
from klondike.solver.steps import run
from tests.solver.hint.play import hint_at, table, wandered

VEGAS = Rules(scoring="vegas")
TOPS = LIMITED_FEATURE_COUNT * LANES


def sketch_of(position, rules):
    return Sketch.of(Seen.of(position), rules)


def in_floats(sketch, weights):
    """The two outputs, by plain loops."""
    found = limited_features(sketch)
    values = [
        max(0, sum(weights[index * LANES + lane] - OFFSET for index in found)) / SCALE
        for lane in range(LANES)
    ]
    tops = [word / SCALE for (word,) in struct.iter_unpack("<h", weights[TOPS:])]
    phase = sketch.turnovers * 2 + (sketch.undrawn > 0)
    top = iter(tops[phase * len(tops) // 6 :])

    def neuron(inputs):
        return sum(value * next(top) for value in inputs) + next(top)

    values += [max(0, neuron(values)) for _ in range(UNITS)]
    rest, win = [1 / (1 + math.exp(-neuron(values))) for _ in range(2)]
    up = sum(sketch.heights)
    return (up + (52 - up) * rest) / 52, win


@pytest.mark.parametrize("draw", [1, 3])
def test_the_integers_agree_with_floats_in_every_phase(draw):
    weights, phases = bytes.fromhex(WEIGHTS[f"draw{draw}"]), set()
    for length in range(0, 100, 2):
        for passes in (1, 3):
            rules = Rules(draw, passes=passes)
            search = Search(sketch_of(wandered(length + 1, rules, length), rules))
            for plan in run(search.for_endings(1, 50))[:1]:
                end = plan.sketch
                phases.add((end.turnovers, end.undrawn > 0))
                worths = [limited_network(rules).worth(end, aim) / WHOLE for aim in (True, False)]
                assert worths == pytest.approx(in_floats(end, weights), abs=0.004)
    assert phases >= {(2, True), (1, False), (0, True), (0, False)}


def last_chance():
    """The 4♠ is about to be buried, and only the 5♥, which is up, could hold it."""
    position = table("* | 9S", "6C", waste="4S", stock="KD 7C", foundations=(0, 0, 5, 0))
    position.turnovers = 0
    return position


@pytest.mark.parametrize("borrowing", [True, False])
def test_a_card_is_borrowed_only_for_one_that_lands_on_it(borrowing):
    search = Search(sketch_of(last_chance(), VEGAS), borrowing=borrowing)
    heights = [sum(plan.sketch.heights) for plan in run(search.for_endings(100))]
    assert heights == ([5, 4] if borrowing else [5])


def test_a_card_is_not_sent_up_to_be_borrowed():
    position = table("* | 4S", "6C", waste="5H", foundations=(0, 0, 4, 0))
    plans = run(Search(sketch_of(position, VEGAS), borrowing=True).for_endings(100))
    assert [plan.length for plan in plans] == [2]


def test_nothing_is_borrowed_without_take_backs():
    assert hint_at(last_chance(), Rules(take_back=False, scoring="vegas")).plan == ["d"]


def test_a_finished_game_is_appraised_exactly_in_its_own_stake():
    position = table("* | 9S", "5H", stock="JC JS 4H", foundations=(0, 0, 3, 0))
    for scoring, worth in (("vegas", DOLLARS.worth(5)), ("standard", 0)):
        rules = Rules(3, passes=3, scoring=scoring)
        found = run(appraising(sketch_of(position, rules), rules))
        assert (found.worth, found.is_exact) == (worth, True)


@pytest.mark.parametrize(("draw", "least", "most"), [(1, 45, 62), (3, 55, 85)])
def test_a_fresh_deal_is_appraised_near_what_the_hint_gets_back(draw, least, most):
    rules = Rules(draw, scoring="vegas")
    starts = [sketch_of(rules.start(Deal.numbered(number)), rules) for number in range(1, 101)]
    mean = sum(run(appraising(start, rules)).worth for start in starts) / len(starts)
    assert least < 260 * mean / CERTAIN < most


def test_the_scoring_decides_what_is_played_for():
    def moves(number, scoring):
        rules = Rules(passes=1, scoring=scoring)
        return run(following(rules.start(Deal.numbered(number)), rules))[0]

    assert moves(1, "standard") == moves(1, "windows")
    assert any(moves(number, "standard") != moves(number, "vegas") for number in range(1, 9))

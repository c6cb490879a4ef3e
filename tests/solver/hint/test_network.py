"""The network's arithmetic, and that it has learned something."""

import random

import pytest

from klondike import Deal, Rules
from klondike.seen import Seen
from klondike.solver.hint.features import FEATURE_COUNT, features
from klondike.solver.hint.network import LANES, MOST_FEATURES, OFFSET, Network
from klondike.solver.hint.plans import Search
from klondike.solver.hint.sketch import INDEX, Sketch
from klondike.solver.steps import run
from tests.games import won_game


def first_endings(number, draw, **limits):
    rules, deal = Rules(draw), Deal.numbered(number)
    sketch = Sketch.of(Seen.of(rules.start(deal)), rules)
    search = Search(sketch.with_drawn([INDEX[card] for card in deal.stock]))
    return run(search.for_endings(1, **limits))


@pytest.mark.parametrize("draw", [1, 3])
def test_lanes_are_summed_as_a_plain_loop_sums_them(draw):
    network, chance = Network(draw), random.Random(draw)
    assert len(network.rows.weights) == FEATURE_COUNT * LANES
    for count in (0, 1, 200, MOST_FEATURES):
        found = chance.choices(range(FEATURE_COUNT), k=count)
        assert network.lane_sums(found) == [
            sum(network.rows.weights[index * LANES + lane] - OFFSET for index in found)
            for lane in range(LANES)
        ]


@pytest.mark.parametrize("draw", [1, 3])
def test_no_lane_can_overflow(draw):
    network = Network(draw)
    assert max(network.rows.weights) < 2 * OFFSET
    # A game starts with the most features, since a card that goes up loses its own.
    ending = first_endings(1, draw)[0].sketch
    assert len(features(ending, foreseeing=True)) + 4 * sum(ending.heights) <= MOST_FEATURES
    network.rows.weights = bytes([2 * OFFSET - 1] * LANES)
    assert network.lane_sums([0] * MOST_FEATURES) == [(OFFSET - 1) * MOST_FEATURES] * LANES


@pytest.mark.parametrize("draw", [1, 3])
def test_the_last_card_turned_in_a_won_game_is_rated_above_the_first_of_most_deals(draw):
    game, network = won_game(draw), Network(draw)
    late = [game.position_at(at) for at in range(game.cursor)]
    position = [each for each in late if sum(each.hidden) == 1][-1]
    plans = run(Search(Sketch.of(Seen.of(position), game.rules)).for_endings(20))
    last = max(network.log_odds(plan.sketch) for plan in plans)
    firsts = [first_endings(number, draw) for number in range(1, 21)]
    assert sum(network.log_odds(found[0].sketch) < last for found in firsts if found) >= 15


def test_patience_finds_rivals_to_a_plan_that_was_hard_to_find():
    counts = [[len(first_endings(n, 3, patience=p)) for p in (0, 5)] for n in range(1, 21)]
    assert all(hasty <= patient for hasty, patient in counts)
    assert any(hasty < patient for hasty, patient in counts)

"""Reshuffles are fair and blind, and the quick hint's play-outs can be trusted."""

from collections import Counter

import pytest

from klondike import Deal, Rules
from klondike.seen import unseen_cards, write_seen
from klondike.solver.coach.playouts import Playouts, comparing
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run
from tests.solver.hint.play import MOVE_RULES, rules_name, table, wandered


def test_a_reshuffle_looks_the_same_and_owes_nothing_to_the_real_deal():
    position = wandered(3, Rules(), 12)
    other = reshuffled(position, 1)
    assert other != position
    assert write_seen(other) == write_seen(position)
    assert sorted(unseen_cards(other)) == sorted(unseen_cards(position))
    assert reshuffled(other, 2) == reshuffled(position, 2)


def test_neighbouring_seeds_give_every_order_equally_often():
    position = table("2C 3C 4C 5C | 6C", "*")
    position.hidden = (4, 0, 0, 0, 0, 0, 0)
    orders = [reshuffled(position, seed).columns[0] for seed in range(4801)]
    assert len(set(orders)) == 24
    # Chi-squared, with 23 degrees of freedom, passes 50 once in a thousand trials.
    assert sum((count - 200) ** 2 / 200 for count in Counter(orders).values()) < 50
    assert 150 < sum(orders[seed] == orders[seed + 1] for seed in range(4800)) < 250


@pytest.mark.parametrize("rules", MOVE_RULES, ids=rules_name)
def test_a_play_out_never_wins_a_lost_position(rules):
    for number in range(1, 7):
        position = wandered(number, rules, 30)
        if run(Playouts(position, rules).winning(position)):
            assert run(solving(position, rules, 200)).verdict != "loss"


def test_the_quick_hint_wins_most_games_of_draw_1():
    starts = [Rules().start(Deal.numbered(number)) for number in range(1, 41)]
    assert 22 <= sum(run(Playouts(start, Rules()).winning(start)) for start in starts) <= 36


def test_a_line_that_shuts_the_only_way_wins_no_reshuffle():
    stock = "KS KC KH KD QS QC QD QH JS JC"
    position = table("9S JH | TS", "JD", stock=stock, foundations=(10, 10, 10, 8))
    lines = [["TS-2"], ["JD-F"]]
    assert run(comparing(position, Rules(take_back=False), lines, range(5))) == [5, 0]

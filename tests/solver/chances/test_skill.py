"""Which games count towards skill, and the interval of their mean."""

import random

import pytest

from klondike.data.skill_marks import MARKS
from klondike.formats.records import read_record
from klondike.protocol.stakes import CERTAIN
from klondike.solver.chances import skill
from klondike.solver.chances.skill import counted_skill, mean_skill, why_left_out

DAY = "2026-12-26"
PLAIN = (1, 0, False)


def record(result, marks="-", rules="10ys", daily="-"):
    return read_record(f"{1:014} g {rules} 7 {result} 100 120 50 {daily} 0 - y 0 - {marks} 0 -")


@pytest.mark.parametrize(
    ("game", "why", "with_first_try"),
    [
        (record("w"), None, None),
        (record("l", "f"), None, None),
        (record("la", "f"), None, None),
        (record("w", "k", daily=DAY), None, None),
        (record("o"), skill.OPEN, None),
        (record("wa"), skill.HELPED, None),
        (record("wa", "f"), skill.HELPED, None),
        (record("la"), skill.HELPED, None),
        (record("w", "p"), skill.PEEKED, None),
        (record("w", "u"), skill.UNWATCHED, skill.UNWATCHED),
        (record("w", "k"), skill.CHOSEN, skill.CHOSEN),
        (record("w", rules="33yv"), None, None),
    ],
)
def test_only_unaided_games_on_random_or_daily_deals_count(game, why, with_first_try):
    assert why_left_out(game) == why
    assert why_left_out(game, is_first_try_kept=True) == with_first_try


def test_a_daily_deal_counts_as_less_extreme_since_it_can_be_won():
    daily = record("w", "k", daily=DAY)
    assert counted_skill(record("w"), 9000) == 9000
    assert 0 < counted_skill(daily, 0) < counted_skill(daily, 9000) < 9000


def test_no_games_give_no_skill_and_games_that_agree_no_false_certainty():
    assert mean_skill([], PLAIN) is None
    few, many = mean_skill([5000] * 3, PLAIN), mean_skill([5000] * 300, PLAIN)
    assert (few.mean, few.games) == (5000, 3)
    assert few.low < 2000 < 4900 < many.low < many.high < 5100 < 8000 < few.high


@pytest.mark.parametrize("skills", [[-6000] * 20, [14_000] * 20])
def test_a_mean_beyond_the_possible_is_brought_within_it(skills):
    found = mean_skill(skills, PLAIN)
    assert 0 <= found.low <= found.mean <= found.high <= CERTAIN
    assert found.low < found.high


@pytest.mark.parametrize("games", [2, 10, 100])
def test_the_interval_holds_the_truth_19_times_in_20(games):
    dice = random.Random(games)
    samples = [[round(dice.gauss(4000, 3500)) for _ in range(games)] for _ in range(400)]
    found = [mean_skill(sample, PLAIN) for sample in samples]
    assert 0.92 < sum(each.low <= 4000 <= each.high for each in found) / 400 < 0.995


def test_in_every_league_the_marks_rise_from_the_book_player_to_the_hint():
    for league, marks in MARKS.items():
        assert marks["book"] < marks["habits"] < marks["hint"], league

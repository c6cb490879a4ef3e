"""The hint is fair, ends from anywhere, and gives up only when nothing useful is left."""

import random

import pytest

from klondike import Deal, Game, Rules
from klondike.seen import Seen
from klondike.solver.hint.advisor import Advisor
from klondike.solver.hint.plans import Search
from klondike.solver.hint.playing import following, playing
from klondike.solver.steps import run
from tests.games import won_game
from tests.solver.hint.play import (
    HINT_RULES,
    cards_only,
    hint_at,
    reshuffled,
    rules_name,
    table,
    wandered,
)

under_each_rules = pytest.mark.parametrize("rules", HINT_RULES, ids=rules_name)


def moves_from(position, rules):
    return [hint.move for hint in run(playing(position, rules))[0]]


@under_each_rules
def test_reshuffling_the_unseen_cards_never_changes_the_hint(rules):
    for seed in range(1, 9):
        position = wandered(seed, rules, seed * 7)
        other = reshuffled(position, random.Random(seed))
        assert other != position
        hints = [hint_at(each, rules) for each in (position, other)]
        first, second = [hint and vars(hint) for hint in hints]
        assert first == second


@under_each_rules
@pytest.mark.parametrize("forgetting", [1, 0.3])
def test_it_never_loops_however_often_the_advisor_is_replaced(rules, forgetting):
    chance = random.Random(1)
    for seed in range(11, 14):
        position, advisor, met = wandered(seed, rules, 90), Advisor(rules), set()
        while hint := run(advisor.advising(Seen.of(position))):
            assert cards_only(position, rules) not in met
            met.add(cards_only(position, rules))
            position = rules.after(position, hint.move)
            if chance.random() < forgetting:
                advisor = Advisor(rules)


@under_each_rules
def test_it_ends_when_the_player_undoes_and_strays(rules):
    chance, game, advisor = random.Random(2), Game(21, rules), Advisor(rules)
    for _ in range(60):
        hint = run(advisor.advising(Seen.of(game.position)))
        if hint and chance.random() < 0.7:
            game.play(hint.move)
        elif game.can_undo and (chance.random() < 0.5 or not game.legal_moves()):
            game.undo()
        else:
            game.play(chance.choice(game.legal_moves()))
    met = set()
    while hint := run(advisor.advising(Seen.of(game.position))):
        assert cards_only(game.position, rules) not in met
        met.add(cards_only(game.position, rules))
        game.play(hint.move)


def progress_exists(start, rules, most=1500):
    """By plain search: can any moves turn a card or leave more up? None if there are too many."""
    waiting, met = [start], {cards_only(start, rules)}
    while waiting and len(met) < most:
        position = waiting.pop()
        for move in rules.legal_moves(position):
            after = rules.after(position, move)
            if after.hidden != start.hidden or sum(after.foundations) > sum(start.foundations):
                return True
            key = (tuple(sorted(after.columns)), *cards_only(after, rules)[2:])
            if key not in met:
                met.add(key)
                waiting.append(after)
    return None if waiting else False


@under_each_rules
def test_it_gives_up_only_when_no_moves_make_progress(rules):
    verdicts = []
    for seed in range(31, 39):
        end = run(playing(wandered(seed, rules, 120), rules))[1]
        if not end.won:
            verdicts.append(progress_exists(end, rules))
    assert True not in verdicts
    assert False in verdicts


@under_each_rules
def test_bare_moves_are_those_of_the_hints(rules):
    start = rules.start(Deal.numbered(7))
    assert run(following(start, rules))[0] == moves_from(start, rules)


def test_the_deepest_card_is_turned_before_the_stock_is_looked_through():
    position = table("2D | 9S", "* | 4S", "TH", "5D", stock="KD 7C")
    position.turnovers = 0
    assert hint_at(position, Rules()).move == "4S-4"


def test_a_won_game_has_no_hint():
    game = won_game()
    assert hint_at(game.position, game.rules) is None


def test_a_dead_stock_is_not_cycled():
    position = table("* | 9S", stock="2H 5C 5S")
    assert hint_at(position, Rules(draw=3)) is None


def test_a_search_that_runs_out_is_not_taken_for_a_proof(monkeypatch):
    seen, advisor = Seen.of(table("* | 9S", stock="2H 5C 5S")), Advisor(Rules())
    assert run(advisor.advising(seen)) is None
    assert not advisor.gave_up
    monkeypatch.setattr(Search.for_endings, "__defaults__", (0, 0))
    assert run(advisor.advising(seen)) is None
    assert advisor.gave_up


def test_a_free_ace_goes_up_before_the_stock_is_looked_through():
    assert moves_from(Game(1).position, Rules())[0] in ("AH-F", "AS-F")


@pytest.mark.parametrize("draw", [1, 3])
def test_no_ace_is_drawn_past_in_the_first_pass(draw):
    rules, aces = Rules(draw), 0
    for number in range(1, 9):
        position = rules.start(Deal.numbered(number))
        while position.stock:
            move = hint_at(position, rules).move
            if position.waste and position.waste[-1][0] == "A":
                aces += 1
                assert move != "d"
            position = rules.after(position, move)
    assert aces > 3


def test_a_card_comes_back_only_if_the_rules_allow_it():
    position = table("* | 4S", "6C", foundations=(0, 0, 5, 0))
    assert moves_from(position, Rules())[:2] == ["5H-2", "4S-2"]
    assert hint_at(position, Rules(take_back=False)) is None


def test_a_take_back_is_not_undone_by_a_new_advisor():
    rules = Rules()
    position = rules.after(table("* | 4S", "6C", foundations=(0, 0, 5, 0)), "5H-2")
    assert hint_at(position, rules).move == "4S-2"


def test_a_card_behind_the_last_pass_is_not_promised():
    position = table("* | 4S", "6C", waste="5H 9D")
    assert hint_at(position, Rules(passes=3)).card == "5H"
    position.turnovers = 2
    assert hint_at(position, Rules(passes=3)) is None


def test_a_lost_vegas_game_is_still_played_for_money():
    position = table("* | 9S", "5H", stock="JC JS 4H", foundations=(0, 0, 3, 0))
    rules = Rules(draw=3, scoring="vegas")
    hints, end = run(playing(position, rules))
    assert (end.score, end.foundations[2]) == (10, 5)
    assert all(hint.values["lost"] for hint in hints)


def test_asking_again_or_after_an_undo_gives_the_same_hint():
    rules = Rules(draw=3)
    game, advisor = Game(2, rules), Advisor(rules)
    while hint := run(advisor.advising(Seen.of(game.position))):
        game.play(hint.move)
        game.undo()
        assert vars(run(advisor.advising(Seen.of(game.position)))) == vars(hint)
        game.redo()
    assert game.cursor > 20


def test_a_dropped_request_leaves_the_advisor_sound():
    rules = Rules(draw=3)
    position, advisor = wandered(3, rules, 30), Advisor(rules)
    next(advisor.advising(Seen.of(position)))
    assert vars(run(advisor.advising(Seen.of(position)))) == vars(hint_at(position, rules))

import pytest

from klondike import Rules
from klondike.solver.coach.habits import HABITS, habits_for
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.steps import run
from tests.puzzles import VEGAS
from tests.solver.positions import EVERY_RULE, dealt, laid_out, replayed
from tools.content.book.player import book_plan, book_playing
from tools.content.book.slips import without


@pytest.mark.parametrize("rules", EVERY_RULE, ids=repr)
def test_it_plays_legally_to_an_end_under_every_rule(rules):
    for number, habits in enumerate(((), habits_for(rules.draw), HABITS), 1):
        start = dealt(number, rules)
        moves, end = run(book_playing(start, rules, habits))
        assert replayed(start, rules, moves) == end
        assert not end.stock or end.turnovers


@pytest.mark.parametrize("draw", [1, 3])
def test_it_sees_no_hidden_card(draw):
    rules = Rules(draw)
    for number in range(1, 5):
        position = dealt(number, rules)
        while plan := book_plan(position, rules, habits_for(draw)):
            if position.stock or position.turnovers:
                assert book_plan(reshuffled(position, 1), rules, habits_for(draw)) == plan
            position = replayed(position, rules, plan)


@pytest.mark.parametrize("draw", [1, 3])
def test_its_vegas_habits_see_no_hidden_card(draw):
    rules, habits = Rules(draw, scoring="vegas"), habits_for(draw, draw)
    for number in range(1, 7):
        position = dealt(number, rules)
        while plan := book_plan(position, rules, habits):
            assert book_plan(reshuffled(position, 1), rules, habits) == plan
            position = replayed(position, rules, plan)


@pytest.mark.parametrize("habit", ["play-now", "make-place", "look-ahead"])
def test_a_vegas_habit_changes_its_move_in_that_habits_puzzles(habit):
    for puzzle in [each for each in VEGAS if each.theme == habit and each.draw == 3]:
        game, habits = puzzle.game(), habits_for(3, 3)
        plans = [
            book_plan(game.position, game.rules, it) for it in (habits, without(habit, habits))
        ]
        assert plans[0][:1] not in (puzzle.rival, plans[1][:1])


def test_it_digs_into_the_waste_before_it_turns_a_card():
    rules = Rules(scoring="vegas")
    position = laid_out(["JC JS | QS", "KH", "KS QH", "KC"], stock="JH QC")
    position = replayed(position, rules, ["d", "d"])
    assert book_plan(position, rules) == ["QS-2"]
    assert book_plan(position, rules, ["dig-waste"]) == ["QC-2"]


def test_a_plan_draws_to_its_card_if_it_must():
    position = laid_out(["QS | KS"], stock="KH QH JS", turnovers=1)
    assert book_plan(position, Rules()) == ["KS-2"]
    position = laid_out(["QS", "KS"], stock="JS", turnovers=1)
    assert book_plan(position, Rules()) == ["d", "JS-F"]


def test_it_takes_a_card_back_only_where_the_rules_allow_it():
    position = laid_out(["JS KS | QS"])
    assert book_plan(position, Rules(), ["take-back"]) == ["KD-2", "QS-2"]
    assert book_plan(position, Rules(take_back=False), ["take-back"]) == []


def test_a_habit_of_the_plain_book_is_lacked_by_its_opposite():
    position = laid_out(["JS | QS", "TC JC | QC", "KH", "KS", "KC"])
    assert book_plan(position, Rules()) == ["QC-3"]
    assert book_plan(position, Rules(), without("dig-deep")) == ["QS-3"]

import pytest

from klondike import Rules
from klondike.solver.coach.habits import HABITS, habits_for
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.steps import run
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

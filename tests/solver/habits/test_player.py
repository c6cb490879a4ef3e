import pytest

from klondike import Rules
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.habits.names import HABITS, habits_for
from klondike.solver.habits.naming import habit_of
from klondike.solver.habits.player import book_plan, book_playing
from klondike.solver.habits.slips import without
from klondike.solver.steps import run
from tests.solver.positions import EVERY_RULE, dealt, laid_out, replayed
from tests.wasm import run_on_wasm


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


def test_the_wasm_plays_the_same_games():
    source = """
from klondike import Game, Rules
from klondike.solver.habits.names import habits_for
from klondike.solver.habits.naming import habit_of
from klondike.solver.habits.player import book_playing
from klondike.solver.steps import run
for draw in (1, 3):
    start, rules = Game(7).position, Rules(draw)
    moves = run(book_playing(start, rules, habits_for(draw)))[0]
    report(" ".join(moves), habit_of(start, rules, moves))
"""
    lines = []
    exec(source, {"report": lambda *words: lines.append(" ".join(map(str, words)))})
    assert run_on_wasm("report = print" + source).splitlines() == lines


def test_a_habit_of_the_plain_book_is_lacked_by_its_opposite():
    position = laid_out(["JS | QS", "TC JC | QC", "KH", "KS", "KC"])
    assert book_plan(position, Rules()) == ["QC-3"]
    assert book_plan(position, Rules(), without("dig-deep")) == ["QS-3"]
    assert habit_of(position, Rules(), ["QC-3"], ["QS-3"]) == "dig-deep"
    assert habit_of(position, Rules(), ["KH-F"], ["QS-3"]) is None

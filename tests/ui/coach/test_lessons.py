import re

import pytest

from klondike import Game, Rules
from klondike.data.habit_worths import DEALS, LIMITED_DEALS, TOGETHER, WORTHS
from klondike.data.lesson_positions import POSITIONS
from klondike.notation import DRAW, moved_card
from klondike.solver.coach.habits import HABITS, ONLY_LIMITED, habits_for
from klondike.text.catalogue import say
from klondike.text.habits import habit_rule
from tests.ui.coached import FEATURES, labels
from tests.ui.tabs import Tab


def in_lesson(habit):
    tab = Tab("deal=1", features=FEATURES).playing("d")
    return tab.run("lessons:" + habit).run("lesson-start")


def solve(tab):
    """By what is lit, pressing Hint when nothing is."""
    for _ in range(200):
        if tab.work().panel.title == "Solved":
            return tab
        tab.table.play(tab.table.pointed or tab.press("Hint").table.pointed)
    raise AssertionError("The hints go round in circles.")


def each_position(habit):
    tab = in_lesson(habit)
    for index, position in enumerate(POSITIONS[habit]):
        yield tab, position[3].split()
        if index + 1 < len(POSITIONS[habit]):
            solve(tab).press("Next")


@pytest.mark.parametrize("habit", HABITS)
def test_a_lesson_is_shown_then_played_and_leads_to_its_own_puzzles(habit):
    for index, (tab, solution) in enumerate(each_position(habit)):
        assert tab.table.pointed == (None if index else solution[0])
        assert not any(row[3] for row in tab.lessons.rows())
        assert (tab.table.game.rules.scoring == "vegas") == (habit in ONLY_LIMITED)
    assert labels(solve(tab))[0] == "Puzzles"
    assert [row[0] for row in tab.lessons.rows() if row[3]] == [habit]
    assert (tab.opened, tab.game.moves, tab.save.assisted) == (["lesson"], ["d"], False)
    assert tab.press("Puzzles").list.find(tab.stage.mode.puzzle).theme == habit


@pytest.mark.parametrize("habit", [habit for habit in HABITS if habit not in ONLY_LIMITED])
def test_a_position_can_still_be_solved_after_drawing_past_every_card(habit):
    tab = in_lesson(habit)
    tab.playing("d " * 30 * tab.table.game.rules.can_draw(tab.table.game.position))
    assert labels(solve(tab))[0] == "Next"


@pytest.mark.parametrize("habit", sorted(set(habits_for(3)) - set(habits_for(1))))
def test_a_lesson_of_draw_3_shows_the_threes_and_names_a_card_that_is_needed(habit):
    for tab, solution in each_position(habit):
        position = tab.table.game.position
        seen = position.waste + (position.stock if position.turnovers else ())
        assert (tuple(tab.stock.cards), tab.stock.draw) == (seen, 3)
        cards = [moved_card(move) for move in solution if move != DRAW]
        needed = [card for card in cards if card in position.waste + position.stock]
        task = tab.panel.text.split("\n")[-1]
        assert any(say("{card}", card=card) in task for card in needed)


def test_a_move_against_the_rule_is_not_made_and_is_told_its_fault_above_the_task():
    for tab, solution in each_position("dig-deep"):
        game, task = tab.table.game, tab.panel.text.split("\n")[-1]
        start, hidden = game.cursor, game.position.hidden
        turning = [m for m in game.legal_moves() if game.branch([m]).position.hidden != hidden]
        shallow = min(turning, key=lambda move: hidden[game.position.column_of(moved_card(move))])
        tab.table.play(shallow)
        fault, kept = tab.panel.text.split("\n")
        assert (game.cursor, kept, tab.table.takes_input) == (start, task, True)
        assert habit_rule("dig-deep") in task
        assert all(say("{card}", card=moved_card(m)) in fault for m in (shallow, solution[-1]))


def test_showing_the_last_position_does_not_finish_the_lesson():
    *_, (tab, _) = each_position("dig-deep")
    assert not any(row[3] for row in tab.press("Show me").wait(9).lessons.rows())


def test_the_list_has_no_figures_but_names_the_draw_of_a_lesson_that_has_one():
    draws = {row[0]: row[2] for row in in_lesson("dig-deep").lessons.rows()}
    assert [draws[h] for h in ("dig-deep", "stock-waits", "regroup")] == ["", "Draw 1", "Draw 3"]


def test_an_unknown_lesson_opens_the_list():
    assert Tab(features=FEATURES).run("lessons:nothing").opened == ["lessons"]


def test_a_habit_is_taught_only_where_it_helps():
    assert sorted(WORTHS) == [(draw, passes) for draw in (1, 3) for passes in (0, 1, 3)]
    for limit, worths in WORTHS.items():
        helps = [habit for habit, (without, having) in worths.items() if having > without]
        assert helps == list(habits_for(*limit))
    assert min(DEALS, LIMITED_DEALS) >= 3000
    assert TOGETHER[1, 0][1] >= 0.6 * DEALS
    assert TOGETHER[3, 0][1] >= 0.18 * DEALS


def figures(lessons):
    return [bar[0] for bar in lessons.worth() + lessons.worth_of_all()]


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("passes", [1, 3])
def test_with_limited_passes_only_their_own_lessons_and_dollars_are_shown(draw, passes):
    tab = Tab(f"deal=1&draw={draw}&passes={passes}", features=FEATURES).run("lessons:split-run")
    assert {row[0] for row in tab.lessons.rows()} == set(habits_for(draw, passes))
    wording = rf"Draw {draw} · {passes} pass(es)?: from \$\d+\.\d\d to \$\d+\.\d\d"
    assert [bool(re.fullmatch(wording, text)) for text in figures(tab.lessons)] == [True, True]
    # This lesson's positions have unlimited passes, which must not change the list.
    assert "hold-back" not in [row[0] for row in tab.run("lesson-start").lessons.rows()]


def test_the_other_lessons_can_be_chosen_until_the_rules_on_the_table_change():
    tab = Tab("deal=1", features=FEATURES).run("lessons:split-run")
    assert not {row[0] for row in tab.lessons.rows()} & set(ONLY_LIMITED)
    assert "unlimited passes" in tab.lessons.method()
    tab.lessons.is_limited = True
    draws = {row[0]: row[2] for row in tab.lessons.rows()}
    assert [draws[habit] for habit in ONLY_LIMITED] == ["", "", "Draw 1", "Draw 3"]
    assert all("$" in text for text in figures(tab.lessons))
    tab.session.begin(tab.session.new_save(Game(1, Rules(3))))
    assert "hold-back" in [row[0] for row in tab.lessons.rows()]


@pytest.mark.parametrize("rules", ["", "&scoring=vegas", "&draw=3&passes=1"])
def test_any_lesson_opens_with_figures_that_its_method_describes(rules):
    tab = Tab("deal=1" + rules, features=FEATURES)
    for habit in HABITS:
        bars = tab.run("lessons:" + habit).lessons.worth()
        assert {"$" in bar[0] for bar in bars} == {"$" in tab.lessons.method()}
        assert all(0 < without < having <= 1 for _, without, having in bars)


def test_with_one_pass_a_draw_is_refused_and_the_task_has_said_so():
    tab = in_lesson("make-place")
    start = tab.table.game.cursor
    tab.table.play("d")
    fault, task = tab.panel.text.split("\n")
    assert tab.table.game.cursor == start
    assert fault.startswith("Drawing would show a new card.")
    assert task.endswith("Use only the cards that you have seen.")

import random

import pytest

from klondike import Game, Rules
from klondike.data.habit_worths import DEALS, TOGETHER, WORTHS
from klondike.data.lesson_positions import POSITIONS
from klondike.solver.habits.names import HABITS, habits_for
from klondike.ui.learning.first_game import STEPS, FirstGame, celebrate_win
from klondike.ui.learning.invitations import is_idle, offer_first_game
from klondike.ui.learning.lessons import Lessons
from klondike.ui.progress_keeper import ProgressKeeper
from tests.ui.tabs import Tab
from tools.content.mine_lessons import gain, lesson_line, without_draws


def build_lessons(tab):
    tab.opened = []
    tab.lessons = Lessons(
        ProgressKeeper(tab.store),
        tab.stage,
        tab.table,
        tab.later.panel,
        tab.commands,
        tab.clock,
        tab.opened.append,
    )


def in_lesson(habit):
    tab = Tab("deal=1", features={"lessons": build_lessons}).playing("d")
    return tab.run("lessons:" + habit).run("lesson-start")


def in_first_game():
    tab = Tab("deal=1").playing("d")
    tab.stage.enter(FirstGame(tab.table, tab.later.panel, tab.commands))
    return tab


def follow_the_light(tab):
    count = 0
    while tab.table.pointed:
        tab.table.play(tab.table.pointed)
        count += 1
    return count


def finish_by_hints(tab, button):
    count = 0
    while (button, True) not in tab.panel.buttons:
        count += follow_the_light(tab.press("Hint"))
    return count


def test_the_first_game_teaches_each_rule_and_ends_in_a_win():
    tab = in_first_game()
    stored = dict(tab.browser.area.texts)
    assert follow_the_light(tab) == len(STEPS)
    assert finish_by_hints(tab, "Finish") < 30
    assert tab.press("Finish").table.game.won
    assert tab.panel.title == "You won!"
    assert tab.browser.area.texts == stored
    assert tab.press("Back to my game").table.game.moves == ["d"]


@pytest.mark.parametrize("seed", range(10))
def test_no_moves_can_lose_the_first_game(seed):
    tab, chance = in_first_game(), random.Random(seed)
    follow_the_light(tab)
    for _ in range(40):
        tab.table.play(chance.choice(tab.table.game.legal_moves()))
    finish_by_hints(tab, "Finish")
    assert tab.press("Finish").table.game.won


def test_the_cascade_waits_for_the_last_card():
    tab, told = in_first_game(), []
    celebrate_win(
        lambda: told.append("start"), lambda: told.append("stop"), tab.stage, tab.table, tab.events
    )
    follow_the_light(tab)
    finish_by_hints(tab, "Finish")
    tab.view.is_still = False
    tab.press("Finish")
    assert told == []
    tab.wait(30).press("Back to my game")
    assert told == ["start", "stop"]


def test_the_first_game_waits_for_the_move_that_it_asks_for():
    tab = in_first_game()
    for move in ("3H-1", "d", "KH-1"):
        tab.table.play(move)
    assert (tab.table.game.cursor, tab.table.pointed) == (0, "AS-F")
    assert "Not that move." in tab.speech.heard
    assert tab.playing("AS-F").press("Undo").table.pointed == "AS-F"


def invited(tab):
    if is_idle(tab.page, tab.address, tab.stage):
        offer_first_game(tab.store, tab.notices, tab.commands, tab.events)
    return "New to solitaire?" in tab.notice_text()


def test_the_first_game_is_offered_once_and_goes_with_the_first_move():
    tab = Tab()
    assert invited(tab)
    assert not invited(tab.beside())
    assert tab.playing("d").notice_text() == ""


def test_it_is_not_offered_in_an_embed_at_a_link_or_to_a_player():
    assert not invited(Tab(framed=True))
    assert not invited(Tab("deal=1"))
    assert not invited(Tab().playing("d").reloaded())
    assert not invited(Tab().playing("d").begin(2).reloaded())


@pytest.mark.parametrize("habit", HABITS)
def test_a_lesson_can_be_played_to_its_end(habit):
    tab = in_lesson(habit)
    assert tab.opened == ["lesson"]
    assert follow_the_light(tab)
    for index in range(1, len(POSITIONS[habit])):
        hidden = sum(tab.press("Next").table.game.position.hidden)
        assert tab.table.pointed is None
        assert not any(row[3] for row in tab.lessons.rows())
        finish_by_hints(tab, "Puzzles" if index == len(POSITIONS[habit]) - 1 else "Next")
        assert sum(tab.table.game.position.hidden) == hidden - 1
    assert [row[0] for row in tab.lessons.rows() if row[3]] == [habit]
    assert (tab.game.moves, tab.save.assisted) == (["d"], False)


@pytest.mark.parametrize("habit", HABITS)
def test_a_position_can_still_be_solved_after_drawing_past_every_card(habit):
    tab = in_lesson(habit)
    while tab.table.pointed:
        tab.playing("d " * 30 if tab.table.game.rules.can_draw(tab.table.game.position) else "")
        for _ in range(30):
            if tab.table.pointed == "d":
                tab.playing("d")
        assert tab.table.pointed != "d"
        tab.table.play(tab.table.pointed)
    assert "Well played" in tab.panel.text


def test_another_move_is_explained_and_not_made():
    tab = in_lesson("dig-deep")
    follow_the_light(tab)
    game = tab.press("Next").table.game
    start, answer = game.cursor, POSITIONS["dig-deep"][1][3]
    tab.table.play(next(move for move in game.legal_moves() if move not in (answer, "d")))
    assert game.cursor == start
    assert "does not practise this habit" in tab.panel.text
    assert "Well played" in tab.playing(answer).panel.text
    assert "Turn a face-down card in 1 move." in tab.run("undo").panel.text


def test_an_unknown_lesson_opens_the_list():
    assert Tab(features={"lessons": build_lessons}).run("lessons:nothing").opened == ["lessons"]


@pytest.mark.parametrize("habit", HABITS)
def test_the_habit_decides_each_of_its_positions(habit):
    for draw, deal, played, answer in POSITIONS[habit]:
        game = Game.from_transcript(deal, Rules(draw), played)
        assert without_draws(lesson_line(game.position, game.rules, habit)) == answer.split()
        assert gain(game.position, game.rules, habit) == 1


def test_a_habit_is_taught_only_for_a_draw_where_it_helps():
    for habit in HABITS:
        helps = [draw for draw, without, having in WORTHS[habit] if having > without]
        assert helps == [draw for draw in (1, 3) if habit in habits_for(draw)]
    assert DEALS >= 3000
    assert TOGETHER[0][2] >= 0.6 * DEALS
    assert TOGETHER[1][2] >= 0.18 * DEALS

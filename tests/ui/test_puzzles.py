"""Puzzles on the page, with the real solver behind them."""

import pytest

from klondike import Game, Rules
from klondike.data.puzzle_lines import LINES
from klondike.formats.puzzles import read_puzzle
from klondike.solver.habits.names import HABITS
from klondike.ui.progress_keeper import ProgressKeeper
from klondike.ui.puzzles.chooser import Chooser
from klondike.ui.puzzles.course import Course
from klondike.ui.puzzles.own import keep_as_puzzle
from klondike.ui.puzzles.sitting import Sitting
from klondike.ui.puzzles.stock import IN_REACH, OUT_OF_REACH, TOP, StockStrip
from tests.puzzles import ENDGAME, KINGS, SHIPPED, TEN_OF_SPADES, TWO_OF_CLUBS, WORSE_ENDGAME
from tests.ui.tabs import Tab

DAY = 24 * 3600
KNOWN = (TWO_OF_CLUBS, KINGS, TEN_OF_SPADES, ENDGAME)


class StockView:
    def show(self, cards, draw):
        self.cards = dict(cards)


def connecting(lines):
    def connect(tab):
        stage, table, commands, events = tab.stage, tab.table, tab.commands, tab.events
        tab.course = Course(lines, ProgressKeeper(tab.store), tab.clock)
        topic = tab.later.worker.topic()
        sitting = Sitting(tab.course, stage, table, tab.later.panel, topic, commands)
        tab.chooser = Chooser(tab.course, sitting, stage, tab.page, commands, events)
        tab.stock, tab.dialogs = StockView(), []
        tab.strip = StockStrip(tab.stock, stage, table, events)
        commands.add("puzzles", lambda: tab.dialogs.append(tab.chooser.details()))

    return {"puzzles": connect}


def visit(address, lines=KNOWN):
    return Tab(address, features=connecting(lines))


def opened(line):
    return visit("puzzle=" + read_puzzle(line).id)


def on_table(tab):
    return tab.chooser.link().partition("=")[2]


def solve(tab):
    return tab.playing(tab.course.find(on_table(tab)).solution).work()


def days_later(tab, days):
    tab.browser.time_ms += days * DAY * 1000
    return tab.go_to("deal=1").run("puzzles")


def attempt_at(tab, line):
    attempt = ProgressKeeper(tab.store).read().attempts.get(read_puzzle(line).id)
    return attempt and (attempt.streak, attempt.misses)


@pytest.mark.parametrize("line", KNOWN)
def test_the_solution_solves_it(line):
    tab = solve(opened(line))
    assert tab.panel.title == "Solved"
    assert attempt_at(tab, line) == (1, 0)
    assert not tab.table.takes_input


def test_any_way_to_turn_a_card_solves_a_way_on():
    tab = opened(TWO_OF_CLUBS).playing("d d d d d d d 5C-1 d 2S-F d 2C-F").work()
    assert tab.panel.title == ""
    assert tab.playing("3C-F").panel.title == "Solved"


def test_another_answer_that_is_as_good_is_accepted():
    tab = opened(ENDGAME).playing("d JS-1 5S-7 8C-6 TD-1 9C-1")
    assert tab.panel.text == "Thinking…"
    assert tab.work().panel.title == "Solved"
    assert tab.panel.text.startswith("That works too.")


@pytest.mark.parametrize(
    ("line", "moves", "why"),
    [
        (TEN_OF_SPADES, "2D-F d", "Moved the 2♦ to its foundation. After that, no face-down card"),
        (KINGS, "2H-F 2C-F JD-3 KD-1", "your way wins 11 of 48 games; the solution wins 31."),
        (ENDGAME, WORSE_ENDGAME, "Empty a column when a king is waiting"),
    ],
)
def test_a_wrong_answer_is_told_why_and_a_second_try_does_not_count(line, moves, why):
    tab = opened(line).playing(moves).work()
    assert tab.panel.title == "Not quite"
    assert why in tab.panel.text
    assert tab.press("Try again").table.game.position == read_puzzle(line).game().position
    assert solve(tab).panel.title == "Solved"
    assert attempt_at(tab, line) == (0, 1)
    assert attempt_at(solve(tab.reloaded()), line) == (0, 1)


def test_a_move_taken_back_in_time_is_not_held_against_the_player():
    tab = opened(TEN_OF_SPADES).playing("2D-F").press("Undo").work().run("undo")
    assert tab.table.game.position == read_puzzle(TEN_OF_SPADES).game().position
    assert attempt_at(solve(tab), TEN_OF_SPADES) == (1, 0)


def test_the_hint_gives_the_habit_and_costs_nothing():
    tab = opened(KINGS).press("Hint")
    assert "Empty a column" in tab.panel.text
    assert attempt_at(solve(tab), KINGS) == (1, 0)


def test_showing_plays_the_solution_with_its_draws_at_once_and_counts_as_a_miss():
    tab = opened(TWO_OF_CLUBS).press("Show me").wait(0.6)
    assert tab.table.pointed == "2C-F"
    assert tab.wait(1.2).table.game.moves[-2:] == ["2C-F", "3C-F"]
    assert attempt_at(tab, TWO_OF_CLUBS) == (0, 1)


def test_an_answer_that_could_not_be_judged_counts_for_nothing():
    tab = opened(ENDGAME).playing(WORSE_ENDGAME)
    tab.thread.die()
    assert ("Try again", True) in tab.panel.buttons
    assert attempt_at(tab, ENDGAME) is None


def test_the_players_game_is_untouched_and_hears_no_late_ruling():
    tab = visit("deal=1").playing("AS-F")
    tab.run("puzzles:" + read_puzzle(ENDGAME).id).playing(WORSE_ENDGAME).run("panel-close").work()
    assert (tab.table.game.moves, tab.save.assisted) == (["AS-F"], False)
    assert not tab.panel.is_open
    assert (tab.stock.cards, tab.chooser.link()) == ({}, "")


def test_the_stock_is_shown_and_a_card_in_reach_can_be_drawn_to():
    tab = opened(KINGS)
    cards = tab.stock.cards
    assert [cards[card] for card in ("2H", "QS", "8C", "JH")] == [TOP] + 2 * [IN_REACH] + [
        OUT_OF_REACH
    ]
    tab.strip.draw_to("JH")
    assert tab.table.game.position.waste[-1] == "2H"
    tab.strip.draw_to("8C")
    assert tab.stock.cards["8C"] == TOP
    assert tab.press("Undo").stock.cards["2H"] == TOP


def test_a_missed_puzzle_comes_back_next_day_and_a_week_after_it_is_solved():
    tab = opened(KINGS).press("Show me").run("puzzles")
    assert tab.dialogs[-1]["again"] == ""
    for days, is_due in ((1, True), (6, False), (1, True), (60, False)):
        tab = days_later(tab, days)
        assert tab.dialogs[-1]["again"] == ("1 puzzle" if is_due else "")
        if is_due:
            assert on_table(solve(tab.run("puzzles:again"))) == read_puzzle(KINGS).id


def test_a_level_goes_in_order_but_puts_a_missed_puzzle_first():
    ids = [puzzle.id for puzzle in SHIPPED if puzzle.draw == 3]
    tab = visit("deal=1&draw=3", LINES).run("puzzles:easy")
    assert on_table(tab) == ids[0]
    assert on_table(solve(tab).press("Next")) == ids[1]
    assert on_table(tab.press("Show me").press("Next")) == ids[2]
    tab = days_later(tab, 1)
    tab.chooser.draw = 3
    assert tab.chooser.details()["easy"] == f"Solved: 1 of {len(ids) // 3}"
    assert on_table(tab.run("puzzles:easy")) == ids[1]
    assert on_table(solve(tab).press("Next")) == ids[2]


def test_a_finished_series_leads_to_the_dialog_and_can_be_played_again():
    tab = solve(opened(KINGS)).press("Next")
    assert len(tab.dialogs) == 1
    assert tab.run("puzzles:easy").table.takes_input


def test_the_puzzle_of_the_day_is_the_same_for_all_and_changes_daily():
    tab = visit("puzzle=today", LINES)
    today = on_table(tab)
    assert tab.stage.mode.caption()[0] == "Puzzle of the day"
    assert on_table(visit("deal=1&draw=3", LINES).run("puzzles:today")) == today
    assert solve(tab).chooser.details()["today"].endswith("Solved")
    assert on_table(days_later(tab, 1).run("puzzles:today")) != today


def test_every_lesson_leads_to_a_puzzle_of_its_habit_if_there_is_one():
    tab = visit("deal=1", LINES)
    themes = {puzzle.theme for puzzle in SHIPPED}
    for habit in HABITS:
        puzzle = tab.run("puzzles:" + habit).course.find(on_table(tab))
        assert (puzzle.theme == habit) == (habit in themes)


def test_the_address_forgets_a_puzzle_that_was_left_for_another():
    tab = opened(KINGS)
    assert on_table(tab.reloaded()) == read_puzzle(KINGS).id
    assert tab.run("puzzles:today").page.shown_address() == ""


def test_an_unknown_puzzle_is_named_and_leaves_a_game_to_play():
    tab = visit("puzzle=nonsense")
    assert tab.notice_text() == 'There is no puzzle "nonsense".'
    assert tab.stage.mode.is_own


def keep(tab, game, index, better, wins=()):
    return keep_as_puzzle(ProgressKeeper(tab.store), 1, game, index, None, better, wins)


def test_the_players_mistake_is_a_puzzle_in_which_the_same_move_is_wrong_at_once():
    start = read_puzzle(KINGS).game()
    tab = visit("deal=1", (ENDGAME,))
    keep(tab, start.branch(["2H-F"]), start.cursor, ["JD-3"], [20, 9, 32])
    assert tab.run("puzzles").dialogs[-1]["own"] == "Solved: 0 of 1"
    tab.run("puzzles:own").playing("2H-F").work()
    assert "your way wins 9 of 32" in tab.panel.text
    assert tab.chooser.link() == ""
    assert tab.press("Try again").playing("JD-3").panel.title == "Solved"


def test_an_own_puzzle_shows_no_unseen_stock_card_and_ends_with_the_first():
    game = Game.from_transcript(1, Rules(3, passes=1), "d AS-F")
    tab = visit("deal=1")
    tab.run("puzzles:" + keep(tab, game, 1, ["d"], [20, 9, 32]))
    assert tuple(tab.stock.cards) == game.position_at(1).waste
    assert not tab.playing("d").table.takes_input


def test_a_damaged_own_puzzle_is_left_out():
    tab = visit("deal=1")
    keeper = ProgressKeeper(tab.store)
    keeper.add_own("c", TEN_OF_SPADES.replace("last-first", "a-newer-habit"), 1)
    keeper.add_own("b", KINGS.replace("20275", "20276"), 2)
    keeper.add_own("a", "rubbish", 3)
    assert "damaged" in tab.run("puzzles:own").notice_text()
    assert tab.run("puzzles:own").playing("2D-F").work().panel.title == "Not quite"

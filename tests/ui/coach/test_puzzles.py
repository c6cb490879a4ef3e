"""Puzzles on the page, with the real solver behind them."""

from datetime import date

import pytest

from klondike import Game, Rules
from klondike.data.puzzle_lines import LINES
from klondike.formats.progress import ATTEMPT, OWN, SOLVED
from klondike.formats.puzzles import CHOICE, Puzzle, read_puzzle, write_puzzle
from klondike.solver.coach.habits import HABITS
from klondike.ui.coach.puzzle_list import LEVELS
from klondike.ui.coach.stock_strip import IN_REACH, OUT_OF_REACH, TOP
from tests.puzzles import (
    ENDGAME,
    KINGS,
    SHIPPED,
    TEN_OF_SPADES,
    TWO_OF_CLUBS,
    UNLIMITED,
    WORSE_ENDGAME,
)
from tests.ui.coached import FEATURES, connect_puzzles, labels
from tests.ui.tabs import Tab

DAY = 24 * 3600
KNOWN = (TWO_OF_CLUBS, KINGS, TEN_OF_SPADES, ENDGAME)


def visit(address, lines=KNOWN, **page):
    return Tab(
        address, features=FEATURES | {"puzzles": lambda tab: connect_puzzles(tab, lines)}, **page
    )


def opened(line):
    return visit("puzzle=" + read_puzzle(line).id)


def on_table(tab):
    return tab.stage.mode.puzzle


def solve(tab):
    return tab.playing(tab.list.find(on_table(tab)).solution).work()


def days_later(tab, days):
    tab.browser.time_ms += days * DAY * 1000
    return tab.go_to("deal=1").run("puzzles")


def attempt_at(tab, line):
    attempt = tab.later.progress.read().attempts.get(read_puzzle(line).id)
    return attempt and (attempt.streak, attempt.misses)


@pytest.mark.parametrize("line", KNOWN)
def test_the_solution_solves_it(line):
    tab = solve(opened(line))
    assert tab.panel.title == "Solved"
    assert attempt_at(tab, line) == (1, 0)
    assert not tab.table.takes_input
    assert "comes back" not in tab.panel.text


def test_any_way_to_turn_a_card_solves_a_way_on():
    tab = opened(TWO_OF_CLUBS).playing("d d d d d d d 5C-1 d 2S-F d 2C-F").work()
    assert tab.panel.title == ""
    assert tab.playing("3C-F").panel.title == "Solved"


def test_another_answer_that_is_as_good_is_accepted():
    tab = opened(ENDGAME).playing("d JS-1 5S-7 8C-6 TD-1 9C-1")
    assert tab.panel.text.startswith("Checking…")
    assert tab.work().panel.title == "Solved"
    assert tab.panel.text.startswith("That works too.")


@pytest.mark.parametrize(
    ("line", "moves", "why"),
    [
        (TEN_OF_SPADES, "2D-F d", "Once the 2♦ is played, no face-down card"),
        (KINGS, "2H-F 2C-F JD-3 KD-1", "your way wins 11 of 48 games; the solution wins 31."),
        (ENDGAME, WORSE_ENDGAME, "the solution wins"),
    ],
)
def test_a_wrong_answer_is_told_why_and_solved_at_the_second_try_it_comes_back(line, moves, why):
    tab = opened(line).playing(moves).work()
    assert tab.panel.title == "Not quite"
    assert why in tab.panel.text
    assert tab.press("Try again").table.game.position == read_puzzle(line).game().position
    assert solve(tab).panel.title == "Solved"
    assert "comes back tomorrow" in tab.panel.text
    assert (attempt_at(tab, line), tab.list.count_solved([read_puzzle(line)])) == ((0, 1), 1)
    assert attempt_at(solve(tab.reloaded()), line) == (0, 1)


def test_a_move_taken_back_in_time_is_not_held_against_the_player():
    tab = opened(TEN_OF_SPADES).playing("2D-F").press("Undo").work().run("undo")
    assert tab.table.game.position == read_puzzle(TEN_OF_SPADES).game().position
    assert attempt_at(solve(tab), TEN_OF_SPADES) == (1, 0)


def test_the_hint_gives_the_habit_and_no_move_and_costs_nothing():
    tab = opened(TWO_OF_CLUBS).press("Hint")
    assert tab.panel.text.startswith("Pick a card that you want to move")
    assert (tab.table.pointed, "Hint" in labels(tab)) == (None, False)
    assert attempt_at(solve(tab), TWO_OF_CLUBS) == (1, 0)


@pytest.mark.parametrize("puzzle_id", ["db8d68b4", "5f7de001", "f3984e6f"])
def test_a_rule_that_the_rival_keeps_too_is_neither_the_hint_nor_the_reason(puzzle_id):
    tab = visit("puzzle=" + puzzle_id, LINES).run("hint")
    said = tab.panel.text
    said += tab.playing(tab.list.find(puzzle_id).rival).work().panel.text
    assert tab.panel.title == "Not quite"
    assert "Empty a column" not in said
    assert "Lesson: Make room for a king" not in labels(tab)


def test_a_puzzle_with_no_habit_to_name_has_no_hint_button():
    tab = visit("puzzle=" + next(puzzle.id for puzzle in SHIPPED if not puzzle.theme), LINES)
    assert [label for label, _ in tab.panel.buttons if label] == ["Undo", "Show me", "Puzzles"]


def test_showing_counts_as_a_miss():
    assert attempt_at(opened(TWO_OF_CLUBS).press("Show me"), TWO_OF_CLUBS) == (0, 1)


def test_the_players_game_is_untouched_and_hears_no_late_ruling():
    tab = visit("deal=1").playing("AS-F")
    tab.run("puzzles:" + read_puzzle(ENDGAME).id).playing(WORSE_ENDGAME).run("panel-close").work()
    assert (tab.table.game.moves, tab.save.assisted) == (["AS-F"], False)
    assert not tab.panel.is_open
    assert (tab.stock.cards, on_table(tab)) == ({}, "")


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


def test_a_miss_that_a_wrong_clock_dated_years_ahead_comes_back_all_the_same():
    assert days_later(opened(KINGS).press("Show me"), -900).dialogs[-1]["again"] == "1 puzzle"


def test_a_puzzle_that_the_last_release_noted_as_solved_stays_so_after_a_miss():
    tab, puzzle = opened(KINGS), read_puzzle(KINGS)
    tab.later.progress.note(ATTEMPT, puzzle.id, "7 1 0")
    assert tab.list.count_solved([puzzle]) == 1
    assert tab.press("Show me").list.count_solved([puzzle]) == 1


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("level", LEVELS)
def test_a_link_to_a_level_gives_its_draw_and_a_series_that_mixes_its_themes(level, draw):
    tab = visit(f"deal=1&draw={4 - draw}", LINES).playing("d").go_to(f"puzzle={level}&draw={draw}")
    assert tab.table.game.rules.draw == draw
    assert len({puzzle.theme for puzzle in tab.list.series(level, draw)[:5]}) >= 3
    tab = tab.press("Show me").press("Next")
    assert tab.table.game.rules.draw == draw
    assert tab.reloaded().game.moves == ["d"]


@pytest.mark.parametrize("framed", [False, True])
def test_a_draw_that_a_linked_puzzle_does_not_have_is_said_to_be_ignored(framed):
    link = "puzzle=" + read_puzzle(KINGS).id
    assert "“draw” was ignored" in visit(link + "&draw=1", framed=framed).notice_text()
    assert visit(link + "&draw=3", framed=framed).notice_text() == ""


def test_a_level_goes_in_order_but_puts_a_missed_puzzle_first():
    ids = [puzzle.id for puzzle in UNLIMITED if puzzle.draw == 3]
    tab = visit("deal=1&draw=3", LINES).run("puzzles:easy")
    assert on_table(tab) == ids[0]
    assert on_table(solve(tab).press("Next")) == ids[1]
    assert on_table(tab.press("Show me").press("Next")) == ids[2]
    tab = days_later(tab, 1)
    tab.puzzles.draw = 3
    assert tab.puzzles.details()["easy"] == f"Solved: 1 of {len(ids) // 3}"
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
    assert solve(tab).puzzles.details()["today"].endswith("Solved")
    assert tab.list.date in tab.later.progress.read().notes(SOLVED)
    assert on_table(days_later(tab, 1).run("puzzles:today")) != today


def test_the_vegas_puzzles_change_no_dates_puzzle():
    tab, days = visit("deal=1", LINES).run("puzzles"), []
    for day in ("2027-01-01", "2027-06-15", "2031-03-09"):
        tab.browser.time_ms += (
            (date.fromisoformat(day) - date.fromisoformat(tab.list.date)).days * DAY * 1000
        )
        days.append(tab.list.series("today", 1)[0].id)
    assert days == ["897d83fd", "ec1f992f", "2fb68b5b"]


@pytest.mark.parametrize("draw", [1, 3])
def test_the_vegas_puzzles_are_a_series_apart_under_their_own_rules(draw):
    tab = visit(f"puzzle=vegas&draw={draw}", LINES)
    passes = "1 pass" if draw == 1 else "3 passes"
    assert tab.stage.mode.caption() == ("Puzzle 1", f"Draw {draw} · Vegas · {passes}")
    assert solve(tab).puzzles.details()["vegas"] == "Solved: 1 of 40"
    assert tab.press("Next").stage.mode.caption()[0] == "Puzzle 2"
    assert not [each for level in LEVELS for each in tab.list.series(level, draw) if each.passes]


@pytest.mark.parametrize("habit", HABITS)
def test_a_themes_series_keeps_to_its_theme(habit):
    tab, seen = visit("puzzle=" + habit, LINES), set()
    for _ in range(3):
        seen.add(tab.list.find(on_table(tab)))
        tab.press("Show me").press("Next")
    assert [puzzle.theme for puzzle in seen] == [habit] * 3


def test_the_address_forgets_a_puzzle_that_was_left_for_another():
    tab = opened(KINGS)
    assert on_table(tab.reloaded()) == read_puzzle(KINGS).id
    assert tab.run("puzzles:today").page.shown_address() == ""


def test_an_unknown_puzzle_is_named_and_leaves_a_game_to_play():
    tab = visit("puzzle=nonsense")
    assert tab.notice_text() == 'There is no puzzle "nonsense".'
    assert tab.stage.mode.is_own


def keep(tab, game, index, better, wins):
    puzzle = Puzzle.of(game, index, CHOICE, "", better, [game.move_at(index)], wins)
    tab.later.progress.note(OWN, puzzle.id, write_puzzle(puzzle))
    return puzzle.id


def test_the_players_mistake_is_a_puzzle_in_which_the_same_move_is_wrong_at_once():
    start = read_puzzle(KINGS).game()
    tab = visit("deal=1", (ENDGAME,))
    keep(tab, start.branch(["2H-F"]), start.cursor, ["JD-3"], [20, 9, 32])
    assert tab.run("puzzles").dialogs[-1]["own"] == "Solved: 0 of 1"
    tab.run("puzzles:own").playing("2H-F").work()
    assert "your way wins 9 of 32" in tab.panel.text
    assert on_table(tab) == ""
    assert tab.press("Try again").playing("JD-3").panel.title == "Solved"


def test_an_own_puzzle_shows_no_unseen_stock_card_and_ends_with_the_first():
    game = Game.from_transcript(1, Rules(3, passes=1), "d AS-F")
    tab = visit("deal=1")
    tab.run("puzzles:" + keep(tab, game, 1, ["d"], [20, 9, 32]))
    assert tuple(tab.stock.cards) == game.position_at(1).waste
    assert not tab.playing("d").table.takes_input


def test_a_damaged_own_puzzle_is_left_out():
    tab = visit("deal=1")
    keeper = tab.later.progress
    keeper.note(OWN, "c", TEN_OF_SPADES.replace("last-first", "a-newer-habit"))
    keeper.note(OWN, "b", KINGS.replace("20275", "20276"))
    keeper.note(OWN, "a", "rubbish")
    assert "damaged" in tab.run("puzzles:own").notice_text()
    assert tab.run("puzzles:own").playing("2D-F").work().panel.title == "Not quite"

"""A puzzle's line of text, and every shipped puzzle."""

from collections import Counter
from pathlib import Path

import pytest

from klondike import BadInputError, Rules
from klondike.data.puzzle_lines import LINES
from klondike.formats.puzzles import CHOICE, WAY_ON, Puzzle, read_puzzle, write_puzzle
from klondike.seen import UNSEEN, Seen
from klondike.solver.coach.habits import HABITS, lesson_rules
from tests.games import won_game
from tests.puzzles import KINGS, SHIPPED, TWO_OF_CLUBS, UNLIMITED
from tools.content.choices import LEAST_LEAD
from tools.content.mine_puzzles import in_order


def test_every_shipped_puzzle_turns_a_card_with_its_last_move_and_needs_no_unseen_one():
    for puzzle in SHIPPED:
        game = puzzle.game()
        start = Seen.of(game.position).position
        allowed = [lesson_rules(puzzle.theme, puzzle.draw)]
        allowed += [Rules(puzzle.draw, take_back=False)] * (puzzle.theme == "hold-back")
        assert game.rules in allowed, puzzle.id
        assert game.rules.passes == puzzle.passes, puzzle.id
        if puzzle.passes == 1:
            assert "d" not in puzzle.solution, puzzle.id
        else:
            assert (UNSEEN in start.stock) == (puzzle.theme == "look-first"), puzzle.id
        for line in [puzzle.solution] + [puzzle.rival] * (puzzle.kind == CHOICE):
            position = start
            for move in line:
                assert position.hidden == start.hidden, puzzle.id
                position = game.rules.after(position, move)
            assert sum(position.hidden) == sum(start.hidden) - 1, puzzle.id


def test_the_shipped_puzzles_are_many_varied_and_in_order():
    assert len({puzzle.id for puzzle in SHIPPED}) == len(SHIPPED) >= 300
    counts = Counter((puzzle.draw, puzzle.kind) for puzzle in SHIPPED)
    assert min(counts[draw, kind] for draw in (1, 3) for kind in (WAY_ON, CHOICE)) >= 10
    assert in_order(SHIPPED) == SHIPPED


def test_every_lesson_has_twenty_puzzles():
    themes = Counter(puzzle.theme for puzzle in SHIPPED)
    assert [habit for habit in HABITS if themes[habit] < 20] == []


@pytest.mark.parametrize("draw", [1, 3])
def test_each_level_starts_with_a_mix_of_themes(draw):
    themes = [puzzle.theme for puzzle in UNLIMITED if puzzle.draw == draw]
    for level in range(3):
        assert len(set(themes[level * len(themes) // 3 :][:7])) >= 3


def test_every_puzzle_that_was_ever_released_is_still_there():
    released = (Path(__file__).parents[1] / "fixtures/puzzle-ids-1.txt").read_text().split()
    assert len(released) == 369
    assert set(released) <= {puzzle.id for puzzle in SHIPPED}


def test_each_shipped_choice_records_its_lead():
    for better, worse, shuffles in (each.wins for each in SHIPPED if each.kind == CHOICE):
        assert (better - worse) / shuffles > LEAST_LEAD


def test_a_line_is_written_as_it_was_read():
    assert tuple(write_puzzle(puzzle) for puzzle in SHIPPED) == LINES


def test_a_puzzle_holds_its_game_only_up_to_the_position():
    game = won_game(3, scoring="windows")
    line = write_puzzle(Puzzle.of(game, 20, WAY_ON, "", [game.move_at(20)]))
    puzzle = read_puzzle(line)
    assert (puzzle.draw, puzzle.theme, puzzle.game().rules) == (3, "", game.rules)
    assert puzzle.game().moves == game.moves[:20]


@pytest.mark.parametrize(
    "line",
    [
        "",
        KINGS + " more",
        KINGS.replace("choice", "riddle"),
        KINGS.replace("choice", "way-on"),
        KINGS.replace("31,11,48", "31,x,48"),
        KINGS.replace("31,11,48", "31,11"),
        KINGS.replace(" JD-3,KD-1 ", " KD-1 "),
        KINGS.replace(" JD-3,KD-1 ", " jd-3,KD-1 "),
        KINGS.replace(" JD-3,KD-1 ", " . "),
        KINGS.replace("20275", "20276"),
        TWO_OF_CLUBS.replace("way-on", "choice"),
    ],
)
def test_damage_is_refused(line):
    with pytest.raises(BadInputError, match=r"damaged"):
        read_puzzle(line).game()

"""Every reason that is given holds, by the checker, and the right one is chosen."""

import itertools
import random

import pytest

from benchmarks.limited_reasons import pairs_of_lines
from klondike import Game, Rules
from klondike.data.lesson_positions import POSITIONS
from klondike.protocol.coach import MISTAKE
from klondike.protocol.hint import Advise
from klondike.seen import write_seen
from klondike.solver.coach.findings import Finder
from klondike.solver.coach.habits import habits_for, lesson_rules
from klondike.solver.coach.reasons import reason_for
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.coach.ways import finding_way_on
from klondike.solver.hint.greedy import greedy_move
from klondike.solver.hint.jobs import Jobs
from klondike.solver.steps import run
from klondike.text.answers import reason_text
from tests.checker import untruths
from tests.puzzles import SHIPPED
from tests.solver.hint.play import MOVE_RULES, rules_name, table, wandered
from tools.content.players import PLAYERS, lost_games, played
from tools.content.weigh_habits import LIMITS


def checked(position, rules, better, rival, reason):
    habit = reason and reason.habit
    assert untruths(position, rules, better, rival, reason_text(reason), habit) == []
    assert habit in (None, *habits_for(rules.draw, rules.passes))
    return reason


def said(position, better, rival, draw=1):
    lines = better.split(), rival.split()
    reason = checked(position, Rules(draw), *lines, reason_for(position, Rules(draw), *lines))
    return reason and (reason_text(reason), reason.habit)


@pytest.mark.parametrize(
    ("position", "better", "rival", "text", "habit"),
    [
        (
            table("* | 4S", "5H", foundations=(0, 0, 4, 0)),
            "4S-2",
            "5H-F",
            "The 5♥ could go up, but the 4♠ needs it to sit on.",
            "hold-back",
        ),
        (
            table("3D 4C", "* | 4S", "5H", "KS", "KH", "KD", "KC"),
            "4S-3",
            "4C-3",
            "The 4♣ takes the place that the 4♠ needs.",
            None,
        ),
        (
            table("* | 4S", "5H", waste="4C"),
            "4S-2",
            "4C-2",
            "The 4♣ takes the place that the 4♠ needs."
            " No card in the columns is waiting for the 4♣, so it can stay in the stock.",
            "stock-waits",
        ),
        (
            table("8C", "* | 4S", "5H", "9H"),
            "4S-3",
            "8C-4",
            "The 8♣ empties a column, but no king is waiting for it.",
            "make-room",
        ),
        (
            table("2D | 8C", "2H 3H | 4S", "5H", "9H", "* | QS"),
            "4S-3",
            "8C-4",
            "Both ways turn a card, but the 4♠ hides more than the 8♣: 2 against 1.",
            "dig-deep",
        ),
        (
            table("* | 2C", "4S", waste="4D", foundations=(0, 3, 0, 0)),
            "3D-2 2C-2",
            "4D-F",
            "The 4♦ goes up on the 3♦, which needs to come back down."
            " Taking the 3♦ back from its foundation gives the 2♣ a place.",
            "take-back",
        ),
    ],
)
def test_a_reason_comes_with_its_own_lesson(position, better, rival, text, habit):
    assert said(position, better, rival) == (text, habit)


def test_a_card_taken_from_the_waste_can_put_another_out_of_reach():
    position = table("* | 4S", "6C", "9C", waste="8H", stock="2C 5H 3S QD QH")
    text, _ = said(position, "d d d d 5H-2 4S-2", "8H-3", draw=3)
    assert text.startswith("Taking the 8♥ puts the 5♥ out of reach in the stock.")


def test_nothing_is_said_when_nothing_tells_the_lines_apart():
    position = table("* | 8C", "2D | 4S", "5H", "9H")
    assert said(position, "4S-3", "8C-4") is None
    assert said(position, "4S-3", "4S-3") is None


def test_every_puzzle_has_the_theme_of_its_reason():
    for puzzle in SHIPPED:
        game, lines = puzzle.game(), (puzzle.solution, puzzle.rival)
        reason = checked(
            game.position, game.rules, *lines, reason_for(game.position, game.rules, *lines)
        )
        assert puzzle.theme == ((reason and reason.habit) or ""), puzzle.id


@pytest.mark.parametrize(
    ("puzzle_id", "text", "untaught"),
    [
        ("db8d68b4", "The J♥ takes the place that the J♦ needs.", "make-room"),
        ("5f7de001", "The J♥ takes the place that the J♦ needs.", "make-room"),
        ("6035341a", "Playing the 5♥ and 4♠ from the stock gives the 3♦ a place.", "last-first"),
    ],
)
def test_a_puzzle_does_not_teach_a_rule_that_its_solution_has_no_use_for(puzzle_id, text, untaught):
    puzzle = next(each for each in SHIPPED if each.id == puzzle_id)
    game = puzzle.game()
    assert text in reason_text(reason_for(game.position, game.rules, puzzle.solution, puzzle.rival))
    assert puzzle.theme != untaught


@pytest.mark.parametrize("habit", POSITIONS)
def test_each_lesson_position_shows_its_habit_against_some_first_move(habit):
    for draw, deal, moves, solution, rival in POSITIONS[habit]:
        game = Game.from_transcript(deal, lesson_rules(habit, draw), moves)
        position, habits = game.position, set()
        rivals = [rival.split()] + [
            ["d"] * draws + [move]
            for draws in range(0 if rival else len(position.stock + position.waste) // draw + 1)
            for move in game.branch(["d"] * draws).legal_moves()
            if move != "d" and (not draws or move[:2] in position.stock + position.waste)
            if position.turnovers or not draws
        ]
        for lines in itertools.product([solution.split()], rivals):
            reason = checked(position, game.rules, *lines, reason_for(position, game.rules, *lines))
            habits.add(reason and reason.habit)
        assert habit in habits, deal


# Deals from which each player's first lost games hold a mistake, and are quick to review.
FIRST_DEALS = {
    ("book", 1): 40_000_047,
    ("book", 3): 40_000_035,
    ("left-to-right", 1): 40_000_029,
    ("left-to-right", 3): 40_000_015,
    ("random", 1): 40_000_100,
    ("random", 3): 40_000_041,
    ("hint-with-slips", 1): 7_000_227,
    ("hint-with-slips", 3): 40_000_029,
}


@pytest.mark.parametrize(("player", "draw"), list(itertools.product(PLAYERS, (1, 3))))
def test_reviews_of_four_kinds_of_player(player, draw):
    _, game = next(lost_games(FIRST_DEALS[player, draw], Rules(draw), (player,)))
    findings = run(Finder(game).finding())
    for finding in findings:
        lines = finding.better, finding.goal().rival
        checked(game.position_at(finding.index), game.rules, *lines, finding.reason)
    assert any(finding.reason for finding in findings if finding.kind == MISTAKE)


@pytest.mark.parametrize("rules", MOVE_RULES, ids=rules_name)
def test_a_way_on_against_any_move_is_explained_truly_and_blind(rules):
    names = set()
    for seed in range(1, 25):
        position = wandered(seed, rules, random.Random(seed).randrange(40 if rules.passes else 90))
        way = run(finding_way_on(position, rules, 100))
        for move in rules.legal_moves(position) if way else ():
            reason = checked(position, rules, way, [move], reason_for(position, rules, way, [move]))
            assert reason == reason_for(reshuffled(position, 1), rules, way, [move])
            names.add(reason and reason.name)
    assert names - {None}


@pytest.mark.parametrize(("draw", "passes"), LIMITS)
def test_with_limited_passes_each_reason_is_true_and_its_lesson_is_taught_there(draw, passes):
    rules, habits = Rules(draw, passes=passes, scoring="vegas"), set()
    for number, player in zip(range(1, 7), itertools.cycle(("book", "left-to-right", "random"))):
        for position, better, rival in pairs_of_lines(played(player, number, rules)):
            reason = reason_for(position, rules, better, rival)
            habits.add(checked(position, rules, better, rival, reason) and reason.habit)
    assert "play-now" in habits


@pytest.mark.parametrize(("passes", "habit"), [(0, "hold-back"), (1, None), (3, None)])
def test_a_true_statement_loses_its_lesson_where_that_loses_money(passes, habit):
    position = table("* | 4S", "5H", foundations=(0, 0, 4, 0))
    reason = reason_for(position, Rules(passes=passes), ["4S-2"], ["5H-F"])
    assert (reason.name, reason.habit) == ("needed", habit)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_hints_why_is_true(draw):
    game, jobs, given = Game(2, Rules(draw)), Jobs(), 0
    while (advice := run(jobs.doing(Advise(game.rules, write_seen(game.position))))).plan:
        if advice.reason:
            tempting = [greedy_move(game.position, game.rules)]
            given += bool(checked(game.position, game.rules, advice.plan, tempting, advice.reason))
        game.play(advice.plan[0])
    assert given > 3

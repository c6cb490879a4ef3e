"""Judging answers, against a plain search over the real rules where that can tell."""

import pytest

from klondike import Game, Rules
from klondike.data.lesson_positions import POSITIONS
from klondike.formats.puzzles import WAY_ON, Puzzle, read_puzzle, write_puzzle
from klondike.protocol.coach import (
    AS_GOOD,
    DEAD_END,
    LESSON,
    MISTAKE,
    OFF_TASK,
    OPEN,
    SOLVED,
    STEP,
    WORSE,
    Goal,
    Judge,
)
from klondike.protocol.wire import History, decode, encode
from klondike.seen import is_stock_seen
from klondike.solver.coach.findings import Finder
from klondike.solver.coach.goals import is_complete, keeps_to_seen_cards, ruling_at_once
from klondike.solver.coach.habits import ONLY_LIMITED, lesson_rules
from klondike.solver.coach.jobs import Jobs
from klondike.solver.coach.judge import judging
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.steps import run
from klondike.text.answers import ruling_text, task_text
from tests.games import won_game
from tests.puzzles import (
    ENDGAME,
    KINGS,
    SHIPPED,
    TEN_OF_SPADES,
    TWO_OF_CLUBS,
    UNLIMITED,
    VEGAS,
    WORSE_ENDGAME,
)
from tests.solver.exhaustive import can_reach
from tests.solver.hint.play import table
from tests.wasm import run_on_wasm
from tools.content.players import played


def job_for(line, moves):
    puzzle = read_puzzle(line)
    return Judge(History.of(puzzle.game()), Goal.of_puzzle(puzzle), moves.split())


def ruling(line, moves):
    return run(Jobs().doing(job_for(line, moves)))


@pytest.mark.parametrize(
    ("line", "moves", "outcome"),
    [
        (KINGS, "JD-3", OPEN),
        (KINGS, "JD-3 KD-1", SOLVED),
        (KINGS, "JD-3 2H-F 2C-F KD-1", WORSE),
        (ENDGAME, "d JS-1 5S-7 8C-6 TD-1 9C-1", AS_GOOD),
        (ENDGAME, WORSE_ENDGAME, WORSE),
    ],
)
def test_answers_to_a_choice(line, moves, outcome):
    assert ruling(line, moves).outcome == outcome


def test_a_worse_answer_comes_with_its_figures_and_what_was_wrong():
    found = ruling(ENDGAME, WORSE_ENDGAME)
    better, worse, shuffles = found.wins
    assert (better - worse) / shuffles > 0.5
    assert f"your way wins {worse} of {shuffles} games" in ruling_text(found)
    assert found.reason


def test_a_right_answer_is_told_that_the_reason_is_about_another_move():
    puzzle = next(each for each in SHIPPED if each.id == "db8d68b4")
    found = ruling(write_puzzle(puzzle), " ".join(puzzle.solution))
    assert ruling_text(found).startswith("It is tempting to play the J♥. The J♥ takes the place")


def test_the_tempting_move_of_every_way_on_is_a_dead_end():
    for puzzle in [each for each in UNLIMITED if each.kind == WAY_ON and each.rival]:
        game = puzzle.game()
        found = run(judging(game.position, game.rules, Goal.of_puzzle(puzzle), puzzle.rival))
        assert (found.outcome, bool(found.move)) == (DEAD_END, True), puzzle.id


def test_the_tempting_move_of_a_vegas_puzzle_is_a_dead_end_or_a_draw_that_is_refused():
    proved = 0
    for puzzle in VEGAS:
        game, goal = puzzle.game(), Goal.of_puzzle(puzzle)
        found = run(judging(game.position, game.rules, goal, puzzle.rival))
        keeps_to_seen = keeps_to_seen_cards(game.position, game.rules, goal)
        assert keeps_to_seen == (not is_stock_seen(game.position))
        if keeps_to_seen and puzzle.rival == ["d"]:
            assert (found.outcome, found.move) == (OFF_TASK, "d"), puzzle.id
            continue
        assert (found.outcome, found.move) == (DEAD_END, puzzle.rival[0]), puzzle.id
        after = game.branch(puzzle.rival).position.copy()
        after.stock = () if keeps_to_seen else after.stock
        reaches = can_reach(after, game.rules, lambda it, was=after: it.hidden != was.hidden, 300)
        assert not reaches, puzzle.id
        proved += reaches is False
    assert proved >= 20


def test_the_ruling_does_not_depend_on_the_face_down_cards():
    job, game = job_for(ENDGAME, WORSE_ENDGAME), read_puzzle(ENDGAME).game()
    assert reshuffled(game.position, 5) != game.position
    other = judging(reshuffled(game.position, 5), game.rules, job.goal, job.moves)
    assert run(other) == run(Jobs().doing(job))


def test_a_finding_and_the_puzzle_made_from_it_set_the_same_goal():
    game = played("book", 6_000_010, Rules(3))
    finding = next(each for each in run(Finder(game).finding()) if each.kind == MISTAKE)
    goal = finding.goal()
    made = Puzzle.of(game, finding.index, goal.kind, "", goal.solution, goal.rival, goal.wins)
    assert finding.index == 18
    assert Goal.of_puzzle(read_puzzle(write_puzzle(made))) == goal
    position = game.position_at(finding.index)
    assert run(judging(position, game.rules, goal, goal.rival)).outcome == WORSE
    assert run(judging(position, game.rules, goal, goal.solution)).outcome == SOLVED


def test_a_dead_end_names_the_move_that_closed_the_way_and_why():
    assert ruling(TWO_OF_CLUBS, "d d d d d").outcome == OPEN
    found = ruling(TWO_OF_CLUBS, "d d d d d 2D-2 d d 5C-1")
    assert (found.outcome, found.index) == (DEAD_END, 5)
    assert ruling_text(found) == (
        "Once the 2♦ is played, no face-down card can be turned."
        " The 2♦ covers the 3♣, which needs to go up."
        " No card in the columns is waiting for the 2♦, so it can stay in the stock."
    )


def test_an_open_answer_can_be_finished_and_a_dead_end_cannot():
    confirmed = finished = 0
    for puzzle in [each for each in UNLIMITED if each.kind == WAY_ON][::8]:
        game, goal = puzzle.game(), Goal.of_puzzle(puzzle)
        for move in game.legal_moves():
            found = run(judging(game.position, game.rules, goal, [move]))
            after = game.rules.after(game.position, move)
            if found.outcome == DEAD_END:
                reaches = can_reach(
                    after, game.rules, lambda it, was=after: it.hidden != was.hidden
                )
                assert not reaches, (puzzle.id, move)
                confirmed += reaches is False
            elif found.onward:
                assert ruling_at_once(
                    game.position, game.rules, goal, [move, *found.onward]
                ).is_right
                finished += 1
    assert min(confirmed, finished) >= 5


def lessons(habit):
    for draw, deal, moves, solution, rival in POSITIONS[habit]:
        yield (
            Game.from_transcript(deal, lesson_rules(habit, draw), moves),
            Goal(LESSON, solution.split(), rival.split(), habit=habit),
        )


@pytest.mark.parametrize("habit", POSITIONS)
def test_a_lesson_says_what_is_wrong_with_a_move_or_lets_it_stand(habit):
    for game, goal in lessons(habit):
        assert game.rules.passes == 1 or is_stock_seen(game.position) == (habit != "look-first")
        assert ruling_at_once(game.position, game.rules, goal, goal.solution).outcome == SOLVED
        for move in game.legal_moves():
            found = run(judging(game.position, game.rules, goal, [move]))
            assert found.is_wrong == (found.move == move)
            if found.is_wrong and move != "d":
                name = move[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(move[1])]
                assert name in ruling_text(found)
            if found.outcome == OFF_TASK and (move != "d" or found.reason):
                assert found.habit == habit


@pytest.mark.parametrize("habit", ONLY_LIMITED)
def test_a_vegas_lesson_explains_its_solution_by_its_habit_and_faults_its_rival(habit):
    for game, goal in lessons(habit):
        assert run(judging(game.position, game.rules, goal, goal.solution)).habit == habit
        assert run(judging(game.position, game.rules, goal, goal.rival)).is_wrong


@pytest.mark.parametrize("habit", ["look-first", "last-first", "regroup"])
def test_a_lesson_of_draw_3_names_the_card_that_is_needed(habit):
    for game, goal in lessons(habit):
        assert "from the stock" in task_text(goal, game.position)


@pytest.mark.parametrize(
    ("card", "move", "outcome"), [("2H", "2H-F", OPEN), ("8H", "8H-3", OFF_TASK)]
)
def test_looking_first_takes_a_two_but_no_idle_card(card, move, outcome):
    position = table(
        "* | 4S", "6C", "9C", waste=card, stock="QD QH 5H KD", foundations=(0, 0, 1, 0)
    )
    position.turnovers = 0
    goal = Goal(LESSON, ["d", "5H-2", "4S-2"], habit="look-first")
    assert run(judging(position, Rules(3), goal, [move])).outcome == outcome


def test_a_script_is_followed_and_then_any_win_will_do():
    game = won_game()
    start, goal = game.position_at(0), Goal(STEP, game.moves[:3])
    assert ruling_at_once(start, game.rules, goal, game.moves[:1]).onward == game.moves[1:3]
    other = next(move for move in game.rules.legal_moves(start) if move != game.moves[0])
    assert ruling_at_once(start, game.rules, goal, [other]).outcome == OFF_TASK
    assert not is_complete(start, game.rules, goal, game.moves[:-1])
    assert ruling_at_once(start, game.rules, goal, game.moves).outcome == SOLVED


def test_the_wasm_rules_alike():
    jobs = [job_for(ENDGAME, WORSE_ENDGAME), job_for(TEN_OF_SPADES, "2D-F d")]
    source = f"""
from klondike.protocol.wire import decode, encode
from klondike.solver.coach.habits import ONLY_LIMITED, lesson_rules
from klondike.solver.coach.jobs import Jobs
from klondike.solver.steps import run
for text in {[encode(job) for job in jobs]!r}:
    print(encode(run(Jobs().doing(decode(text)))))
"""
    there = [decode(line) for line in run_on_wasm(source).splitlines()]
    assert there == [run(Jobs().doing(job)) for job in jobs]

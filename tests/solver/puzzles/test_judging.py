"""Judging answers, against a plain search over the real rules where that can tell."""

import pytest

from klondike.formats.puzzles import WAY_ON, read_puzzle
from klondike.protocol.puzzles import AS_GOOD, DEAD_END, OPEN, RIVAL, SOLUTION, WORSE, JudgeAnswer
from klondike.protocol.wire import History, decode, encode
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.lines import after_line
from klondike.solver.puzzles.jobs import Jobs
from klondike.solver.puzzles.judging import judging
from klondike.solver.steps import run
from tests.puzzles import ENDGAME, KINGS, SHIPPED, TEN_OF_SPADES, TWO_OF_CLUBS, WORSE_ENDGAME
from tests.solver.exhaustive import can_reach
from tests.wasm import run_on_wasm


def job_for(puzzle, moves, is_complete):
    history = History.of(puzzle.game())
    return JudgeAnswer(history, puzzle.solution, puzzle.rival, moves.split(), is_complete)


def ruling(line, moves, is_complete=False):
    return run(Jobs().doing(job_for(read_puzzle(line), moves, is_complete)))


@pytest.mark.parametrize(
    ("line", "moves", "outcome"),
    [
        (KINGS, "JD-3 KD-1", SOLUTION),
        (KINGS, "JD-3 2H-F 2C-F KD-1", RIVAL),
        (ENDGAME, "d JS-1 5S-7 8C-6 TD-1 9C-1", AS_GOOD),
        (ENDGAME, WORSE_ENDGAME, WORSE),
    ],
)
def test_a_whole_answer_to_a_choice(line, moves, outcome):
    assert ruling(line, moves, is_complete=True).outcome == outcome


def test_a_worse_answer_comes_with_its_figures_and_a_habit():
    found = ruling(ENDGAME, WORSE_ENDGAME, is_complete=True)
    better, played, shuffles = found.wins
    assert (better - played) / shuffles > 0.5
    assert found.habit == "make-room"


def test_the_ruling_does_not_depend_on_the_face_down_cards():
    puzzle = read_puzzle(ENDGAME)
    job, position = job_for(puzzle, WORSE_ENDGAME, True), puzzle.game().position
    assert reshuffled(position, 5) != position
    assert run(judging(reshuffled(position, 5), job)) == run(judging(position, job))


def test_a_dead_end_names_the_move_that_closed_the_way():
    assert ruling(TWO_OF_CLUBS, "d d d d d").outcome == OPEN
    found = ruling(TWO_OF_CLUBS, "d d d d d 2D-2 d d 5C-1")
    assert (found.outcome, found.index) == (DEAD_END, 5)


def test_no_move_is_called_a_dead_end_while_a_card_can_be_turned():
    confirmed = 0
    for puzzle in [each for each in SHIPPED if each.kind == WAY_ON][::6]:
        game = puzzle.game()
        for move in game.legal_moves():
            job = JudgeAnswer(History.of(game), puzzle.solution, [], [move], False)
            after = after_line(game.position, game.rules, [move])
            if run(judging(game.position, job)).outcome == DEAD_END:
                hidden = after.hidden
                reaches = can_reach(after, game.rules, lambda it, was=hidden: it.hidden != was)
                assert not reaches, (puzzle.id, move)
                confirmed += reaches is False
    assert confirmed >= 5


def test_the_wasm_rules_alike():
    jobs = [
        job_for(read_puzzle(ENDGAME), WORSE_ENDGAME, True),
        job_for(read_puzzle(TEN_OF_SPADES), "2D-F d", False),
    ]
    source = f"""
from klondike.protocol.wire import decode, encode
from klondike.solver.puzzles.jobs import Jobs
from klondike.solver.steps import run
for text in {[encode(job) for job in jobs]!r}:
    print(encode(run(Jobs().doing(decode(text)))))
"""
    there = [decode(line) for line in run_on_wasm(source).splitlines()]
    assert there == [run(Jobs().doing(job)) for job in jobs]

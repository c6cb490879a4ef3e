"""The worker's jobs and queue, through their JSON messages."""

import json

import pytest

from klondike import Game, Rules
from klondike.seen import write_seen
from klondike.solver.schedule import Schedule
from tests.solver.positions import careless_game, dealt, solve
from tests.wasm import run_on_wasm

DRAW_THREE = Rules(draw=3)
LOST_DEAL = 12
THROWN_AWAY = 3  # Winnable in Draw 3, but lost by careless play.
HARD_DEAL = 38  # In Draw 3.


def about(game, job, **fields):
    cards, moves = " ".join(game.deal.cards()), " ".join(game.moves)
    return {
        "id": 1,
        "job": job,
        "rules": game.rules.options(),
        "cards": cards,
        "moves": moves,
    } | fields


def replies(schedule, *messages, most=10**6):
    for message in messages:
        schedule.accept(message if isinstance(message, str) else json.dumps(message))
    turns = []
    while schedule.is_busy and len(turns) < most:
        turns.append(schedule.work(lambda: False))
    return [json.loads(reply) for reply in turns if reply]


def result(request, schedule=None):
    (reply,) = replies(schedule or Schedule(), request)
    return reply["result"]


def test_solve_keeps_to_its_line_while_the_player_does():
    schedule, game = Schedule(), Game(3, DRAW_THREE)
    line = result(about(game, "solve"), schedule)["moves"]
    for move in line[:2]:
        game.play(move)
    assert result(about(game, "solve"), schedule) == {
        "verdict": "win",
        "moves": line[2:],
        "states": 0,
    }
    game.play(next(move for move in game.legal_moves() if move != line[2]))
    assert result(about(game, "solve"), schedule)["states"] > 0


def test_what_is_remembered_never_answers_for_another_game_or_an_undone_move():
    schedule, game = Schedule(), careless_game(THROWN_AWAY, DRAW_THREE)
    assert result(about(game, "solve"), schedule)["verdict"] == "loss"
    assert result(about(game, "solve"), schedule)["states"] == 0
    game.seek(0)
    for other in (game, Game(1, Rules(draw=1)), Game(2, Rules(draw=1))):
        line = result(about(other, "solve"), schedule)["moves"]
        assert Game.from_transcript(other.deal, other.rules, " ".join(line)).won
    assert result(about(Game(LOST_DEAL), "solve"), schedule)["verdict"] == "loss"
    assert result(about(Game(1), "solve"), schedule)["verdict"] == "win"


def test_stuck_follows_moves_and_undos():
    schedule, game = Schedule(), careless_game(LOST_DEAL, Rules())
    end = game.cursor
    for cursor, stuck in ((0, False), (end, True), (3, False), (end - 1, True)):
        game.seek(cursor)
        assert result(about(game, "stuck"), schedule) is stuck


def test_a_review_that_finds_the_move_says_whose_fault_it_was():
    review = result(about(careless_game(THROWN_AWAY, DRAW_THREE), "review"))
    assert review["outcome"] == "found"
    assert review["blame"]["kind"] in ("mistake", "luck", "unknown")
    assert result(about(careless_game(LOST_DEAL, Rules()), "review"))["blame"] is None


@pytest.mark.parametrize("rules", [Rules(), Rules(scoring="vegas"), Rules(3, False, 3)], ids=repr)
def test_a_winnable_deal_can_be_won_under_its_rules(rules):
    found = result({"job": "winnable", "rules": rules.options(), "seed": str(LOST_DEAL)})
    assert int(found["deal"]) > LOST_DEAL
    assert solve(dealt(int(found["deal"]), rules), rules).verdict == "win"
    assert found["difficulty"] == result(about(Game(int(found["deal"]), rules), "grade"))


def test_a_player_who_is_waiting_gets_the_same_winnable_deal_without_its_grade():
    request = {"job": "winnable", "rules": Rules().options(), "seed": str(LOST_DEAL)}
    assert result(request | {"ungraded": True}) == result(request) | {"difficulty": None}


def test_a_quick_job_overtakes_a_long_one_and_background_jobs_come_last():
    hard = about(Game(HARD_DEAL, DRAW_THREE), "solve", max_states=300)
    quick = about(Game(1), "stuck")
    requests = [
        quick | {"id": 1, "background": True},
        hard | {"id": 2},
        quick | {"id": 3},
        hard | {"id": 4},
    ]
    order = [reply["id"] for reply in replies(Schedule(), *requests)]
    assert (order[0], sorted(order[1:3]), order[3]) == (3, [2, 4], 1)


@pytest.mark.parametrize("background", [False, True])
def test_a_cancelled_job_stops_at_once_and_never_replies(background):
    schedule = Schedule()
    request = about(Game(HARD_DEAL, DRAW_THREE), "solve", background=background)
    assert replies(schedule, request, {"cancel": 99}, most=20) == []
    assert schedule.is_busy
    schedule.accept('{"cancel": 1}')
    assert not schedule.is_busy


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"job": "replaying"}, "is not a job"),
        ({"rules": None}, "The rules must give"),
        ({"cards": "AS"}, "52 cards"),
        ({"moves": None}, '"moves"'),
        ({"moves": "d KS-F"}, "not face up"),
        ({"max_states": 10**9}, "max_states"),
        ({"job": "winnable", "seed": "x"}, "not a deal number"),
        ({"job": "hint", "seen": "x"}, "not a position"),
    ],
)
def test_a_bad_request_gets_its_cause_and_the_next_is_served(fields, cause):
    schedule = Schedule()
    (reply,) = replies(schedule, about(Game(1), "solve") | fields)
    assert reply["id"] == 1
    assert cause in reply["error"]
    assert result(about(Game(1), "solve"), schedule)["verdict"] == "win"


@pytest.mark.parametrize("message", ["", "{", "[1]"])
def test_a_message_that_is_no_request_gets_an_error(message):
    assert replies(Schedule(), message) == [
        {"id": None, "error": "A request must be a JSON object."}
    ]


def test_every_job_gives_the_same_reply_on_webassembly():
    lost = careless_game(THROWN_AWAY, DRAW_THREE)
    requests = [about(lost, job) for job in ("solve", "stuck", "review")] + [
        about(Game(2), "solve"),
        about(Game(2), "grade"),
        about(Game(2), "hint", seen=write_seen(Game(2).position)),
        about(Game(2), "winnable", seed="9" * 20),
        about(Game(2), "unheard of"),
    ]
    printed = run_on_wasm(f"""
from klondike.web import worker
for message in {[json.dumps(request) for request in requests]!r}:
    worker.accept(message)
    while worker.is_busy():
        reply = worker.work()
    print(reply)
""")
    schedule = Schedule()
    expected = [reply for request in requests for reply in replies(schedule, request)]
    assert [json.loads(line) for line in printed.splitlines()] == expected
    assert ["error" in reply for reply in expected] == [False] * 7 + [True]

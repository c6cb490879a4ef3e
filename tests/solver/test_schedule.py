"""The worker's queue and the exact solver's jobs, through their messages."""

import sys

import pytest

from klondike import Game, Rules
from klondike.protocol.dealing import FindDeal, Grade
from klondike.protocol.exact import IsStuck, Solve
from klondike.protocol.hint import Advise
from klondike.protocol.wire import Ask, Cancel, Failed, History, Progress, Working, decode, encode
from klondike.seen import write_seen
from klondike.site.modules import ROOT, imported_modules
from klondike.site.parts import modules_by_part
from klondike.solver.exact import jobs
from klondike.solver.hint import judges
from klondike.solver.schedule import Schedule
from tests.solver.positions import careless_game, dealt, solve
from tests.wasm import run_on_wasm

DRAW_THREE = Rules(draw=3)
LOST_DEAL = 12
THROWN_AWAY = 3  # Winnable in Draw 3, but lost by careless play.
HARD = History.of(Game(38, DRAW_THREE))


def replies(schedule, *messages, most=10**6):
    for message in messages:
        schedule.accept(encode(message))
    turns = []
    while schedule.is_busy and len(turns) < most:
        turns.append(schedule.work(lambda: False))
    return [reply for reply in map(decode, filter(None, turns)) if reply != Working()]


def answer(job, schedule=None):
    return replies(schedule or Schedule(), Ask(1, job))[-1].answer


def test_a_message_crosses_whole():
    message = Ask(7, FindDeal(Rules(3, False, 1, "vegas"), "9" * 20, ["easy"]), True)
    assert decode(encode(message)) == message != Ask(8, message.job, True)


def test_solve_keeps_to_its_line_while_the_player_does():
    schedule, game = Schedule(), Game(3, DRAW_THREE)
    line = answer(Solve(History.of(game)), schedule).moves
    for move in line[:2]:
        game.play(move)
    assert answer(Solve(History.of(game), 1), schedule).moves == line[2:]
    game.play(next(move for move in game.legal_moves() if move != line[2]))
    assert answer(Solve(History.of(game), 1), schedule).verdict == "unknown"


def test_what_is_remembered_never_answers_for_another_game_or_an_undone_move():
    schedule, game = Schedule(), careless_game(THROWN_AWAY, DRAW_THREE)
    assert answer(Solve(History.of(game)), schedule).verdict == "loss"
    game.seek(0)
    for other in (game, Game(1), Game(2)):
        assert other.branch(answer(Solve(History.of(other)), schedule).moves).won
    assert answer(Solve(History.of(Game(LOST_DEAL))), schedule).verdict == "loss"
    assert answer(Solve(History.of(Game(1))), schedule).verdict == "win"


def test_stuck_follows_moves_and_undos():
    schedule, game = Schedule(), careless_game(LOST_DEAL, Rules())
    end = game.cursor
    for cursor, stuck in ((0, False), (end, True), (3, False), (end - 1, True)):
        game.seek(cursor)
        assert answer(IsStuck(History.of(game)), schedule) is stuck


@pytest.mark.parametrize("rules", [Rules(), Rules(scoring="vegas"), Rules(3, False, 3)], ids=repr)
def test_a_winnable_deal_can_be_won_under_its_rules(rules):
    found = answer(FindDeal(rules, str(LOST_DEAL), ["easy", "medium", "hard"]))
    assert int(found.number) > LOST_DEAL
    assert solve(dealt(int(found.number), rules), rules).verdict == "win"
    assert found.difficulty == answer(Grade(History.of(Game(int(found.number), rules))))
    assert answer(FindDeal(rules, str(LOST_DEAL), [])).number == found.number


def test_a_quick_job_overtakes_a_long_one_and_background_jobs_come_last():
    hard, quick = Solve(HARD, 300), IsStuck(History.of(Game(1)))
    asked = [Ask(1, quick, True), Ask(2, hard), Ask(3, quick), Ask(4, hard)]
    order = [reply.number for reply in replies(Schedule(), *asked)]
    assert (order[0], sorted(order[1:3]), order[3]) == (3, [2, 4], 1)


def test_a_job_reports_its_progress_before_its_answer(monkeypatch):
    def doing(self, job):
        yield from (Progress(1, 2), None, Progress(2, 2))
        return True

    monkeypatch.setattr(jobs.Jobs, "doing", doing)
    first, second, last = replies(Schedule(), Ask(5, IsStuck(HARD)))
    assert (first.progress, second.progress, last.answer) == (Progress(1, 2), Progress(2, 2), True)


@pytest.mark.parametrize("is_background", [False, True])
def test_a_cancelled_job_stops_at_once_and_never_replies(is_background):
    schedule = Schedule()
    assert replies(schedule, Ask(1, Solve(HARD), is_background), Cancel(99), most=20) == []
    assert schedule.is_busy
    schedule.accept(encode(Cancel(1)))
    assert not schedule.is_busy


def test_a_job_that_fails_gives_its_cause_and_the_next_is_served():
    schedule = Schedule()
    [reply] = replies(schedule, Ask(1, Solve(History(HARD.cards, Rules(), "d KS-F"))))
    assert (type(reply), "not face up" in reply.cause) == (Failed, True)
    assert answer(Solve(History.of(Game(1))), schedule).verdict == "win"


def test_every_job_gives_the_same_reply_on_webassembly():
    lost, fresh = History.of(careless_game(THROWN_AWAY, DRAW_THREE)), History.of(Game(2))
    each_job = [Solve(lost), IsStuck(lost), Solve(fresh), Grade(fresh)]
    each_job += [
        Advise(Rules(), write_seen(Game(2).position)),
        FindDeal(Rules(), "9" * 20, ["easy"]),
    ]
    asked = [Ask(1, job) for job in each_job]
    printed = run_on_wasm(f"""
from klondike.web import worker
for message in {[encode(message) for message in asked]!r}:
    worker.accept(message)
    while worker.is_busy():
        reply = worker.work()
    print(reply)
""")
    schedule = Schedule()
    expected = [replies(schedule, message)[-1] for message in asked]
    assert list(map(decode, printed.splitlines())) == expected
    assert Failed not in map(type, expected)


def test_a_part_that_has_a_family_of_messages_can_build_all_that_they_hold():
    """Decoding imports a message's module by name, so an import for types alone is too little."""
    parts = modules_by_part(ROOT)
    for name, modules in parts.items():
        loaded = set(modules) | set(parts["start"]) | set(parts["later"] if name != "start" else ())
        for module in modules:
            if module.startswith("klondike/protocol/"):
                held = imported_modules(module, for_types_too=True)
                assert {each for each in held if "/protocol/" in each} <= loaded, (name, module)


def test_a_job_waits_for_the_weights_of_limited_passes_and_holds_up_no_other(monkeypatch):
    vegas, plain = [
        Advise(rules, write_seen(Game(2, rules).position))
        for rules in (Rules(scoring="vegas"), Rules())
    ]
    schedule = Schedule()
    with monkeypatch.context() as unfetched:
        unfetched.setitem(sys.modules, "klondike.data.limited_weights", None)
        unfetched.setattr(judges, "_limited", {})
        early = replies(schedule, Ask(1, vegas), Ask(2, vegas), Ask(3, plain))
        assert [reply.number for reply in early] == [3]
        assert schedule.needs_weights
        other = Schedule()
        other.resume()
        assert isinstance(replies(other, Ask(1, vegas))[0], Failed)
    schedule.accept(encode(Cancel(1)))
    schedule.resume()
    assert [(reply.number, reply.answer) for reply in replies(schedule)] == [(2, answer(vegas))]
    assert not schedule.needs_weights


def test_any_other_missing_module_fails_at_once(monkeypatch):
    monkeypatch.setitem(sys.modules, "klondike.solver.hint.jobs", None)
    schedule = Schedule()
    (reply,) = replies(schedule, Ask(1, Advise(Rules(), write_seen(Game(2).position))))
    assert isinstance(reply, Failed)
    assert not schedule.needs_weights

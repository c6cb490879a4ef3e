import pytest

from klondike import Game
from klondike.protocol.exact import Solve
from klondike.protocol.wire import Answered, Failed, History, Progress, Progressed, encode
from klondike.solver.exact import jobs
from tests.ui.tabs import Tab

JOB = Solve(History.of(Game(1)))


def test_a_new_question_on_a_topic_replaces_the_old():
    tab, answers = Tab(), []
    topic = tab.later.worker.topic()
    topic.ask(JOB, answers.append)
    old = topic.number
    topic.ask(Solve(History.of(Game(12))), answers.append)
    tab.thread.receive(encode(Answered(old, "stale")))
    tab.work()
    assert ([answer.verdict for answer in answers], topic.is_open) == (["loss"], False)


def test_progress_reaches_the_asker_and_shows_that_the_worker_lives():
    tab, heard = Tab(), []
    topic = tab.later.worker.topic()
    topic.ask(JOB, heard.append, is_awaited=True, progressed=heard.append)
    for done in range(3):
        tab.wait(50).thread.receive(encode(Progressed(topic.number, Progress(done, 3))))
    assert ([progress.done for progress in heard], topic.is_open) == ([0, 1, 2], True)


def test_a_slow_worker_with_nothing_to_report_is_left_to_finish(monkeypatch):
    def doing(self, job):
        yield from [None] * 600
        return "done"

    monkeypatch.setattr(jobs.Jobs, "doing", doing)
    tab, heard = Tab().work(), []
    tab.later.worker.topic().ask(JOB, heard.append, is_awaited=True, progressed=heard.append)
    while tab.thread.schedule.is_busy:
        if reply := tab.wait(0.5).thread.schedule.work(lambda: False):
            tab.thread.receive(reply)
    assert (heard, tab.notice_text()) == (["done"], "")


FAILURES = {
    "dies": lambda tab: tab.thread.die(),
    "falls silent": lambda tab: tab.wait(61),
    "raises": lambda tab: tab.thread.receive(encode(Failed(1, "It ended."))),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_however_often_the_worker_fails_the_player_is_told_and_the_next_question_works(failure):
    tab, heard = Tab(), []
    topic = tab.later.worker.topic()
    for _ in range(5):
        topic.ask(JOB, heard.append, is_awaited=True, failed=lambda: heard.append(None))
        assert tab.notice_text() == ""
        FAILURES[failure](tab)
        assert "solver stopped" in tab.notice_text()
    topic.ask(JOB, heard.append, is_background=True)
    tab.work()
    assert [answer and answer.verdict for answer in heard] == [None] * 5 + ["win"]


def test_a_failure_in_the_background_does_not_trouble_the_player():
    tab = Tab()
    tab.thread.is_broken = True
    topic = tab.later.worker.topic()
    topic.ask(JOB, print, is_background=True)
    assert (topic.is_open, tab.notice_text()) == (False, "")

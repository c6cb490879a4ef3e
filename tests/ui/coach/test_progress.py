import math

import pytest

from klondike import Game, Rules
from klondike.protocol.coach import Examine, PlayByHint
from klondike.solver.hint.playing import following
from klondike.solver.steps import run
from klondike.ui.coach.comparison import HINT, NEITHER, PLAYER, Tally, likely_shares
from klondike.ui.coach.invitations import follow_progress
from klondike.ui.coach.progress_page import ProgressPage
from klondike.ui.coach.progress_tracker import ProgressTracker
from tests.ui.coached import FEATURES, book_game, follow_the_lights
from tests.ui.tabs import Tab


class View:
    def is_open(self):
        return True

    def show(self, draw, report):
        self.draw, self.report = draw, report


def build(tab):
    later, tab.dialog = tab.later, View()
    topic = later.worker.topic()
    tracker = ProgressTracker(later.ledger.statistics, later.progress, topic, tab.events, tab.clock)
    tab.progress = ProgressPage(tab.dialog, tracker, tab.store, tab.clock)
    tab.commands.add("progress", lambda: tab.progress.open(1))


def new_tab():
    return Tab("deal=99", features=FEATURES | {"progress": build})


def report_of(tab):
    tab.run("progress").wait(5)
    for _ in range(20):
        tab.work().wait(1)
    return tab.dialog.report


def asked(tab, kind):
    return [job for job in tab.thread.jobs() if isinstance(job, kind)]


def tally(both=0, player=0, hint=0):
    return Tally([(0, True, True)] * both + [(0, True, False)] * player + [(0, False, True)] * hint)


def test_a_lead_is_claimed_only_when_a_sign_test_allows():
    for player in range(25):
        for hint in range(25):
            tail = sum(math.comb(player + hint, k) for k in range(min(player, hint) + 1))
            is_clear = 2 * tail / 2 ** (player + hint) < 0.05
            leader = (PLAYER if player > hint else HINT) if is_clear else NEITHER
            assert tally(3, player, hint).leader() == leader


def test_few_games_leave_a_wide_range():
    assert likely_shares(1, 1) == pytest.approx((0.207, 1, 1), abs=0.001)
    assert likely_shares(5, 10) == pytest.approx((0.237, 0.5, 0.763), abs=0.001)


def test_groups_grow_with_the_games():
    assert [group.games for group in tally(25).groups()] == [10, 10, 5]
    assert [group.games for group in tally(61).groups()] == [20, 20, 20, 1]


def test_with_no_games_it_says_how_to_begin():
    report = report_of(new_tab())
    assert (report.rows, report.habit) == ([], None)
    assert "Finish a game" in report.status


def test_the_hint_plays_each_deal_once_and_the_result_is_kept():
    tab = new_tab()
    for number in (1, 2, 3):
        tab.begin(number).playing("d")
    tab.begin(4)
    wins = sum(run(following(Game(number).position, Rules()))[1].won for number in (1, 2, 3))
    assert "Studying" in tab.run("progress").wait(5).dialog.report.status
    report = report_of(tab)
    assert (report.totals, report.status) == (("0 of 3", f"{wins} of 3"), "")
    assert "luck could explain" in report.verdict
    again = tab.reloaded()
    assert report_of(again).totals == report.totals
    assert asked(again, PlayByHint) == []
    again.progress.choose(3)
    assert again.dialog.report.rows == []


def test_help_second_tries_and_the_game_in_play_do_not_count():
    tab = new_tab().begin(1).playing("d")
    tab.session.mark_assisted()
    tab.begin(2).playing("d").begin(2).playing("d d").begin(3).playing("d").begin(4)
    tab.press("Bring it back")
    assert report_of(tab).totals[0] == "0 of 1"
    assert [job.history.deal() for job in asked(tab, PlayByHint)] == [Game(2).deal]


@pytest.mark.parametrize("is_put_aside", [False, True])
def test_a_loss_stays_on_the_chart_though_it_is_reviewed_and_won_after_all(is_put_aside):
    tab = new_tab().begin(11).playing(book_game(11).moves)
    tab.begin(1).press("Review") if is_put_aside else tab.run("review")
    follow_the_lights(tab.work().press("Rewind and win"))
    assert tab.game.won
    report = report_of(tab.reloaded())
    assert (report.totals[0], report.habit) == ("0 of 1", "split-run")


def test_a_loss_stays_on_the_chart_though_the_game_is_taken_up_with_a_hint():
    tab = new_tab().begin(1).playing("d").begin(2).playing("d")
    assert tab.session.resume(lambda fields: str(fields["deal"]) == "1")
    assert report_of(tab.run("hint").work().begin(3)).totals[0] == "0 of 2"


def test_a_game_that_the_last_release_noted_as_given_up_is_still_a_loss():
    tab = new_tab().begin(1).playing("d").run("hint").work()
    tab.later.progress.note("given-up", tab.save.game_id)
    assert report_of(tab.begin(2)).totals[0] == "0 of 1"


def test_a_review_does_not_bring_a_game_that_had_help_onto_the_chart():
    tab = new_tab().begin(1).playing("d").run("hint").work().run("review").begin(2)
    assert report_of(tab).rows == []


def test_a_failed_worker_is_reported_and_asked_again():
    tab = new_tab().begin(1).playing("d").begin(2).run("progress").wait(5)
    tab.thread.die()
    assert "stopped working" in tab.dialog.report.status
    assert report_of(tab).totals[0] == "0 of 1"


def test_it_keeps_up_unasked_only_for_someone_who_has_looked():
    def after_a_game(tab, number):
        follow_progress(tab.store, tab.parts, tab.events)
        return asked(tab.begin(number).playing("d").begin(9).wait(5), PlayByHint)

    tab = new_tab()
    assert not after_a_game(tab, 1)
    report_of(tab)
    assert len(after_a_game(tab.reloaded(), 2)) == 1


def test_the_habit_missed_most_comes_from_reviews_of_lost_games():
    tab = new_tab().begin(11).playing(book_game(11).moves).begin(1)
    report = report_of(tab)
    assert (len(asked(tab, Examine)), report.habit) == (1, "split-run")
    assert "1 of 1 lost game" in report.missed


def test_a_game_that_was_only_left_shows_no_missed_habit_though_an_old_review_found_one():
    tab = new_tab().begin(8).playing(book_game(8).moves[:43])
    tab.later.progress.note("missed", tab.save.game_id, "work-back")
    report = report_of(tab.begin(1))
    assert (report.totals[0], report.habit) == ("0 of 1", None)

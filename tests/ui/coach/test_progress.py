import re
from itertools import pairwise

import pytest

from klondike import Game, Rules
from klondike.formats.progress import SKILL
from klondike.protocol.chances import Rate
from klondike.protocol.coach import Examine
from klondike.protocol.wire import History
from klondike.ui.coach.invitations import follow_progress
from klondike.ui.coach.progress_page import ProgressPage
from klondike.ui.coach.progress_tracker import ProgressTracker
from klondike.ui.events import Stuck
from tests.ui.coached import FEATURES, book_game, follow_the_lights
from tests.ui.tabs import Tab


class View:
    def is_open(self):
        return True

    def show(self, report):
        self.report = report


def build(tab):
    later, tab.dialog = tab.later, View()
    topic = later.worker.topic()
    tracker = ProgressTracker(later.ledger.statistics, later.progress, topic, tab.events, tab.clock)
    tab.progress = ProgressPage(tab.dialog, tracker, tab.store, tab.clock)
    tab.commands.add("progress", lambda: tab.progress.open(tab.game.rules))


def new_tab():
    return Tab("deal=99", features=FEATURES | {"progress": build})


def report_of(tab):
    tab.run("progress").wait(5)
    for _ in range(20):
        tab.work().wait(1)
    return tab.dialog.report


def asked(tab, kind):
    return [job for job in tab.thread.jobs() if isinstance(job, kind)]


def test_with_no_games_it_says_how_to_begin():
    report = report_of(new_tab())
    assert (report.rows, report.habit) == ([], None)
    assert "Finish a random deal" in report.status


def test_help_second_tries_and_the_game_in_play_do_not_count():
    tab = new_tab().begin(1).playing("d")
    tab.session.mark_assisted()
    tab.begin(2).playing("d").begin(2).playing("d d").begin(3).playing("d").begin(4)
    tab.press("Bring it back")
    assert report_of(tab).won == "0 of 1"
    assert [job.history.deal() for job in asked(tab, Rate)] == [Game(2).deal]


@pytest.mark.parametrize("is_put_aside", [False, True])
def test_a_loss_stays_on_the_chart_though_it_is_reviewed_and_won_after_all(is_put_aside):
    tab = new_tab().begin(11).playing(book_game(11).moves)
    tab.begin(1).press("Review") if is_put_aside else tab.run("review")
    follow_the_lights(tab.work().press("Rewind and win"))
    assert tab.game.won
    report = report_of(tab.reloaded())
    assert (report.won, report.habit, len(report.rows)) == ("0 of 1", "split-run", 1)


def test_a_loss_stays_on_the_chart_though_the_game_is_taken_up_with_a_hint():
    tab = new_tab().begin(1).playing("d").begin(2).playing("d")
    assert tab.session.resume(lambda fields: str(fields["deal"]) == "1")
    assert report_of(tab.run("hint").work().begin(3)).won == "0 of 2"


def test_a_game_that_the_last_release_noted_as_given_up_is_still_a_loss():
    tab = new_tab().begin(1).playing("d").run("hint").work()
    tab.later.progress.note("given-up", tab.save.game_id)
    assert report_of(tab.begin(2)).won == "0 of 1"


def test_a_review_does_not_bring_a_game_that_had_help_onto_the_chart():
    tab = new_tab().begin(1).playing("d").run("hint").work().run("review").begin(2)
    assert report_of(tab).rows == []


def test_a_failed_worker_is_reported_and_asked_again():
    tab = new_tab().begin(1).playing("d").begin(2).run("progress").wait(5)
    tab.thread.die()
    assert "stopped working" in tab.dialog.report.status
    assert report_of(tab).won == "0 of 1"


def test_it_keeps_up_unasked_only_for_someone_who_has_looked():
    def after_a_game(tab, number):
        follow_progress(tab.store, tab.parts, tab.events)
        return asked(tab.begin(number).playing("d").begin(9).wait(5), Rate)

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
    assert (report.won, report.habit) == ("0 of 1", None)


def test_each_game_is_rated_once_and_the_figure_is_kept():
    tab = new_tab()
    for number in (1, 2, 3):
        tab.begin(number).playing("d")
    assert "Studying" in tab.begin(4).run("progress").wait(5).dialog.report.status
    report = report_of(tab)
    assert (report.won, report.status, len(asked(tab, Rate))) == ("0 of 3", "", 3)
    again = tab.reloaded()
    assert (report_of(again).likely, asked(again, Rate)) == (report.likely, [])
    again.progress.choose_draw(3)
    assert again.dialog.report.rows == []


def test_skill_is_the_mean_of_the_games_and_is_shown_in_groups_beside_three_marks():
    tab = new_tab()
    for number in range(1, 26):
        save = tab.begin(number).playing("d").save
        figure = -1000 if number <= 10 else 9000 + 2000 * (number % 2)
        tab.later.progress.note(SKILL, f"{save.game_id}.{save.played_at_ms}", str(figure))
    report = report_of(tab.begin(99))
    assert (report.skill, [row[1] for row in report.rows]) == ("56%", ["0%", "100%", "100%"])
    assert all(low <= mean <= high for low, mean, high in report.shares)
    assert [name for name, *_ in report.marks] == ["The hint", "All habits", "No habits"]


def test_dollars_and_each_number_of_passes_have_a_skill_of_their_own():
    tab = new_tab()
    vegas = Rules(scoring="vegas")
    for number, rules, kind, value in [
        (1, Rules(), "skill", "7000"),
        (2, Rules(passes=1), "skill-1", "900"),
        (3, vegas, "dollars-1", "2000 4"),
        (4, Rules(1, False, scoring="vegas"), "dollars-1", "3000 8"),
    ]:
        save = tab.begin(number, rules).playing("d").save
        tab.later.progress.note(kind, f"{save.game_id}.{save.played_at_ms}", value)
    report = report_of(tab.begin(9, vegas))
    assert (report.skill, report.won, asked(tab, Rate)) == ("$65", "$30", [])
    assert re.fullmatch(r"Likely \$\d+ to \$\d+", report.likely)
    assert all(figure.startswith("$") for _, figure, _, _ in report.marks)
    assert all(upper[3] - lower[3] > 0.099 for upper, lower in pairwise(report.marks))
    skills = {}
    for league, name in report.leagues:
        tab.progress.choose(league)
        skills[name] = tab.dialog.report.skill
    assert skills == {"Draw 1": "70%", "Draw 1 · 1 pass": "9%", "Draw 1 · Vegas · 1 pass": "$65"}


def test_a_vegas_game_that_was_rated_in_wins_is_rated_again_in_dollars():
    tab, vegas = new_tab(), Rules(passes=0, scoring="vegas")
    save = tab.begin(1, vegas).playing("AS-F AH-F").save
    name = f"{save.game_id}.{save.played_at_ms}"
    tab.later.progress.note(SKILL, name, "1234")
    report = report_of(tab.begin(2, vegas))
    assert (report.won, report.skill[0], len(asked(tab, Rate))) == ("$10", "$", 1)
    assert tab.later.progress.read().notes(SKILL) == {name: "1234"}


def test_it_says_which_games_are_left_out_of_skill():
    tab = new_tab().begin(1).playing("d").run("hint").work()
    tab.begin(2).playing("d d").run("undo").begin(2).playing("d")
    tab.begin(3).playing("d").session.set_difficulty("easy")
    report = report_of(tab.begin(5))
    assert (report.skill, asked(tab, Rate)) == ("", [])
    assert report.left_out == [
        ("With help", 1),
        ("Undo hid a card that you had seen", 1),
        ("Dealt as winnable, Easy, Medium or Hard", 1),
        ("A deal that you had played before", 1),
    ]


@pytest.mark.parametrize(
    "lose",
    [
        lambda tab: tab.events.emit(Stuck()),
        lambda tab: tab.run("review").run("panel-close"),
        lambda tab: tab.begin(7).session.resume(lambda fields: fields["deal"] == "1"),
    ],
    ids=["stuck", "reviewed", "left"],
)
def test_a_loss_is_rated_as_it_was_lost_whatever_undo_and_help_follow(lose):
    tab = new_tab().begin(1).playing("d d")
    lose(tab)
    tab.run("undo").run("undo").playing("AS-F").run("hint").work()
    assert report_of(tab.begin(2)).left_out == []
    as_lost = History.of(Game.from_transcript(1, Rules(), "d d"))
    assert asked(tab, Rate)[-1].history == as_lost

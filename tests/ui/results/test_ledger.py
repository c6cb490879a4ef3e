from klondike import Deal, Game, Rules
from klondike.formats import journal
from klondike.ui.parts import LATER
from klondike.ui.results.safekeeping import Safekeeping
from tests.games import won_game
from tests.records import holding, in_turn, records_in
from tests.ui.results.desk import figures_of, statistics_of, summary_of, visit, win
from tests.ui.tabs import Tab

DAY_MS = 86_400_000
VEGAS = Rules(scoring="vegas")


def leave(tab, deal, rules=None, moves="d"):
    return tab.begin(deal, rules).playing(moves).begin(999, rules)


def test_a_result_is_filed_and_then_leaves_the_journal():
    tab = leave(visit(), 2)
    assert tab.store.keys_under(journal.KEY_PREFIX)
    assert tab.wait(3).store.keys_under(journal.KEY_PREFIX) == []
    assert summary_of(tab).played == 1


def test_three_tabs_that_leave_forty_games_each_make_120_records():
    tabs = [visit("deal=1")]
    tabs += [tabs[0].beside("deal=2"), tabs[0].beside("deal=3")]
    for deal in range(10, 50):
        for tab in tabs:
            tab.playing("d").begin(deal).wait(0.4)
    assert summary_of(tabs[0].wait(9)).played == 120
    assert tabs[0].store.keys_under(journal.KEY_PREFIX) == []


def test_a_win_counts_though_no_later_file_came():
    tab = Tab(f"deal={won_game().deal.number}", failing=[LATER]).playing(won_game().moves)
    assert summary_of(tab.run("new-game").reloaded()).won == 1


def test_a_result_waits_in_memory_while_the_store_is_full():
    tab = visit("deal=2").playing("d")
    tab.browser.area.fill()
    assert summary_of(tab.begin(3).wait(9)).played == 1
    tab.browser.area.quota = None
    assert summary_of(tab.playing("d").reloaded()).played == 1


def test_looking_at_a_left_game_again_leaves_the_streaks_alone():
    tab = win(leave(win(visit()), 2))
    assert tab.session.resume(lambda fields: fields["deal"] == "2")
    for moves in ("", "d"):
        summary = summary_of(tab.playing(moves).begin(5).wait(9))
        assert (summary.played, summary.streak, summary.best_streak) == (3, 1, 1)
        tab.session.resume(lambda fields: fields["deal"] == "2")


def test_help_is_remembered_by_whatever_route_the_cards_come_back():
    tab = win(visit(), assisted=True).begin(77).wait(9)
    deal = won_game().deal
    assert not tab.save.assisted
    assert tab.begin(deal.number, VEGAS).save.assisted
    tab.shelf.was_helped = lambda _: False
    assert tab.begin(Deal.from_cards(deal.cards())).save.assisted
    assert not tab.begin(Deal.from_cards(Deal.numbered(77).cards())).save.assisted
    tab.run("statistics").past.replay(records_in(statistics_of(tab))[0].game_id)
    assert (tab.game.deal, tab.save.assisted) == (deal, True)


def test_the_solver_judges_a_loss_and_grades_a_win():
    tab = win(leave(leave(visit(), 10, Rules(draw=3)), 1)).work()
    found = [(each.winnable, bool(each.difficulty)) for each in records_in(statistics_of(tab))]
    assert found == [(False, False), (True, False), (True, True)]


def test_a_verdict_that_a_dead_worker_owed_is_asked_for_again():
    tab = leave(visit(), 1)
    tab.thread.die()
    assert summary_of(tab.work()).undecided == 1
    assert summary_of(tab.run("statistics").work()).undecided == 0


def shown_score(tab):
    return tab.bar["score-name"], tab.bar["score"]


def test_the_balance_starts_when_it_is_asked_for():
    tab = visit()
    for deal in (2, 3, 4):
        tab.begin(deal, VEGAS).playing("d")
    assert shown_score(tab) == ("Score", "−$52")
    tab.settings.change({"carry_balance": True})
    assert shown_score(tab.begin(1, VEGAS)) == ("Balance", "−$52")
    assert shown_score(tab.playing("AS-F").begin(5, VEGAS)) == ("Balance", "−$99")
    assert shown_score(tab.reloaded()) == ("Balance", "−$99")
    assert shown_score(tab.begin(5)) == ("Score", "0")
    for is_carried in (False, True):
        tab.settings.change({"carry_balance": is_carried})
    assert shown_score(tab.begin(5, VEGAS)) == ("Balance", "−$52")


def test_a_game_that_is_had_back_is_in_the_balance_once():
    tab = visit()
    tab.settings.change({"carry_balance": True})
    leave(tab, 1, VEGAS, "AS-F").press("Bring it back").playing("AH-F")
    assert shown_score(tab) == ("Balance", "−$42")
    assert shown_score(tab.begin(2, VEGAS)) == ("Balance", "−$94")


def test_another_tab_follows_the_balance_without_starting_it_again():
    tab = visit()
    other = tab.beside("deal=9&scoring=vegas")
    tab.settings.change({"carry_balance": True})
    leave(tab, 1, VEGAS)
    other.follow_other_tabs()
    assert shown_score(other) == ("Balance", "−$104")


def test_a_balance_from_the_first_release_goes_on():
    tab = visit().begin(1, VEGAS)
    tab.store.set("result:a:1", "2 01798195000000 a 11yv 5 l 0 1 -52 - 0 - ?")
    tab.store.set("settings", '{"format": 1, "carry_balance": true}')
    assert shown_score(tab.reloaded()) == ("Balance", "−$104")


def test_the_balance_can_be_reset_and_that_undone():
    tab = visit()
    tab.settings.change({"carry_balance": True})
    leave(tab, 1, VEGAS, "AS-F").session.begin(tab.session.new_save(Game(2, VEGAS)))
    assert (figures_of(tab)["Balance"], tab.sheet.last["show_balance"][1]) == ("−$47", "Reset")
    tab.report.reset_balance()
    figures = dict(tab.sheet.last["show_figures"][0])
    assert (figures["Balance"], figures["Total score"], tab.bar["score"]) == ("$0", "−$47", "−$52")
    assert tab.sheet.last["show_balance"][1] == "Undo"
    tab.report.reset_balance()
    assert (tab.bar["score"], figures_of(tab)["Balance"]) == ("−$99", "−$47")


def test_the_balance_goes_on_when_a_fast_clock_is_corrected():
    tab = visit()
    tab.browser.time_ms += DAY_MS
    tab.settings.change({"carry_balance": True})
    scores = [shown_score(leave(tab, 1, VEGAS))[1]]
    tab.browser.time_ms -= DAY_MS
    scores += [shown_score(leave(tab.reloaded(), deal, VEGAS))[1] for deal in (2, 3, 4)]
    assert scores == ["−$104", "−$156", "−$208", "−$260"]


def test_results_keep_their_order_when_the_clock_goes_back():
    tab = leave(visit(), 2)
    tab.browser.time_ms -= DAY_MS
    assert summary_of(win(tab.reloaded())).streak == 1


def test_bringing_a_game_back_leaves_the_statistics_as_they_were():
    tab = visit()
    holding(*in_turn("w " * 5), tab=tab)
    tab = tab.begin(2).playing("d").go_to("deal=77").wait(4)
    assert (summary_of(tab).streak, "counts as a loss" in tab.notice_text()) == (0, True)
    summary = summary_of(tab.press("Bring it back").reloaded().wait(4))
    assert (summary.played, summary.streak) == (5, 5)
    assert (summary_of(tab.begin(3)).played, summary_of(tab).streak) == (6, 0)


def test_bringing_back_a_game_that_was_lost_before_takes_no_loss_back():
    tab = leave(visit(), 2).wait(4)
    tab.session.resume(lambda fields: fields["deal"] == "2")
    tab = tab.playing("d").go_to("deal=77")
    assert "loss" not in tab.notice_text()
    assert summary_of(tab.press("Bring it back")).played == 1


def test_a_first_try_stays_lost_though_a_hint_follows():
    tab = leave(visit(), 2)
    tab.session.resume(lambda fields: fields["deal"] == "2")
    tab.session.mark_assisted()
    tab.begin(3).playing("d").session.give_up()
    tab.begin(4).playing("d").session.mark_assisted()
    records = records_in(statistics_of(tab.begin(5).wait(4)))
    assert [(each.assisted, each.first_try) for each in records] == [
        *((True, "lost"), (True, "lost"), (True, None))
    ]


def test_help_before_the_first_move_is_remembered_after_the_shelf_has_moved_on():
    tab = visit("deal=1")
    tab.session.mark_assisted()
    for deal in range(2, 40):
        tab.begin(deal).playing("d").wait(4)
    assert (tab.shelf.was_helped(Deal.numbered(1)), tab.begin(1).save.assisted) == (False, True)
    assert summary_of(tab).played == 38


def keeping(tab, asked, is_installed=False):
    parts = (statistics_of(tab), tab.store, tab.events, tab.clock)
    return Safekeeping(lambda: asked.append(1), *parts, is_installed=is_installed)


def test_the_browser_is_asked_to_keep_results_at_growing_intervals():
    tab, asked, days = visit("deal=1").playing("d"), [], []
    keeping(tab, asked)
    assert not asked
    tab = tab.go_to("deal=2")
    for day in range(9):
        keeping(tab, asked)
        days += [day] * len(asked)
        asked.clear()
        tab.browser.time_ms += DAY_MS
    assert days == [0, 1, 3, 7]


def test_the_browser_is_asked_again_once_the_game_is_installed():
    tab, asked = leave(visit(), 2), []
    keeping(tab, asked).installed()
    keeping(tab, asked, is_installed=True)
    assert len(asked) == 2


def test_another_tabs_filing_leaves_a_fresh_win_where_a_reload_finds_it():
    winner = win(visit())
    leave(winner.beside("deal=7"), 8).wait(4)
    assert winner.reloaded().game.won

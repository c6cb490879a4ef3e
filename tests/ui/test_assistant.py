"""The solver's help: "Can I still win?", "Show me", the live badge, and the notice when stuck."""

import pytest

from klondike import Game
from klondike.formats.links import read_link
from klondike.protocol.exact import UNKNOWN, Verdict
from klondike.protocol.wire import Answered, decode, encode
from tests.browser.situations import hopeless_game, nearly_won, stuck_game
from tests.ui.coached import coached_tab, follow_the_lights


def test_can_i_still_win_says_that_it_looks_and_marks_the_game():
    tab = coached_tab(Game(1)).run("can-win")
    assert not tab.save.assisted
    assert tab.work().shown["answer"] == (
        "Yes, this game can still be won. (This looks at face-down cards.)",
        ["Show me"],
    )
    assert tab.reloaded().save.assisted


def test_a_lost_game_is_offered_its_review():
    tab = coached_tab(hopeless_game()).run("can-win").work().press("Review").work()
    assert "could not be won" in tab.panel.text


def test_a_spent_budget_is_reported_as_could_not_tell():
    tab = coached_tab(Game(1)).run("can-win")
    tab.thread.receive(encode(Answered(decode(tab.thread.sent[-1]).number, Verdict(UNKNOWN, []))))
    assert "couldn't tell" in tab.notice_text()


def test_the_live_badge_is_off_until_chosen_and_follows_the_game():
    game = stuck_game()
    game.seek(13)
    tab = coached_tab(game).wait(1).work()
    assert tab.bar["verdict"] == ""
    tab.settings.change({"live_verdict": True})
    assert tab.wait(1).work().bar["verdict"] == "Winnable"
    assert tab.run("redo").wait(1).work().bar["verdict"] == "Lost"


def test_show_me_steps_and_hands_over():
    tab = coached_tab(Game(1)).run("show-me").work()
    tab.run("panel-step").run("panel-step").run("panel-step").run("panel-back")
    shown = tab.table.game.position
    assert tab.game.cursor == 0
    assert (tab.press("Take over").game.position, tab.game.cursor) == (shown, 2)


@pytest.mark.parametrize("by_slider", [True, False])
def test_the_end_of_show_me_changes_the_game_only_when_it_is_taken_over(by_slider):
    tab = coached_tab(nearly_won(3)).run("show-me").work()
    moves = tab.game.moves
    tab.later.panel.seek(10**6) if by_slider else tab.wait(5)
    assert (tab.table.game.won, tab.game.moves) == (True, moves)
    assert (tab.press("Take over").game.won, tab.save.assisted) == (True, True)


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_after_take_over_the_hint_keeps_to_a_win(is_reloaded):
    game = read_link("1-10ys-701-1Q64U48S4M4t5a2f7-068af9a0")
    tab = coached_tab(game).run("show-me").work().run("panel-step").press("Take over")
    assert tab.work().table.pointed is None
    tab = tab.reloaded() if is_reloaded else tab
    follow_the_lights(tab)
    assert tab.game.won


def test_a_dead_end_is_announced_without_marking_the_game_and_undo_withdraws_it():
    tab = coached_tab(stuck_game()).wait(1).work()
    assert (tab.notice_text(), tab.save.assisted) == ("No useful moves are left.", False)
    assert tab.run("undo").notice_text() == ""

"""What a host page hears from the game in its frame, and what its commands do."""

import pytest

from klondike import Game, Rules
from klondike.formats.graded import graded_deals
from klondike.ui.modes.mode import Mode
from klondike.ui.modes.practice import PracticeMode
from tests.games import won_game
from tests.ui.hosts import Host
from tests.ui.tabs import Tab


def practising(game):
    tab = Tab("deal=7", framed=True)
    tab.stage.enter(PracticeMode(game, tab.table))
    return tab, Host(tab)


def test_events_are_about_the_game_on_the_table():
    tab, host = practising(Game(1, Rules(3)))
    tab.playing("AS-F").run("undo").run("redo")
    ready, move = host.heard
    assert (ready["mode"], ready["deal"], ready["draw"]) == ("practice", "1", 3)
    assert (move["type"], move["move"], move["moves"], move["score"]) == ("move", "AS-F", 1, 15)
    tab.stage.give_back()
    tab.playing("d")
    assert [(each["mode"], each["deal"]) for each in host.heard[2:]] == [("play", "7")]


def test_a_win_in_practice_is_told_and_a_move_that_is_only_watched_is_not():
    game = won_game()
    last_move = game.moves[-1]
    game.undo()
    tab, host = practising(game)
    tab.playing(last_move)
    tab.stage.enter(Mode(game))
    tab.table.show_moves(game.cursor - 1, last_move)
    assert [each["type"] for each in host.heard] == ["ready", "move", "won"]


def test_pause_hides_whatever_is_on_the_table():
    tab, host = practising(Game(1))
    mode = tab.playing("d").stage.mode
    host.send("pause")
    tab.run("undo")
    assert (mode.state, tab.table.takes_input, mode.game.cursor) == ("paused", False, 1)
    assert not tab.save.paused
    host.send("resume")
    assert (tab.stage.mode, mode.state, tab.table.takes_input) == (mode, "playing", True)


def test_a_new_game_has_the_grade_that_the_options_ask_for():
    tab = Tab("difficulty=easy&draw=3", framed=True)
    host, first = Host(tab), tab.game.deal.number
    host.send("new-game", deal=5)
    assert (tab.game.deal.number, tab.save.difficulty) == (5, None)
    host.send("new-game")
    assert tab.save.difficulty == "easy"
    assert {first, tab.game.deal.number} <= set(graded_deals(Rules(3), "easy"))


@pytest.mark.parametrize(
    ("options", "owners"), [("difficulty=easy&passes=1", ""), ("difficulty=easy", "scoring=vegas")]
)
def test_a_grade_that_cannot_be_dealt_is_an_error(options, owners):
    ready, error = Host(Tab(options, framed=True, owners=owners)).heard
    assert (ready["type"], error["type"]) == ("ready", "error")
    assert "too rare" in error["message"]


def test_the_look_command_changes_the_layout_too():
    tab = Tab("deal=1&input=drag", framed=True)
    Host(tab).send("look", stock="bottom", size="large")
    assert [tab.page.look[name] for name in ("stock", "size", "input")] == [
        "bottom",
        "large",
        "tap",
    ]

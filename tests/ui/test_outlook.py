"""The word that a game is stuck."""

from klondike import Game, Rules
from klondike.ui.modes.mode import Mode
from tests.browser.situations import stuck_game
from tests.ui.tabs import Tab


def test_no_useful_moves_is_said_again_after_a_review():
    tab = Tab()
    tab.session.begin(tab.session.new_save(stuck_game()))
    assert tab.wait(1).work().notice_text() == "No useful moves are left."
    tab.stage.enter(Mode(Game(2)))
    assert tab.wait(1).work().notice_text() == ""
    tab.stage.give_back()
    assert tab.wait(1).work().notice_text() == "No useful moves are left."


def test_a_vegas_game_that_is_stuck_or_put_aside_says_what_came_back():
    stuck, tab = stuck_game(), Tab()
    game = Game(stuck.deal, Rules(stuck.rules.draw, passes=0, scoring="vegas")).branch(stuck.moves)
    said = f"You got ${game.score + 52} back from your $52."
    tab.session.begin(tab.session.new_save(game))
    assert tab.wait(1).work().notice_text() == "No useful moves are left. " + said
    tab.playing(["d"] * 10).begin(2)
    assert tab.notice_text().endswith(said)

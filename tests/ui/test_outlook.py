"""The word that a game is stuck."""

from klondike import Game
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

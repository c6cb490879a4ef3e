from klondike import Game
from klondike.ui.menu import Menu
from klondike.ui.modes.mode import Mode
from tests.games import won_game
from tests.ui.tabs import Tab

ABOUT_THE_OWN_GAME = {"restart", "can-win", "review"}


def left_out(tab, **device):
    device = {"has_keys": True, "has_pause": False, "can_fill_screen": True} | device
    return set(Menu(tab.stage, tab.later.unfinished).left_out(**device))


def test_there_is_nothing_to_restart_or_review_before_the_first_move():
    tab = Tab("deal=1")
    assert left_out(tab) == {"restart", "review", "unfinished"}
    assert left_out(tab.playing("d")) == {"unfinished"}


def test_cards_are_sent_up_only_while_one_can_go():
    assert "send-up" in left_out(Tab("deal=1").playing("AS-F AH-F"))
    assert "send-up" in left_out(Tab("deal=1").run("pause"))


def test_a_won_game_raises_no_questions():
    game = won_game()
    tab = Tab(f"deal={game.deal.number}").playing(game.moves)
    assert left_out(tab) & ABOUT_THE_OWN_GAME == {"can-win", "review"}


def test_nothing_is_offered_about_a_game_that_is_not_on_the_table():
    tab = Tab("deal=1").playing("d")
    tab.stage.enter(Mode(Game(2)))
    assert left_out(tab) >= ABOUT_THE_OWN_GAME


def test_unfinished_games_are_offered_once_there_is_one():
    assert "unfinished" not in left_out(Tab("deal=1").playing("d").begin(2))


def test_a_touch_screen_gets_no_list_of_keys():
    assert "keys" in left_out(Tab("deal=1"), has_keys=False)


def test_pause_is_offered_only_where_the_toolbar_has_no_room_for_it():
    assert "pause" not in left_out(Tab("deal=1"))
    assert "pause" in left_out(Tab("deal=1"), has_pause=True)
    assert "pause" in left_out(Tab("deal=1").run("pause"))


def test_full_screen_is_offered_only_where_the_browser_has_it():
    assert "full-screen" in left_out(Tab("deal=1"), can_fill_screen=False)

import random

import pytest

from klondike.ui.coach.first_game import STEPS, FirstGame, FirstGameGuide, celebrate_win
from klondike.ui.coach.invitations import is_idle, offer_first_game
from klondike.web.app.features import invitations
from tests.ui.tabs import Tab


def connect(tab):
    guide = FirstGameGuide(tab.later.panel, tab.commands, tab.store, tab.session)
    topic = tab.later.worker.topic()
    tab.commands.add("first-game", lambda: tab.stage.enter(FirstGame(tab.table, topic, guide)))


def in_first_game(own_moves="d"):
    return Tab("deal=1", features={"first_game": connect}).playing(own_moves).run("first-game")


def follow_the_light(tab):
    count = 0
    while tab.table.pointed:
        tab.table.play(tab.table.pointed)
        count += 1
    return count


def finish_by_hints(tab, button):
    count = 0
    while (button, True) not in tab.panel.buttons:
        count += follow_the_light(tab.press("Hint"))
    return count


def test_the_first_game_teaches_each_rule_and_ends_in_a_win():
    tab = in_first_game()
    stored = {key: text for key, text in tab.browser.area.texts.items() if "first-game" not in key}
    assert follow_the_light(tab) == len(STEPS)
    assert finish_by_hints(tab, "Finish") < 60
    assert tab.press("Finish").table.game.won
    assert tab.panel.title == "You won!"
    assert tab.browser.area.texts == stored
    assert tab.press("Back to my game").table.game.moves == ["d"]


def test_it_gives_a_reason_to_turn_the_waste_over_and_says_how():
    tab, said = in_first_game(), []
    follow_the_light(tab)
    while not tab.table.game.position.turnovers:
        said.append(tab.panel.text)
        follow_the_light(tab.press("Hint"))
    assert any(tab.table.game.position.hidden)
    assert said[-2].startswith("You need the 4♦, which is buried in the waste.")
    assert said[-1].startswith("The stock has run out.")


def test_a_newcomer_is_led_on_to_a_real_deal():
    tab = in_first_game(own_moves="")
    follow_the_light(tab)
    finish_by_hints(tab, "Finish")
    tab.press("Finish").press("Play an easy deal").work()
    assert (tab.stage.mode.is_own, tab.save.difficulty) == (True, "easy")


@pytest.mark.parametrize("seed", range(10))
def test_no_moves_can_lose_the_first_game(seed):
    tab, chance = in_first_game(), random.Random(seed)
    follow_the_light(tab)
    for _ in range(40):
        tab.table.play(chance.choice(tab.table.game.legal_moves()))
    finish_by_hints(tab, "Finish")
    assert tab.press("Finish").table.game.won


def test_the_cascade_waits_for_the_last_card():
    tab, told = in_first_game(), []
    celebrate_win(
        lambda: told.append("start"), lambda: told.append("stop"), tab.stage, tab.table, tab.events
    )
    follow_the_light(tab)
    finish_by_hints(tab, "Finish")
    tab.view.is_still = False
    tab.press("Finish")
    assert told == []
    tab.wait(30).press("Back to my game")
    assert told == ["start", "stop"]


def test_the_first_game_waits_for_the_move_that_it_asks_for():
    tab = in_first_game()
    for move in ("3H-1", "d", "KH-1"):
        tab.table.play(move)
    assert (tab.table.game.cursor, tab.table.pointed) == (0, "AS-F")
    assert "Not that move." in tab.speech.heard
    assert tab.playing("AS-F").press("Undo").table.pointed == "AS-F"


def invited(tab):
    if is_idle(tab.page, tab.address, tab.stage):
        offer_first_game(tab.store, tab.notices, tab.commands, tab.events)
    return "New to solitaire?" in tab.notice_text()


def test_the_first_game_is_offered_once_and_goes_with_the_first_move():
    tab = Tab()
    assert invited(tab)
    assert not invited(tab.beside())
    assert tab.playing("d").notice_text() == ""


def test_it_is_not_offered_in_an_embed_at_a_link_or_to_a_player():
    assert not invited(Tab(framed=True))
    assert not invited(Tab("deal=1"))
    assert not invited(Tab().playing("d").reloaded())
    assert not invited(Tab().playing("d").begin(2).reloaded())


def after_a_reload(tab):
    tab = tab.reloaded()
    invitations.connect(tab, tab.later)
    return tab


def test_a_reload_offers_to_go_on_from_the_same_move():
    tab = after_a_reload(in_first_game().playing("AS-F 2S-F")).press("Go on")
    assert (tab.table.game.moves, tab.table.pointed) == (["AS-F", "2S-F"], "3H-1")
    assert tab.press("Undo").table.pointed == "2S-F"


def test_a_first_game_that_was_closed_or_declined_is_not_offered_again():
    assert after_a_reload(in_first_game().run("panel-close")).notice_text() == ""
    assert after_a_reload(after_a_reload(in_first_game()).playing("d")).notice_text() == ""
    declined = after_a_reload(in_first_game()).close_notice("first game")
    assert after_a_reload(declined).notice_text() == ""


def test_stored_moves_that_cannot_be_played_start_it_afresh():
    tab = Tab(features={"first_game": connect})
    tab.store.set("first-game", "AS-F KS-F")
    assert tab.run("first-game").table.pointed == "AS-F"

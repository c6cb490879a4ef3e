"""The hint as a player meets it: press Hint, and tap what lights up."""

import pytest

from klondike import Game, Rules
from klondike.cards import DECK
from klondike.protocol.hint import Advise
from klondike.solver.hint.playing import following
from klondike.solver.steps import run
from klondike.ui.events import LanguageChanged
from klondike.ui.table.scene import STOCK
from tests.browser.situations import stuck_game
from tests.ui.coached import FEATURES, coached_tab, follow_the_lights, tap_what_is_lit
from tests.ui.tabs import Tab


def after_hints(deal, is_wanted, rules=None):
    """A tab that has followed the hint until its text is the one wanted."""
    tab = coached_tab(Game(deal, rules))
    while not is_wanted(tab.run("hint").work().notice_text()):
        tap_what_is_lit(tab)
    return tab


@pytest.mark.parametrize(
    ("deal", "rules"), [(1, Rules()), (2, Rules(3)), (4, Rules(passes=3)), (6, Rules(3, False))]
)
def test_tapping_what_lights_up_plays_as_autoplay_does(deal, rules):
    tab = coached_tab(Game(deal, rules))
    moves, end = run(following(tab.game.position, rules))
    follow_the_lights(tab)
    assert tab.game.won == end.won
    # The page finishes by itself once nothing is left to decide.
    undecided = next((n for n in range(len(moves)) if is_decided(tab.game, n)), len(moves))
    assert tab.game.moves[:undecided] == moves[:undecided]
    assert tab.save.assisted


def is_decided(game, cursor):
    position = game.position_at(cursor)
    return not (position.stock or position.waste or any(position.hidden))


def test_a_run_of_draws_is_one_hint_that_ends_on_its_card():
    tab = after_hints(1, lambda text: text.startswith("Draw until"))
    text, asked = tab.notice_text(), len(tab.thread.jobs())
    draws = 0
    while tab.table.pointed == "d":
        tab.table.tap(STOCK, None)
        draws += 1
        assert tab.notice_text() == text
    assert draws > 1
    assert len(tab.thread.jobs()) == asked
    assert tab.view.source == tab.game.position.waste[-1]
    tap_what_is_lit(tab)
    assert (tab.work().table.pointed, tab.notice_text()) == (None, "")


def test_the_look_through_the_stock_stops_for_an_ace_unasked():
    tab = after_hints(1, lambda text: text.startswith("Draw through"))
    while tab.table.pointed == "d":
        tab.table.tap(STOCK, None)
    assert tab.game.position.stock
    assert tab.work().table.pointed == tab.game.position.waste[-1] + "-F"


@pytest.mark.parametrize("act", ["d", "undo", "pause", "restart"])
def test_the_hint_goes_when_the_player_does_something_else(act):
    tab = coached_tab(Game(1)).playing("d").run("hint").work()
    assert tab.table.pointed not in (None, "d")
    tab.playing(act) if act == "d" else tab.run(act)
    assert tab.work().table.pointed is None
    assert "hint" not in tab.shown


def test_an_answer_that_comes_after_a_move_is_never_shown():
    tab = coached_tab(Game(1)).run("hint").playing("d").work()
    assert (tab.table.pointed, tab.notice_text(), tab.save.assisted) == (None, "", False)


def test_the_request_holds_no_unseen_card():
    tab = coached_tab(Game(1)).run("hint")
    assert [type(job) for job in tab.thread.jobs()] == [Advise]
    assert {card for card in DECK if card in tab.thread.sent[0]} == {
        pile[-1] for pile in tab.game.deal.tableau
    }


def test_why_plays_the_plan_without_turning_its_card_and_gives_the_hint_back():
    tab = after_hints(1, lambda text: "gives the" in text)
    text, lit, stored = tab.notice_text(), tab.table.pointed, tab.game.transcript()
    tab.press("Why?").wait(60)
    assert tab.panel.text.startswith("Play the ")
    shown = tab.table.game
    assert shown.cursor > tab.game.cursor
    assert shown.position.hidden == tab.game.position.hidden
    assert shown.rules.after(shown.position, tab.table.pointed).hidden != shown.position.hidden
    tab.press("Back to my game")
    assert (tab.notice_text(), tab.table.pointed, tab.game.transcript()) == (text, lit, stored)


def test_why_shows_no_unseen_stock_card_and_answers_the_move_that_tempts():
    tab = after_hints(1, lambda text: text.startswith("Draw through"))
    while "Why?" not in tab.run("hint").work().shown["hint"][1]:
        tap_what_is_lit(tab)
    tab.press("Why?").wait(60)
    assert "so it can stay in the stock" in tab.panel.text
    assert tab.table.game.position.stock == tab.game.position.stock


def test_a_dead_stock_is_not_cycled():
    tab = coached_tab(stuck_game()).run("hint").work()
    assert tab.table.pointed is None
    assert tab.shown["stuck"] == (
        "No useful moves are left.",
        ["Review", "Undo", "Restart", "New game"],
    )


def test_a_lit_hint_keeps_its_words_when_the_language_changes():
    tab = coached_tab(Game(1)).run("hint").work()
    text = tab.notice_text()
    tab.events.emit(LanguageChanged())
    assert tab.notice_text() == text != ""


def test_a_hint_is_not_given_back_if_cards_went_up_behind_its_why():
    tab = after_hints(1, lambda text: "gives the" in text).press("Why?")
    tab.session.play(["d"])
    assert (tab.press("Back to my game").table.pointed, tab.notice_text()) == (None, "")


def test_the_first_press_only_tells_what_a_hint_costs(monkeypatch):
    monkeypatch.setattr(Tab, "is_new_to_hints", True)
    tab = Tab("deal=1", features=FEATURES).run("hint").work()
    assert ("assisted" in tab.notice_text(), tab.table.pointed, tab.save.assisted) == (
        True,
        None,
        False,
    )
    assert tab.press("Show the hint").work().save.assisted
    assert tab.begin(2).reloaded().run("hint").work().table.pointed

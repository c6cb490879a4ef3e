"""What is stored for the next visit's preview, and how Python takes over from one."""

import json

import pytest

from klondike import Game, Rules
from klondike.formats.saves import write_save
from klondike.ui.table.previews import preview_of
from tests.ui.results.desk import visit
from tests.ui.tabs import Tab


def stored(tab):
    return json.loads(tab.wait(1).store.get("preview") or "null")


def press(pile, card=None, by=(0, 0), at_ms=0, **to):
    return {"pile": pile, "card": card, "down": [0, 0, at_ms], "up": [*by, at_ms + 50]} | to


def test_a_preview_names_only_face_up_cards():
    game = Game(1, Rules(3))
    game.play("d")
    position = game.position
    shown = "".join(preview_of(game)["piles"])
    cards = [shown[at : at + 2] for at in range(0, 104, 2)]
    assert cards.count("??") == 42
    assert set(cards) == {"??", *position.waste, *(pile[-1] for pile in position.columns)}


def test_the_stored_preview_follows_the_game_and_names_its_save():
    tab = Tab("deal=1").playing("AS-F")
    assert stored(tab)["piles"][5] == "AS"
    assert stored(tab.run("undo"))["piles"][5] == ""
    tab.later.previews.keep()
    assert json.loads(tab.store.get("preview"))["save"] == tab.page.fingerprint(
        write_save(tab.save)
    )


def test_every_parameter_that_is_said_to_fit_opens_the_same_game():
    tab = Tab("deal=7&draw=3&scoring=vegas").playing("d")
    fits = stored(tab)["fits"]
    assert {"deal=7", "draw=3", "passes=3"} <= set(fits)
    assert tab.go_to("&".join(fits)).save.game_id == tab.save.game_id


def test_a_game_that_is_paused_or_cannot_be_saved_has_no_preview():
    tab = Tab("deal=1").playing("d")
    assert stored(tab)
    assert stored(tab.run("pause")) is None
    assert stored(tab.run("resume"))
    tab.browser.area.fill()
    assert stored(tab.playing("d")) is None


def test_the_fresh_deal_on_show_is_the_first_game_and_only_the_first():
    tab = Tab(previewed_deal=55)
    assert (tab.game.deal.number, tab.page.shows_preview) == (55, False)
    assert tab.run("play-again").game.deal.number != 55


def test_early_input_is_played_in_order_and_a_card_goes_once():
    ace = next(i for i, pile in enumerate(Game(1).position.columns) if pile[-1] == "AS")
    early = [press(f"column-{ace + 1}", "AS", at_ms=ms) for ms in (0, 900)] + [press("stock")]
    tab = Tab("deal=1", early=[*early, {"command": "pause"}])
    assert (tab.game.transcript(), tab.save.paused) == ("AS-F d", True)


def test_an_early_drag_is_dropped_where_it_was_let_go():
    game, move = next(
        (game, move)
        for game in map(Game, range(1, 20))
        for move in game.legal_moves()
        if move[-1].isdigit()
    )
    start = game.position.column_of(move[:2])
    lifted = (f"column-{start + 1}", move[:2])
    early = [press(*lifted, by=(0.2, 0)), press(*lifted, to="column-" + move[-1])]
    assert Tab(f"deal={game.deal.number}", early=early[:1]).game.length == 0
    assert Tab(f"deal={game.deal.number}", early=early).game.transcript() == move


def test_an_early_draw_resumes_a_game_that_was_put_aside_in_a_pause():
    tab = Tab("deal=1").playing("d").run("pause").begin(2).go_to("deal=1", early=[press("stock")])
    assert (tab.game.transcript(), tab.save.paused) == ("d d", False)


def test_each_early_command_waits_for_the_one_before():
    opened = []
    features = {
        name: lambda tab, name=name: tab.commands.add(name, lambda: opened.append(name))
        for name in ("hint", "menu")
    }
    early = [press("stock"), {"command": "hint"}, {"command": "menu"}]
    tab = Tab(early=early, features=features, stalling=["later"])
    tab.deliver("later")
    assert (tab.game.transcript(), opened) == ("d", ["hint", "menu"])


def arriving(address, browser=None):
    """A visit on which the stock is tapped before any later part has come."""
    tab = visit(address, browser, stalling=["later"], early=[press("stock")])
    tab.deliver("later")
    return tab


def test_an_early_draw_in_a_fresh_daily_deal_is_not_taken_for_an_earlier_visit():
    tab = arriving("daily=today")
    assert (tab.save.daily, tab.game.length, tab.notice_text()) == ("2026-12-26", 1, "")


@pytest.mark.parametrize("address", ["daily=today", "difficulty=easy"])
def test_an_early_draw_goes_to_the_game_that_was_asked_for_if_that_is_on_the_table(address):
    first = arriving(address)
    first.close()
    assert arriving(address, first.browser).game.length == 2


@pytest.mark.parametrize("address", ["daily=2099-01-01", "difficulty=easy&passes=1&draw=3"])
def test_an_early_draw_for_a_game_that_cannot_be_had_leaves_the_saved_one_alone(address):
    first = Tab("deal=1").playing("AS-F")
    first.close()
    tab = arriving(address, first.browser)
    assert (tab.game.transcript(), tab.page.shows_preview) == ("AS-F", False)
    assert tab.notice_text()


def test_the_preview_stays_until_a_later_part_has_dealt():
    tab = Tab("difficulty=easy", stalling=["later"], early=[press("stock")])
    assert tab.page.shows_preview
    tab.deliver("later")
    assert (tab.page.shows_preview, tab.save.difficulty, tab.game.length) == (False, "easy", 1)

"""What is stored for the next visit's preview, and how Python takes over from one."""

import json

from klondike import Game, Rules
from klondike.formats.links import write_link
from klondike.formats.saves import write_save
from klondike.ui.table.previews import preview_of
from tests.ui.tabs import Tab


def stored(tab):
    return json.loads(tab.wait(1).store.get("preview") or "null")


def press(pile, card=None, by=(0, 0), at_ms=0):
    return {"pile": pile, "card": card, "down": [0, 0, at_ms], "up": [*by, at_ms + 50]}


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
    tab = Tab("deal=1", early=[*early, {"command": "pause"}, press("stock")])
    assert (tab.game.transcript(), tab.save.paused) == ("AS-F d", True)


def test_an_early_drag_is_dropped_where_it_was_let_go():
    game, move = next(
        (game, move)
        for game in map(Game, range(1, 20))
        for move in game.legal_moves()
        if move[-1].isdigit()
    )
    start = game.position.column_of(move[:2])
    across = (int(move[-1]) - 1 - start) * 110
    early = [press(f"column-{start + 1}", move[:2], by=(by, 0)) for by in (20, across)]
    assert Tab(f"deal={game.deal.number}", early=early[:1]).game.length == 0
    assert Tab(f"deal={game.deal.number}", early=early).game.transcript() == move


def test_a_press_before_a_linked_game_shows_does_not_touch_the_players_own():
    tab = Tab("#game=" + write_link(Game(3)), early=[press("stock")])
    assert tab.game.length == 0


def test_the_preview_stays_until_a_later_part_has_dealt():
    tab = Tab("difficulty=easy", stalling=["later"], early=[press("stock")])
    assert tab.page.shows_preview
    tab.deliver("later")
    assert (tab.page.shows_preview, tab.save.difficulty, tab.game.length) == (False, "easy", 1)

import pytest

from klondike import Game
from klondike.ui.coach.stock_strip import IN_REACH, OUT_OF_REACH, TOP
from klondike.ui.modes.mode import Mode
from klondike.ui.table.remembered import RememberedStock
from tests.ui.tabs import Tab

STOCK = list(Game(1).deal.stock)


class Band:
    def __init__(self, tab):
        self.tab = tab
        tab.settings.change({"remember_stock": True})
        parts = tab.session, tab.stage, tab.table, tab.settings, tab.events, tab.clock
        self.draw_to = RememberedStock(self, *parts).draw_to

    def show(self, cards, draw):
        self._shown = cards

    def cards(self, *states):
        self.tab.wait(0.1)
        return [card for card, state in self._shown if not states or state in states]


def test_it_lists_what_was_drawn_and_no_more_also_after_undo_and_a_reload():
    band = Band(Tab("deal=1&draw=3"))
    assert band.cards() == []
    band.tab.playing("d d d").run("undo").run("undo")
    for each in (band, Band(band.tab.reloaded())):
        assert each.cards() == STOCK[:9]
        assert (each.cards(TOP), each.cards(IN_REACH)) == ([STOCK[2]], [STOCK[5], STOCK[8]])
    band.tab.begin(2)
    assert band.cards() == []


@pytest.mark.parametrize("index", [0, 4, 11], ids=["behind unseen cards", "covered", "never drawn"])
def test_a_card_that_no_known_draw_brings_is_refused(index):
    band = Band(Tab("deal=1&draw=3").playing("d d d").run("undo").run("undo"))
    band.draw_to(STOCK[index])
    assert (band.tab.game.cursor, band.tab.save.stock_seen) == (1, 9)
    assert band.tab.speech.heard[-1] == "No draw is known to bring that card to the top."


def test_drawing_to_a_card_costs_what_the_draws_would_and_is_one_undo_and_no_help():
    by_hand = Tab("deal=1&scoring=windows").playing("AS-F AH-F" + " d" * 28).game
    band = Band(Tab("deal=1&scoring=windows").playing("AS-F AH-F" + " d" * 24))
    band.draw_to(STOCK[2])
    assert (band.tab.game.moves, band.tab.game.position) == (by_hand.moves, by_hand.position)
    assert "The waste shows" in band.tab.wait(0.1).speech.heard[-1]
    assert (band.tab.run("undo").game.cursor, band.tab.save.assisted) == (26, False)


def test_on_the_last_pass_the_waste_is_out_of_reach():
    band = Band(Tab("deal=1&passes=1").playing("d " * 24).run("undo"))
    assert (band.cards(OUT_OF_REACH), band.cards(IN_REACH)) == (STOCK[:22], STOCK[23:])


def test_it_does_nothing_while_paused_switched_off_or_in_another_mode():
    band = Band(Tab("deal=1").playing("d d").run("undo"))
    tab = band.tab.run("pause")
    band.draw_to(STOCK[1])
    tab.run("resume").stage.enter(Mode(Game(2)))
    band.draw_to(STOCK[1])
    assert (band.cards(), tab.game.cursor) == ([], 1)
    tab.stage.give_back()
    assert band.cards() == STOCK[:2]
    tab.settings.change({"remember_stock": False})
    assert band.cards() == []

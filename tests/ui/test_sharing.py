"""Share gives links to what is on the table, whichever mode has it."""

from klondike import Game, Rules
from klondike.formats.imports import read_game
from klondike.ui.modes.mode import Mode
from klondike.ui.sharing import table_links
from tests.ui.tabs import Tab


def links_of(tab):
    return table_links("https://example.org/", tab.stage.mode)


def test_another_modes_game_is_shared_as_far_as_it_is_shown_and_then_the_players_own():
    tab = Tab("deal=2").playing("d")
    shown = Game.from_transcript(1, Rules(3), "AS-F d d")
    shown.seek(2)
    tab.stage.enter(Mode(shown))
    deal, game = (read_game(link, Rules()) for link in (links_of(tab).deal, links_of(tab).game))
    assert (deal.deal.number, deal.rules, game.moves) == (1, Rules(3), ["AS-F", "d"])
    tab.stage.give_back()
    assert read_game(links_of(tab).game, Rules()).deal.number == 2


def test_a_puzzle_is_shared_by_its_own_address():
    mode = Mode(Game(1))
    mode.puzzle = "abc"
    links = table_links("https://example.org/", mode)
    assert (links.deal, links.is_puzzle) == ("https://example.org/?puzzle=abc", True)

"""The stock's tally, the last move, and the keyboard's way round a stock at the bottom."""

import pytest

from klondike.ui.table.scene import STOCK, WASTE, Geometry
from tests.ui.fakes import GEOMETRY
from tests.ui.tabs import Tab


@pytest.mark.parametrize(
    ("passes", "draws", "tally"),
    [
        (0, 10, ["21", "", ""]),
        (3, 8, ["0", "1", "more"]),
        (3, 17, ["0", "2", "more"]),
        (3, 18, ["24", "3", "last"]),
        (1, 0, ["24", "1", "last"]),
    ],
)
def test_the_stock_shows_its_cards_and_its_pass(passes, draws, tally):
    bar = Tab(f"deal=1&draw=3&passes={passes}").playing("d " * draws).bar
    assert [bar[name] for name in ("stock-left", "pass", "passes data-pass")] == tally


def test_a_screen_reader_hears_the_pass_too():
    tab = Tab("deal=1&draw=3&passes=3").playing("d " * 10).wait(1)
    assert tab.speech.labels[STOCK] == "Stock, 21 cards, pass 2 of 3"


def test_the_cards_of_the_last_move_are_marked():
    tab = Tab("deal=1").playing("AS-F JS-1 d")
    marked = [tab.view.marks["moved"]] + [tab.run("undo").view.marks["moved"] for _ in range(3)]
    assert marked == [["4H"], ["JS"], ["AS"], []]


def test_the_arrow_keys_find_a_stock_that_lies_under_the_columns():
    tab = Tab("deal=1")
    slots = GEOMETRY.slots | {STOCK: (10, 720), WASTE: (120, 720)}
    tab.view.geometry = Geometry(**vars(GEOMETRY) | {"slots": slots})
    tab.view.fit()
    keys, visited = tab.later.keys, []
    for key in ("Up", "Down", "Right", "Right", "Up", "Up"):
        keys.press("Arrow" + key)
        visited.append(keys.pile)
    assert visited == ["column-1", STOCK, WASTE, STOCK, "column-1", "foundation-C"]

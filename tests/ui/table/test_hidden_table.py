from klondike.ui.table.scene import PILES, Geometry
from tests.ui import fakes
from tests.ui.tabs import Tab


def test_a_table_that_loads_hidden_is_laid_out_when_it_is_shown(monkeypatch):
    shown, expected = fakes.GEOMETRY, Tab("deal=1&draw=3").playing("d AS-F JS-1").view.scene.piles
    monkeypatch.setattr(fakes, "GEOMETRY", Geometry(dict.fromkeys(PILES, (0, 0)), 0, 0, 0))
    tab = Tab("deal=1&draw=3").playing("d AS-F JS-1")
    tab.view.geometry = shown
    tab.view.fit()
    assert tab.view.scene.piles == expected

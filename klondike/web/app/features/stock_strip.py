"""The stock, laid out in the panel during an exercise."""

from ....ui.coach.stock_strip import StockStrip
from ...panels.stock import StockRow
from ...platform.browser import by_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    root = by_id("panel-stock")
    by_id("panel-text").after(root)
    row = StockRow(root)
    row.on_press(StockStrip(row, core.stage, core.table, core.events).draw_to)

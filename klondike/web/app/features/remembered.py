"""Remember the stock."""

from ....ui.table.remembered import RememberedStock
from ...table.remembered import RememberedRow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    row = RememberedRow()
    stock = RememberedStock(
        row, core.session, core.stage, core.table, core.settings, core.events, core.clock
    )
    row.on_press(stock.draw_to)

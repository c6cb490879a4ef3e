"""Connects what the table gains just after the first move is possible."""

from ...ui.table.remarks import Remarks
from ..table.double_taps import DoubleTaps
from ..table.printing import follow_printing
from ..table.zoom import follow_zoom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.core import Core


def connect_table(core: "Core") -> None:
    DoubleTaps(core.commands, core.table, core.settings)
    Remarks(core.stage, core.notices, core.events)
    follow_zoom()
    follow_printing(core.table)

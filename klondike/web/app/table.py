"""Connects what the table gains just after the first move is possible."""

from ..table.double_taps import DoubleTaps
from ..table.printing import follow_printing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.core import Core


def connect_table(core: "Core") -> None:
    DoubleTaps(core.commands)
    follow_printing(core.table)

"""Connects what the table gains just after the first move is possible."""

from ...ui.events import SettingsChanged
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

    def load_remembered(has_styles: bool) -> None:
        if has_styles:
            core.parts.need("remembered", lambda _: None)

    def follow_settings() -> None:
        if core.settings["remember_stock"]:
            core.parts.need("stock_strip", load_remembered)

    core.events.on_any((SettingsChanged,), follow_settings)
    follow_settings()

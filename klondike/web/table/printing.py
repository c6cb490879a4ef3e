"""Tells the style sheet for paper how the cards lay on the screen."""

import js

from ..platform.browser import by_id, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.table.table import Table


def follow_printing(table: "Table") -> None:
    def note_sizes(_: object) -> None:
        style = by_id("cards").style
        style.setProperty("--screen-card", f"{table.scene.geometry.width}px")
        style.setProperty("--screen-height", f"{table.scene.geometry.height}px")
        style.setProperty("--screen-table", str(by_id("table").clientWidth))

    listen(js.window, "beforeprint", note_sizes)

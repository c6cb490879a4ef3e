"""Draws the win screen."""

import js

from ..platform.browser import append, by_id, callback, find_all, may_take_focus, set_text
from .charts import add_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table.cascade import CascadeCanvas


def show_todays_offers(commands: "list[str]") -> None:
    by_id("today").hidden = not commands
    for button in find_all(by_id("today"), "button"):
        button.hidden = button.getAttribute("data-command") not in commands


class WinDialog:
    def __init__(self, cascade: "CascadeCanvas") -> None:
        self._dialog = by_id("won")
        self._cascade = cascade
        self._specials: list[str] = []
        self._watcher = js.ResizeObserver.new(callback(lambda *_: self._leave_room_for_notices()))

    def show(self, deal: str, tiles: "list[tuple[str, str]]", share_command: str) -> None:
        set_text(by_id("won-deal"), deal)
        by_id("won-figures").textContent = ""
        for label, value in tiles:
            add_tile(by_id("won-figures"), label, value)
        by_id("share-win").setAttribute("data-command", share_command)
        # Setting the attribute, unlike show(), leaves the focus where it is.
        self._dialog.toggleAttribute("open", True)
        for name in ("table", "foot"):
            self._watcher.observe(by_id(name))

    def show_specials(self, sentences: "list[str]") -> None:
        if sentences != self._specials:  # Or a screen reader would say them again.
            self._specials = sentences
            by_id("specials").textContent = ""
            for sentence in sentences:
                append(by_id("specials"), "li", sentence)

    def celebrate(self, *, is_animated: bool) -> None:
        # Not its button, which one Enter too many would press.
        if may_take_focus():
            self._dialog.focus()
        if is_animated:
            self._cascade.start()

    def hide(self) -> None:
        self._cascade.stop()
        self._dialog.toggleAttribute("open", False)
        self._watcher.disconnect()
        self.show_specials([])

    def _leave_room_for_notices(self) -> None:
        table, foot, style = by_id("table"), by_id("foot"), self._dialog.style
        # The dialog's area also has the band for Remember the stock, which is the table's margin.
        band = js.parseFloat(js.getComputedStyle(table).marginBottom)
        style.setProperty("--area", f"{table.offsetHeight + band}px")
        style.setProperty("--taken", f"{foot.offsetHeight and foot.offsetHeight + band}px")

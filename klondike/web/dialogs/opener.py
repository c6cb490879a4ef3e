"""Opens and closes the modal dialogs, one at a time. The clock waits while one is open."""

from ..browser import by_id, callback, document, find_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..extras import Extras

_PLAIN = ("menu", "help", "keys")
# Each has a module here with a class `Dialog`, whose `fill` runs before every opening.
_FILLED = ("new-game", "daily", "unfinished", "share", "statistics", "settings")


class Opener:
    def __init__(self, extras: "Extras") -> None:
        self._extras = extras
        self._app = app = extras.app
        self._fillers: dict[str, Any] = {}
        self._pressed_backdrop = False
        for name in _PLAIN + _FILLED:
            self._add_command(name)
        app.commands["close"] = self.close
        app.commands["own-deal"] = self._open_own_deal
        on_close = callback(lambda _: self._hold_clock())
        on_click, on_press = callback(self._on_click), callback(self._on_press)
        for dialog in find_all(document, "dialog:not(#won)"):
            dialog.addEventListener("close", on_close)
            dialog.addEventListener("click", on_click)
            dialog.addEventListener("pointerdown", on_press)

    def open(self, name: str) -> None:
        self.close()
        self._app.table.gestures.cancel()
        if name in _FILLED:
            if name not in self._fillers:
                path = "klondike.web.dialogs." + name.replace("-", "_")
                self._fillers[name] = __import__(path, None, None, ["Dialog"]).Dialog(self._extras)
            self._fillers[name].fill()
        by_id(name).showModal()
        # `autofocus` would do, but logs an error in every cross-origin frame.
        for control in find_all(by_id(name), "[data-first]"):
            control.focus()
        self._hold_clock()

    def close(self) -> None:
        dialog = document.querySelector("dialog:modal")
        if dialog:
            dialog.close()

    def _add_command(self, name: str) -> None:
        self._app.commands[name] = lambda: self.open(name)

    def _open_own_deal(self) -> None:
        self.open("new-game")
        by_id("own-deal").open = True
        by_id("own-deal-text").focus()

    def _hold_clock(self) -> None:
        self._app.session.hold_clock("dialog", bool(document.querySelector("dialog:modal")))

    def _on_press(self, event: "Any") -> None:
        # A text selection that is dragged out of the dialog also ends in a click on the backdrop.
        self._pressed_backdrop = event.target.tagName == "DIALOG"

    def _on_click(self, event: "Any") -> None:
        is_backdrop = event.target.tagName == "DIALOG" and self._pressed_backdrop
        # The second half of a double-click on a toolbar button lands on the new backdrop.
        if (is_backdrop and event.detail < 2) or event.target.closest("[data-command]"):
            self.close()

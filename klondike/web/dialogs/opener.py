"""Opens and closes the modal dialogs, one at a time. The clock waits while one is open."""

from ...ui.events import DialogOpened
from ..platform.browser import by_id, callback, document, find_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...ui.commands import Commands
    from ...ui.events import Events
    from ...ui.session import Session
    from ...ui.table.table import Table
    from ..panels.focus import Focus


class Dialogs:
    def __init__(
        self,
        session: "Session",
        table: "Table",
        commands: "Commands",
        events: "Events",
        focus: "Focus",
    ) -> None:
        self._session = session
        self._table = table
        self._commands = commands
        self._events = events
        self._focus = focus
        self._fills: dict[str, Callable[[], object] | None] = {}
        self._pressed_backdrop = False
        self._handlers = {
            "close": callback(lambda _: self._follow()),
            "click": callback(self._on_click),
            "pointerdown": callback(self._on_press),
        }
        commands.add("close", self.close)
        # It lay outside the game, for a page without scripts. The styles measure the game.
        by_id("dialogs").appendChild(by_id("help"))
        self.add("help")

    def add(self, name: str, fill: "Callable[[], object] | None" = None) -> None:
        """Let the command of this name open the dialog of this id. `fill` runs before that."""
        self._fills[name] = fill
        self._commands.add(name, lambda: self.open(name))
        for kind, handler in self._handlers.items():
            by_id(name).addEventListener(kind, handler)

    def open(self, name: str) -> None:
        self.close()
        self._table.let_go()
        fill = self._fills[name]
        if fill:
            fill()
        by_id(name).showModal()
        # `autofocus` would do, but logs an error in every cross-origin frame.
        for control in find_all(by_id(name), "[data-first]"):
            control.focus()
        self._follow()
        self._events.emit(DialogOpened())

    def close(self) -> None:
        dialog = document.querySelector("dialog:modal")
        if dialog:
            dialog.close()

    def _follow(self) -> None:
        self._session.hold_clock("dialog", bool(document.querySelector("dialog:modal")))
        self._focus.check()

    def _on_press(self, event: "Any") -> None:
        # A text selection that is dragged out of the dialog also ends in a click on the backdrop.
        self._pressed_backdrop = event.target.tagName == "DIALOG"

    def _on_click(self, event: "Any") -> None:
        is_backdrop = event.target.tagName == "DIALOG" and self._pressed_backdrop
        if is_backdrop or event.target.closest("[data-command]:not([aria-disabled=true])"):
            self.close()

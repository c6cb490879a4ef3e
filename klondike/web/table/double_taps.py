"""What a second tap does: on the felt it sends cards up; on what has just appeared, nothing."""

import js

from ...ui.table.repeats import FeltTaps, Repeats
from ..platform.browser import by_id, callback, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ui.commands import Commands
    from ...ui.storage.settings import Settings
    from ...ui.table.table import Table

_CONTROLS = "button, label, summary, a, select, input, textarea, dialog"
_FELT = "#board, [data-pile^=column]"


class DoubleTaps:
    def __init__(self, commands: "Commands", table: "Table", settings: "Settings") -> None:
        self._commands = commands
        self._table = table
        self._settings = settings
        self._felt_taps = FeltTaps()
        self._repeats = Repeats()
        self._is_stray = self._is_right_click = False
        self._target: object = None
        js.window.addEventListener("pointerdown", callback(self._on_down), True)
        js.window.addEventListener("pointerup", callback(self._on_up), True)
        self._swallow = callback(self._on_click)
        listen(by_id("board"), "contextmenu", self._on_context_menu)
        listen(js.window, "click", self._after_click)
        self._entered: object = None
        listen(js.window, "keydown", self._on_key)

    def _on_key(self, event: "Any") -> None:
        """Enter, held a little long, must not press the button that it has just brought."""
        if event.key == "Enter" and not event.repeat:
            self._entered = event.target
        elif event.key == "Enter" and event.target != self._entered:
            event.preventDefault()

    def _on_down(self, event: "Any") -> None:
        control, repeats = event.target.closest(_CONTROLS), self._repeats
        self._target = (control, control.textContent) if control else None
        x, y, time_ms, button = event.clientX, event.clientY, event.timeStamp, event.button
        is_large = self._settings["size"] == "large"
        self._is_right_click = button == 2 and self._table.gestures.pointer is None
        self._set_stray(
            self._table.contacts.is_palm(event.pointerType)
            or repeats.is_stray(x, y, time_ms, self._target)
            or (is_large and bool(control) and repeats.is_bounce(x, y, time_ms))
        )
        if self._is_stray:
            self._on_click(event)
        # With the other ways a tap on the felt moves nothing, and in large size it may bounce.
        is_bare = self._settings["input"] == "tap" and not (is_large or self._is_stray or button)
        is_bare = is_bare and event.target.matches(_FELT) and event.isPrimary
        self._felt_taps.down(event.pointerId, x, y, time_ms, is_bare)

    def _on_up(self, event: "Any") -> None:
        x, y, time_ms = event.clientX, event.clientY, event.timeStamp
        if self._table.contacts.is_palm(event.pointerType):
            self._set_stray(True)  # It came down before the pen.
        elif not self._is_stray:
            self._repeats.tapped(x, y, time_ms, self._target)
        if self._felt_taps.up(event.pointerId, x, y, time_ms):
            self._commands.run("send-up")

    def _after_click(self, event: "Any") -> None:
        if event.detail and self._target:
            self._repeats.answered(js.Event.new("now").timeStamp)

    def _set_stray(self, is_stray: bool) -> None:
        if is_stray != self._is_stray:
            self._is_stray = is_stray
            change = js.window.addEventListener if is_stray else js.window.removeEventListener
            for kind in ("mousedown", "click"):
                change(kind, self._swallow, True)

    def _on_click(self, event: "Any") -> None:
        # A click that a key makes has no count.
        if event.type != "click" or event.detail:
            event.stopPropagation()
            event.preventDefault()

    def _on_context_menu(self, event: "Any") -> None:
        """A long press and a right click during a drag send this too, but begin otherwise."""
        if event.button == 2:
            event.preventDefault()
        if self._is_right_click:
            self._is_right_click = False
            self._commands.run("send-up")

"""Binds Python handlers to the cards and piles, and passes plain values to the gestures."""

import js

from ...ui.table.scene import STOCK
from ..platform.browser import attempt, callback, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ui.table.scene import Hit
    from ...ui.table.table import Table
    from ..platform.browser import Element
    from .renderer import Renderer

_CLICK_AFTER_PRESS_MS = 700


class Pointer:
    def __init__(self, renderer: "Renderer", table: "Table") -> None:
        self._renderer = renderer
        self._table = table
        self._gestures = table.gestures
        self._board = board = renderer.board
        self._origin = self._window = (0.0, 0.0)
        self._pressed_at = float(-_CLICK_AFTER_PRESS_MS)
        on_down, on_click = callback(self._on_down), callback(self._on_click)
        for element in renderer.elements + list(renderer.slots.values()):
            element.addEventListener("pointerdown", on_down)
            element.addEventListener("click", on_click)
        listen(board, "pointerdown", self._on_felt_down)
        listen(board, "pointerup", self._on_up)
        # A pointercancel arrives at (0, 0), and is never a drop.
        listen(board, "pointercancel", self._on_cancel)
        listen(board, "lostpointercapture", self._on_cancel)
        listen(board, "contextmenu", self._on_context_menu)
        listen(js.window, "blur", lambda _: self._gestures.cancel())
        self._move_handler = callback(self._on_move)

    def _on_down(self, event: "Any") -> None:
        if event.button != 0:
            return
        self._pressed_at = event.timeStamp
        self._table.settle()
        if not self._table.takes_input:
            return
        box = self._board.getBoundingClientRect()
        self._origin = (box.left, box.top)
        self._window = (js.innerWidth, js.innerHeight)  # On pointerup this would force a layout.
        x, y = self._point(event)
        self._gestures.down(event.pointerId, x, y, event.timeStamp, self._meant(event))
        if self._gestures.pointer is not None:
            self._renderer.light_elements("pressed", [event.target])
            # The board captures, not the card: the card may be restacked under the pointer.
            attempt(self._board, "setPointerCapture", event.pointerId)
            self._board.addEventListener("pointermove", self._move_handler)

    def _on_felt_down(self, event: "Any") -> None:
        # A card still in flight has left bare felt where it is about to land.
        if event.target.id == "board":
            self._on_down(event)

    def _on_move(self, event: "Any") -> None:
        if self._gestures.pointer is None:
            self._board.removeEventListener("pointermove", self._move_handler)
        elif event.pointerId == self._gestures.pointer:
            self._gestures.move(*self._point(event))

    def _on_up(self, event: "Any") -> None:
        self._renderer.light_elements("pressed", [])
        if event.pointerId != self._gestures.pointer:
            return
        x, y, self._pressed_at = event.clientX, event.clientY, event.timeStamp
        if 0 <= x <= self._window[0] and 0 <= y <= self._window[1]:
            self._gestures.up(x - self._origin[0], y - self._origin[1], self._pressed_at)
        else:
            self._gestures.cancel()

    def _on_cancel(self, event: "Any") -> None:
        if event.type == "pointercancel" or event.target.id == "board":
            self._renderer.light_elements("pressed", [])
            if event.pointerId == self._gestures.pointer:
                self._gestures.cancel()

    def _on_context_menu(self, event: "Any") -> None:
        if self._gestures.pointer is not None:
            event.preventDefault()  # A long press is a slow drag, not a call for a menu.

    def _on_click(self, event: "Any") -> None:
        """A click with no press before it comes from a screen reader or voice control."""
        if event.timeStamp - self._pressed_at < _CLICK_AFTER_PRESS_MS:
            return
        self._table.settle()
        hit = self._named_by(event.currentTarget)
        if hit and self._table.takes_input:
            self._table.tap(*hit)

    def _meant(self, event: "Any") -> "Hit | None":
        """A screen reader presses the very centre of an element, whatever lies over it."""
        box = event.target.getBoundingClientRect()
        across, down = (
            event.clientX - box.left - box.width / 2,
            event.clientY - box.top - box.height / 2,
        )
        is_centre = max(abs(across), abs(down)) <= 1
        return self._named_by(event.target) if is_centre or not event.isTrusted else None

    def _named_by(self, element: "Element") -> "Hit | None":
        """A card stands for itself, and a pile for its top card."""
        pile = element.getAttribute("data-in") or element.getAttribute("data-pile")
        if not pile:
            return None
        spots = self._table.scene.piles[pile]
        top = spots[-1][0] if spots and pile != STOCK else None
        return pile, element.getAttribute("data-card") or top

    def _point(self, event: "Any") -> "tuple[float, float]":
        return event.clientX - self._origin[0], event.clientY - self._origin[1]

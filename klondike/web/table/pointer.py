"""Binds Python handlers to the cards and piles, and passes plain values to the gestures."""

import js

from ...ui.table.contacts import TOUCH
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
        self._contacts = table.contacts
        self._board = board = renderer.board
        self._origin = self._window = (0.0, 0.0)
        self._pressed_at = float(-_CLICK_AFTER_PRESS_MS)
        self._on_board: set[int] = set()  # The pointers that went down there.
        self._is_heard = False  # Whether a card or pile has had the press that is on its way up.
        self._dimmed: int | None = None  # The pointer whose card is dimmed.
        on_down, on_click = callback(self._on_card_down), callback(self._on_click)
        for element in renderer.elements + list(renderer.slots.values()):
            element.addEventListener("pointerdown", on_down)
            element.addEventListener("click", on_click)
        # The other finger of a pinch may be anywhere in the window.
        listen(js.window, "pointerdown", self._on_window_down)
        listen(js.window, "pointerup", self._on_up)
        # A pointercancel arrives at (0, 0), and is never a drop.
        listen(js.window, "pointercancel", self._on_cancel)
        listen(board, "lostpointercapture", self._on_lost_capture)
        listen(js.window, "contextmenu", self._on_context_menu)
        listen(js.window, "blur", lambda _: self._call_off())
        self._move_handler = callback(self._on_move)

    def _on_card_down(self, event: "Any") -> None:
        self._is_heard = True
        self._on_down(event, True)

    def _on_window_down(self, event: "Any") -> None:
        was_heard, self._is_heard = self._is_heard, False
        if not was_heard:
            # A card still in flight has left bare felt where it is about to land.
            self._on_down(event, event.target.id == "board")

    def _on_down(self, event: "Any", is_on_board: bool) -> None:
        pointer, kind, time_ms = event.pointerId, event.pointerType, event.timeStamp
        if is_on_board:
            self._pressed_at = time_ms
            self._on_board.add(pointer)
        if event.button != 0 or self._contacts.is_palm(kind):
            return
        if kind == TOUCH and event.isPrimary:
            self._contacts.forget_fingers()
        box = self._board.getBoundingClientRect()
        self._origin = (box.left, box.top)
        self._window = (js.innerWidth, js.innerHeight)  # On pointerup this would force a layout.
        x, y = self._point(event)
        hit = None
        if is_on_board:
            self._table.settle()
            if self._table.heeds_presses:
                hit = self._meant(event) or self._table.taps.hit(x, y)
        self._contacts.down(pointer, kind, x, y, time_ms, hit)
        if self._gestures.pointer == pointer:
            self._dimmed = pointer
            self._renderer.light_elements("pressed", [event.target])
            # The board captures, not the card: the card may be restacked under the pointer.
            attempt(self._board, "setPointerCapture", pointer)
            js.window.addEventListener("pointermove", self._move_handler)
        self._undim()

    def _on_move(self, event: "Any") -> None:
        if self._gestures.pointer is None and event.pointerType != TOUCH:
            js.window.removeEventListener("pointermove", self._move_handler)
        else:
            self._contacts.move(event.pointerId, *self._point(event))
        self._undim()

    def _on_up(self, event: "Any") -> None:
        pointer, x, y, time_ms = event.pointerId, event.clientX, event.clientY, event.timeStamp
        if pointer in self._on_board:
            self._on_board.remove(pointer)
            self._pressed_at = time_ms
        # Another button was pressed during the drag, if it is the last to be let go.
        if event.button <= 0 and 0 <= x <= self._window[0] and 0 <= y <= self._window[1]:
            self._contacts.up(pointer, x - self._origin[0], y - self._origin[1], time_ms)
        else:
            self._contacts.lose(pointer)
        self._undim()

    def _on_cancel(self, event: "Any") -> None:
        self._on_board.discard(event.pointerId)
        self._contacts.lose(event.pointerId)
        self._undim()

    def _on_lost_capture(self, event: "Any") -> None:
        if event.pointerId == self._gestures.pointer and event.target.id == "board":
            self._call_off()

    def _on_context_menu(self, event: "Any") -> None:
        """A right click calls a drag off. A finger's long press is only a slow drag."""
        if self._gestures.pointer is not None:
            event.preventDefault()
            kind = getattr(event, "pointerType", "")  # Older browsers do not say.
            if kind == "mouse" or (event.button == 2 and kind != TOUCH):
                self._call_off()

    def _call_off(self) -> None:
        self._contacts.call_off()
        self._undim()

    def _undim(self) -> None:
        if self._dimmed is not None and self._dimmed != self._gestures.pointer:
            self._dimmed = None
            self._renderer.light_elements("pressed", [])

    def _on_click(self, event: "Any") -> None:
        """A click with no press before it comes from a screen reader or voice control."""
        if event.timeStamp - self._pressed_at < _CLICK_AFTER_PRESS_MS:
            return
        self._table.settle()
        hit = self._named_by(event.currentTarget)
        if hit and self._table.heeds_presses:
            self._table.taps.choose(*hit)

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

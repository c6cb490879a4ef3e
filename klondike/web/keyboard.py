"""Passes keys to the keyboard's cursor or to commands, and shows where the cursor is."""

from ..ui.keys import ACTION_KEYS, COMMAND_KEYS, Keys
from ..ui.scene import STOCK, target_pile
from .browser import document, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .announcer import Announcer
    from .app import App


class Keyboard:
    def __init__(self, app: "App", announcer: "Announcer") -> None:
        self._app = app
        self._announcer = announcer
        self._renderer = app.table.renderer
        self._keys = Keys(app.table, app.table.gestures, announcer.say)
        self._tab_stop = STOCK
        self._is_shown = False
        app.on_key = self._on_key
        app.listeners.append(self._on_event)
        listen(self._renderer.board, "focusin", self._on_focus)
        listen(self._renderer.board, "focusout", self._on_blur)
        listen(self._renderer.board, "pointerdown", lambda _: self._hide())

    def _on_key(self, event: "Any") -> None:
        # Autofill sends key events that have no key.
        if not isinstance(event.key, str) or event.altKey:
            return
        if document.querySelector("dialog:modal"):
            return
        key = event.key.lower() if len(event.key) == 1 else event.key
        command = COMMAND_KEYS.get(key)
        if event.ctrlKey or event.metaKey:
            if key not in ("z", "y"):
                return
            command = "redo" if event.shiftKey else command
        if command:
            event.preventDefault()
            if not event.repeat or command in ("undo", "redo"):
                self._app.command(command)
        elif self._on_table_key(key, event):
            event.preventDefault()

    def _on_table_key(self, key: str, event: "Any") -> bool:
        table = self._app.table
        if key in ACTION_KEYS and (event.repeat or not event.target.closest("[data-pile]")):
            return False  # It is a button's key.
        if not table.takes_input:
            return False
        table.settle()
        if not self._keys.press(key):
            return False
        # After a winning move the focus belongs to the win screen.
        if table.takes_input and (key != "d" or self._is_shown):
            self._announcer.label_piles()
            self._is_shown = True
            self._renderer.slots[self._keys.pile].focus()
            self._show()
        return True

    def _on_focus(self, event: "Any") -> None:
        pile = event.target.getAttribute("data-pile")
        if pile != self._keys.pile:
            self._keys.go_to(pile)
        slots = self._renderer.slots
        slots[self._tab_stop].tabIndex, slots[pile].tabIndex = -1, 0
        self._tab_stop = pile
        if event.target.matches(":focus-visible"):
            self._is_shown = True
            self._show()

    def _on_blur(self, event: "Any") -> None:
        if not self._renderer.board.contains(event.relatedTarget):
            self._hide()

    def _on_event(self, event: str, _: "dict[str, Any]") -> None:
        if event == "settled":
            self._keys.reset()
            if self._is_shown:
                self._show()

    def _hide(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self._keys.reset()
            for name in ("cursor", "picked", "target"):
                self._renderer.mark(name, [])

    def _show(self) -> None:
        renderer, keys, game = self._renderer, self._keys, self._app.table.game
        card = keys.card
        renderer.mark("cursor", [renderer.element(card) if card else renderer.top_of(keys.pile)])
        run = game.rules.lifted(game.position, keys.held[1]) if keys.held else ()
        moves = game.rules.moves_of(game.position, run[0]) if run else []
        renderer.mark("picked", [renderer.element(each) for each in run])
        renderer.mark("target", [renderer.top_of(target_pile(move)) for move in moves])

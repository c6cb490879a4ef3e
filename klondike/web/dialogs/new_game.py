"""Draws New game."""

import js

from ...ui.incoming import feature_link_in
from ..platform.browser import by_id, listen, text_of
from .fields import read_field, write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...ui.new_game import NewGame
    from .opener import Dialogs


class NewGameDialog:
    def __init__(self, choices: "NewGame", note: "Callable[[], str]", dialogs: "Dialogs") -> None:
        self._choices = choices
        self._note = note
        self._dialogs = dialogs
        self._dialog = by_id("new-game")
        self._text = by_id("own-deal-text")
        listen(self._dialog, "change", self._on_change)
        listen(by_id("deal-now"), "click", lambda _: self._deal())
        listen(by_id("restart-now"), "click", lambda _: self._restart())
        listen(self._text, "keydown", self._on_key)

    def fill(self) -> None:
        self._choices.open()
        by_id("kept-note").textContent = self._note()
        # Text that is still there will be dealt, so it must show.
        by_id("own-deal").open = bool(text_of(self._text, "value").strip())
        self._show_error("")
        self._show()

    def open_for_pasting(self) -> None:
        self._dialogs.open("new-game")
        self._go_to_text()

    def _show(self) -> None:
        write_fields(self._dialog, self._choices.values)
        self._dialog.setAttribute("data-scoring", self._choices.values["scoring"])
        by_id("grades").textContent = self._choices.meaning()

    def _on_change(self, event: "Any") -> None:
        if event.target.name:
            self._choices.choose(event.target.name, read_field(event.target))
            self._show()

    def _on_key(self, event: "Any") -> None:
        if event.key == "Enter" and self._choices.is_complete(text_of(self._text, "value")):
            event.preventDefault()
            self._deal()

    def _deal(self) -> None:
        text = text_of(self._text, "value")
        link = feature_link_in(text)
        if link:
            js.location.hash = link
        error = None if link else self._choices.deal(text)
        if error:
            self._show_error(error)
            self._go_to_text()
            by_id("own-deal-error").scrollIntoView(False)
        else:
            self._text.value = ""
            self._dialogs.close()

    def _restart(self) -> None:
        self._dialogs.close()
        self._choices.restart()

    def _go_to_text(self) -> None:
        by_id("own-deal").open = True
        self._text.focus()

    def _show_error(self, message: str) -> None:
        by_id("own-deal-error").textContent = message
        self._text.setAttribute("aria-invalid", "true" if message else "false")

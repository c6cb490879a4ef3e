"""Draws the notices."""

from ...text.catalogue import say
from ...ui.notices import REFUSAL
from ..platform.browser import append, by_id, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..platform.browser import Element


class NoticeArea:
    def __init__(self) -> None:
        self._area = by_id("notices")
        self._elements: dict[str, Element] = {}

    def on_press(self, press: "Callable[[str, int | None], None]") -> None:
        def on_click(event: "Any") -> None:
            button = event.target.closest("button")
            for key, element in list(self._elements.items()) if button else ():
                if element.contains(button):
                    press(key, int(button.value) if button.value else None)

        listen(self._area, "click", on_click)

    def add(self, key: str, text: str, labels: "list[str]", *, is_closable: bool) -> None:
        self._elements[key] = element = append(self._area, "div", class_name="notice")
        if key == REFUSAL:
            element.setAttribute("aria-hidden", "true")  # The announcer says it.
        append(element, "p", text)
        if labels:
            row = append(element, "div", class_name="notice-actions")
            for index, label in enumerate(labels):
                append(row, "button", label).value = str(index)
        if is_closable:
            append(element, "button", "×", "dismiss").setAttribute("aria-label", say("Dismiss"))
        self._area.scrollTop = element.offsetTop  # On a small screen not all of them fit.

    def remove(self, key: str) -> None:
        self._elements.pop(key).remove()

"""Writes the figures and states above the table, and only those that have changed."""

from ..platform.browser import by_id, document, set_text


class StatusBar:
    def __init__(self) -> None:
        self._written: dict[tuple[str, str], str] = {}
        self._elements = {"page": document.documentElement}

    def write(self, name: str, text: str, attribute: str = "") -> None:
        key = (name, attribute)  # To join them would take longer than the rest.
        if self._written.get(key) != text:
            self._written[key] = text
            element = self._elements[name] = self._elements.get(name) or by_id(name)
            if attribute:
                element.setAttribute(attribute, text)
            else:
                set_text(element, text)

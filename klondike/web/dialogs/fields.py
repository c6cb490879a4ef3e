"""Reads and writes the controls of a dialog, each named after the setting that it shows."""

from ...text.catalogue import say
from ...ui.storage.settings import CHOICES
from ..platform.browser import append, find_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..platform.browser import Element


def write_fields(dialog: "Element", values: "dict[str, Any]") -> None:
    for field in find_all(dialog, "[name]"):
        value = values[field.name]
        if field.type == "checkbox" and not field.hasAttribute("value"):
            field.checked = value
        elif field.type in ("checkbox", "radio"):
            field.checked = field.value == _text(value)
        else:
            field.value = _text(value)


def read_field(field: "Element") -> "Any":
    """A switch with a value stands for the second of two choices."""
    choices = CHOICES[field.name]
    if field.type == "checkbox":
        return choices[int(field.checked)] if field.hasAttribute("value") else field.checked
    return next(value for value in choices if _text(value) == field.value)


def read_fields(dialog: "Element") -> "dict[str, Any]":
    fields = find_all(dialog, "[name]:not([type=radio]), [type=radio]:checked")
    return {field.name: read_field(field) for field in fields}


def add_game_row(
    rows: "Element", title: str, detail: str, value: str, actions: "list[tuple[str, str]]"
) -> None:
    """A list item for a game. Each action is a button's name and label; `value` tells the game."""
    row = append(rows, "li")
    words = append(row, "div")
    append(words, "b", title)
    append(words, "small", detail)
    for action, verb in actions:
        button = append(row, "button", verb, "quiet")
        button.value = value
        button.setAttribute("data-action", action)
        button.setAttribute("aria-label", say("{action}: {game}", action=verb, game=title))


def clicked_action(event: "Any") -> "str | None":
    button = event.target.closest("button:not([aria-disabled=true])")
    return button.getAttribute("data-action") if button else None


def clicked_value(event: "Any") -> "str | None":
    button = event.target.closest("button")
    return button.value if button else None


def _text(value: object) -> str:
    return str(value).lower()

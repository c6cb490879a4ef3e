"""Draws the menu."""

import js

from ..platform.browser import by_id, document, find_all
from ..platform.full_screen import can_fill_screen, fills_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.menu import Menu


def fill_menu(menu: "Menu") -> None:
    # No browser tells of a keyboard. A mouse suggests one, and a focus ring shows one in use.
    has_keys = js.matchMedia("(any-hover: hover)").matches or document.querySelector(
        ":focus-visible"
    )
    left_out = menu.left_out(
        has_keys=bool(has_keys),
        has_pause=js.getComputedStyle(by_id("pause")).display != "none",
        can_fill_screen=can_fill_screen(),
    )
    by_id("full-screen").setAttribute("aria-pressed", "true" if fills_screen() else "false")
    for entry in find_all(by_id("menu"), "[data-command]"):
        entry.hidden = entry.getAttribute("data-command") in left_out

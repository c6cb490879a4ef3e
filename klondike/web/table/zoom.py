"""Tells the style sheet when a pinch has zoomed the page in, so that one finger may pan it."""

import js

from ..platform.browser import document, listen


def follow_zoom() -> None:
    def note_scale(_: object) -> None:
        document.documentElement.classList.toggle("zoomed", js.visualViewport.scale > 1.01)

    listen(js.visualViewport, "resize", note_scale)
    note_scale(None)

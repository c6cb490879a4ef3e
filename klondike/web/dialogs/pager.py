"""Draws the buttons that turn the pages of a list of games."""

from ...text.catalogue import say
from ..platform.browser import append, listen, set_text
from .fields import clicked_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...ui.results.pages import Pages
    from ..platform.browser import Element


class Pager:
    def __init__(self, holder: "Element") -> None:
        self._holder = holder
        self._buttons = {"newest": self._add("newest", "«"), "newer": self._add("newer", "‹")}
        self._place = append(holder, "span")
        self._place.setAttribute("role", "status")
        self._buttons.update(older=self._add("older", "›"), oldest=self._add("oldest", "»"))

    def connect(self, turn: "Callable[[str], object]") -> None:
        def clicked(event: "Any") -> None:
            action = clicked_action(event)
            if action:
                turn(action)

        listen(self._holder, "click", clicked)

    def show(self, pages: "Pages") -> None:
        self._holder.hidden = not pages.place()
        set_text(self._place, pages.place())
        for turn, label, can_turn in (
            ("newest", say("Newest games"), pages.has_newer),
            ("newer", say("Newer games"), pages.has_newer),
            ("older", say("Older games"), pages.has_older),
            ("oldest", say("Oldest games"), pages.has_older),
        ):
            self._buttons[turn].setAttribute("aria-label", label)
            self._buttons[turn].setAttribute("aria-disabled", "false" if can_turn else "true")

    def _add(self, turn: str, sign: str) -> "Element":
        button = append(self._holder, "button", sign, "quiet")
        button.setAttribute("data-action", turn)
        return button

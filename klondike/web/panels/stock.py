"""Draws the stock's seen cards in order, in threes for Draw 3."""

from ...deals import STOCK_SIZE
from ...text.catalogue import aloud, say
from ...ui.coach.stock_strip import OUT_OF_REACH, TOP
from ..dialogs.fields import clicked_value
from ..platform.browser import append, listen, set_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..platform.browser import Element


class StockRow:
    def __init__(self, root: "Element") -> None:
        """The root has the class stock-row, and holds an element of the class stock-cards."""
        self._row = root
        self._shown: list[tuple[str, str]] = []
        cards = root.querySelector(".stock-cards")
        self._buttons = [append(cards, "button") for _ in range(STOCK_SIZE)]
        for button in self._buttons:
            button.tabIndex = -1  # The keyboard draws with D, and is spared 24 stops.
            button.hidden = True
            append(button, "span", " ").setAttribute("aria-hidden", "true")
            append(button, "span", " ", "unseen")

    def on_press(self, draw_to: "Callable[[str], None]") -> None:
        listen(self._row, "click", lambda event: draw_to(clicked_value(event) or ""))

    def show(self, cards: "list[tuple[str, str]]", draw: int) -> None:
        self._row.hidden = not cards
        self._row.setAttribute("data-draw", str(draw))
        for index, button in enumerate(self._buttons):
            if cards[index : index + 1] != self._shown[index : index + 1]:
                button.hidden = index >= len(cards)
                if index < len(cards):
                    self._write(button, *cards[index])
        self._shown = cards

    def _write(self, button: "Element", card: str, state: str) -> None:
        button.value = card
        set_text(button.firstChild, say("{card}", card=card))
        set_text(button.lastChild, aloud(say, "{card}", card=card))
        button.setAttribute("aria-current", "true" if state == TOP else "false")
        button.setAttribute("aria-disabled", "true" if state == OUT_OF_REACH else "false")

"""Draws the remembered stock in the band under the table."""

from ..panels.stock import StockRow
from ..platform.browser import by_id


class RememberedRow(StockRow):
    def __init__(self) -> None:
        super().__init__(by_id("remembered-cards"))
        self._band = by_id("remembered")
        by_id("table").after(self._band)

    def show(self, cards: "list[tuple[str, str]]", draw: int) -> None:
        """Where the row is too long for the band, the waste's top card is kept in the middle."""
        super().show(cards, draw)
        band = self._band
        top = band.querySelector("[aria-current=true]:not([hidden])") if cards else None
        band.scrollLeft = top.offsetLeft + (top.offsetWidth - band.clientWidth) // 2 if top else 0

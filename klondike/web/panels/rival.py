"""Draws the slim bar of a challenge."""

from ...formats.challenge_results import ALL_CARDS
from ..platform.browser import by_id, set_text


class RivalBar:
    def __init__(self) -> None:
        self._bar = by_id("rival")
        by_id("table").before(self._bar)
        self._shown: tuple[str, int, int] | None = None

    def show(self, name: str, cards_up: int, own_cards_up: int) -> None:
        if self._shown != (name, cards_up, own_cards_up):
            self._shown, self._bar.hidden = (name, cards_up, own_cards_up), False
            set_text(by_id("rival-name"), name)
            set_text(by_id("rival-up"), str(cards_up))
            self._bar.style.setProperty("--rival", str(cards_up / ALL_CARDS))
            self._bar.style.setProperty("--own", str(own_cards_up / ALL_CARDS))

    def hide(self) -> None:
        self._shown, self._bar.hidden = None, True

"""Draws Share."""

from ...text.catalogue import say
from ..platform.browser import by_id, listen
from ..platform.clipboard import copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.sharing import Links


class ShareDialog:
    def __init__(self) -> None:
        self._result = by_id("share-result")
        listen(by_id("copy-deal"), "click", lambda _: copy(by_id("deal-link"), self._tell))
        listen(by_id("copy-game"), "click", lambda _: copy(by_id("game-link"), self._tell))

    def fill(self, links: "Links") -> None:
        by_id("deal-link").value = links.deal
        by_id("shared-deal").hidden = links.is_puzzle
        by_id("shared-puzzle").hidden = not links.is_puzzle
        name = say("Copy") if links.is_puzzle else say("Copy the deal’s link")
        by_id("copy-deal").setAttribute("aria-label", name)
        by_id("game-link").value = links.game
        by_id("game-share").hidden = not links.game
        by_id("share-own").hidden = not links.is_own
        self._result.textContent = links.note

    def _tell(self, is_copied: bool) -> None:
        self._result.textContent = (
            say("Link copied.")
            if is_copied
            else say("This browser will not copy it for you: it is selected.")
        )

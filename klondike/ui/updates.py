"""Tells the player when the game is ready offline, and offers them its updates."""

from ..text.catalogue import say
from .events import ModeChanged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .events import Events
    from .modes.stage import Stage
    from .notices import Notices
    from .platform import Page
    from .session import Session

_NOTICE = "offline"


class Updates:
    """`hand_over` asks the waiting version to take over, and says whether one is waiting."""

    def __init__(
        self,
        hand_over: "Callable[[], bool]",
        page: "Page",
        session: "Session",
        stage: "Stage",
        notices: "Notices",
        events: "Events",
    ) -> None:
        self._hand_over = hand_over
        self._page = page
        self._session = session
        self._notices = notices
        self._stage = stage
        self._is_wanted = self._is_put_off = False
        events.on_any((ModeChanged,), self._offer_again)

    def found(self) -> None:
        self._tell(say("A new version is ready. Your game will be kept."), can_update=True)

    def refused(self) -> None:
        self._is_wanted = False
        text = say("Close this game's other tabs and windows first, then update.")
        self._tell(text, can_update=True)

    def taken_over(self, *, is_first_version: bool) -> None:
        if self._is_wanted:
            self._page.reload()
        elif is_first_version:
            self._tell(say("Ready to play offline."))

    def _ask_first(self) -> None:
        """A puzzle, a lesson or a review is not saved, so the reload would close it."""
        if self._stage.mode.is_own:
            self._update()
        else:
            self._is_put_off = True
            text = say("Updating closes what is on the table now. Your own game will be kept.")
            self._notices.show(text, [(say("Update anyway"), self._update)], key=_NOTICE)

    def _offer_again(self) -> None:
        if self._is_put_off and self._stage.mode.is_own:
            self._is_put_off = False
            self.found()

    def _update(self) -> None:
        self._is_put_off = False
        self._session.keep()
        if not self._session.is_saved:
            self._tell(
                say("This game cannot be saved, so the update will wait for your next visit.")
            )
        elif self._hand_over():
            self._is_wanted = True
            text = say("Updating. The page will reload in a moment.")
            self._notices.show(text, key=_NOTICE, stays=True)
        else:
            self._page.reload()

    def _tell(self, text: str, can_update: bool = False) -> None:
        # A frame stays quiet: it cannot promise that the page around it works offline.
        if not self._page.is_framed:
            actions = [(say("Update"), self._ask_first)] if can_update else []
            self._notices.show(text, actions, key=_NOTICE)

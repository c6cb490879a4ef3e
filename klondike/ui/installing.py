"""Offers, once and after a win, to install the game."""

from ..text.catalogue import say
from .events import Played, Won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from .commands import Commands
    from .events import Events
    from .notices import Notices
    from .storage.store import Store

    class Installer(Protocol):
        is_installed: bool

        @property
        def is_by_hand(self) -> bool:
            """Whether it can be installed from the browser's own menu."""

        @property
        def can_ask(self) -> bool: ...
        def ask(self) -> None: ...


_OFFERED = "offered-install"


class InstallOffer:
    """It is a notice, which goes by itself with the next move."""

    def __init__(
        self,
        installer: "Installer",
        store: "Store",
        notices: "Notices",
        commands: "Commands",
        events: "Events",
    ) -> None:
        self._installer = installer
        self._store = store
        self._notices = notices
        self._commands = commands
        events.on_any((Won,), self._offer)
        events.on_any((Played,), lambda: notices.dismiss(_OFFERED))

    def _offer(self) -> None:
        installer, store = self._installer, self._store
        if installer.is_installed or not (installer.can_ask or installer.is_by_hand):
            return
        # Where the offer cannot be remembered it is not made, or it would be made every time.
        if store.get(_OFFERED) or not store.set(_OFFERED, "1"):
            return
        label = say("Install")
        action = self._commands.action(label, "other-device:install")
        self._notices.show(
            say("Keep the game on this device?"),
            [(label, installer.ask) if installer.can_ask else action],
            key=_OFFERED,
        )

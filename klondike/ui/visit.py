"""Opens the game that the address asks for, and tells the player what became of the last one."""

from ..text.catalogue import joined, say
from .address import GAME_PARAMETERS, Address
from .events import Event, GameLeft, GameStarted, ModeChanged, Played
from .modes.dealing import DealingMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .commands import Commands
    from .events import Events
    from .modes.stage import Stage
    from .notices import Notices
    from .platform import Page
    from .session import Session

_LEFT = "left"
_RESUMED = "resumed"


class AddressRefused(Event):
    """The game that the address asks for could not be had, and the player's own is on the table."""


class Visit:
    def __init__(
        self,
        page: "Page",
        session: "Session",
        stage: "Stage",
        commands: "Commands",
        notices: "Notices",
        events: "Events",
    ) -> None:
        self._page = page
        self._session = session
        self._stage = stage
        self._commands = commands
        self._notices = notices
        self._events = events
        self._address: Address | None = None
        self._has_found_game = False
        events.on(GameLeft, self._offer_back)
        events.on_any((GameStarted, Played), self._dismiss_notices)

    def open(self, address: Address) -> None:
        session = self._session
        is_by_link = bool(address.command or self._page.fragment())
        session.open(Address([]) if address.command else address, is_by_link=is_by_link)
        if address.command:
            self._stage.enter(DealingMode(session.game))
        elif address.deal and not (self._page.is_reloaded or self._page.is_framed):
            self.offer_the_start()
        if not self._page.is_framed:
            self._address = address
            self._events.on(ModeChanged, lambda _: self._keep_address_true())
        if address.command:
            self._commands.run(address.command)
            self._commands.when_idle(lambda: self._stop_dealing(address))

    def offer_the_start(self) -> None:
        """A link to a deal has led to a game that was already under way."""
        self._has_found_game = True
        if self._session.game.length:
            self._notices.show(
                say("You had already begun this deal, so it is as you left it."),
                [(say("Start again"), self._session.restart)],
                key=_RESUMED,
            )

    def _stop_dealing(self, address: Address) -> None:
        """The command failed, or found its game on the table already."""
        if isinstance(self._stage.mode, DealingMode):
            self._stage.give_back()
            grade = self._session.save.difficulty
            if not (self._has_found_game or (grade and grade == address.difficulty)):
                self._events.emit(AddressRefused())

    def _keep_address_true(self) -> None:
        """Or a reload would go back to the game that the address names."""
        address, game = self._address, self._session.game
        if address is None or not self._stage.mode.is_own:
            return
        if address.command or not address.allows(game.deal.number, game.rules.options()):
            self._address = None
            self._page.forget_parameters(GAME_PARAMETERS)

    def _offer_back(self, left: GameLeft) -> None:
        if left.key:
            bring_back = (say("Bring it back"), lambda: self._session.bring_back(left))
            self._notices.show(left_text(left), [bring_back], key=_LEFT)

    def _dismiss_notices(self) -> None:
        self._notices.dismiss(_LEFT)
        self._notices.dismiss(_RESUMED)


def left_text(left: GameLeft) -> str:
    counted = say("It counts as a loss unless you bring it back.") if left.is_new_loss else ""
    return joined([say("Your last game was put aside."), counted])

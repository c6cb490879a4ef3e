"""Remember the stock: in the player's own game, lists the stock cards that have ever been drawn."""

from ...deals import STOCK_SIZE
from ...notation import DRAW
from ...solver.coach.stock import reachable
from ...text.catalogue import say
from ..coach.stock_strip import stock_states
from ..events import LanguageChanged, SettingsChanged, Settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..coach.stock_strip import StockView
    from ..events import Events
    from ..modes.stage import Stage
    from ..platform import Clock
    from ..session import Session
    from ..storage.settings import Settings
    from .table import Table

_AFTER_PAINT_MS = 60


class RememberedStock:
    def __init__(
        self,
        view: "StockView",
        session: "Session",
        stage: "Stage",
        table: "Table",
        settings: "Settings",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._session = session
        self._stage = stage
        self._table = table
        self._settings = settings
        timer = clock.timer(self._show)
        # The view writes only what differs, so it is emptied to be worded again.
        events.on(LanguageChanged, lambda _: view.show([], 1))
        changes = (Settled, SettingsChanged, LanguageChanged)
        events.on_any(changes, lambda: timer.start(_AFTER_PAINT_MS))
        self._show()

    def draw_to(self, card: str) -> None:
        """Make each draw and turn-over that brings a card to the top, as one action."""
        if not (card and self._is_on() and self._table.takes_input):
            return
        game = self._session.game
        within = reachable(game.position, game.rules, self._undrawn())
        draws = [count for other, count, _ in within if other == card]
        if not draws:
            self._table.refuse([], say("No draw is known to bring that card to the top."))
        elif not draws[0]:
            self._table.refuse([card], say("That card is on top of the waste already."))
        else:
            self._stage.mode.play([DRAW] * draws[0])
            self._table.settle()

    def _is_on(self) -> bool:
        return bool(self._settings["remember_stock"]) and self._stage.mode.is_own

    def _undrawn(self) -> int:
        save = self._session.save
        return min(save.game.position.undrawn, STOCK_SIZE - save.stock_seen)

    def _show(self) -> None:
        game = self._session.game
        cards = stock_states(game.position, game.rules, self._undrawn()) if self._is_on() else []
        self._view.show(cards, game.rules.draw)

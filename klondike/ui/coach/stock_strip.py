"""The seen cards of the stock, laid out in order, so that an exercise is no test of memory."""

from ...notation import DRAW
from ...solver.coach.stock import reachable
from ..events import CardsMoved, ModeChanged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...position import Position
    from ...rules import Rules
    from ..events import Events
    from ..modes.stage import Stage
    from ..table.table import Table

    class StockView(Protocol):
        def show(self, cards: list[tuple[str, str]], draw: int) -> None:
            """Each card with TOP, IN_REACH or OUT_OF_REACH. With none, nothing shows."""


TOP = "top"
IN_REACH = "in-reach"
OUT_OF_REACH = "out-of-reach"


def stock_states(position: "Position", rules: "Rules", undrawn: int) -> "list[tuple[str, str]]":
    """The seen cards in the order of drawing, each with whether a draw can bring it to the top."""
    within = reachable(position, rules, undrawn)
    states = {card: IN_REACH if draws else TOP for card, draws, _ in within}
    seen = position.waste + position.stock[: len(position.stock) - undrawn]
    return [(card, states.get(card, OUT_OF_REACH)) for card in seen]


class StockStrip:
    """It shows in any mode that `shows_stock`."""

    def __init__(self, view: "StockView", stage: "Stage", table: "Table", events: "Events") -> None:
        self._view = view
        self._stage = stage
        self._table = table
        self._was_shown = False
        events.on_any((ModeChanged, CardsMoved), self._show)
        self._show()

    def draw_to(self, card: str) -> None:
        mode = self._stage.mode
        for other, draws, _ in reachable(mode.game.position, mode.game.rules):
            if other == card and draws and mode.takes_input:
                mode.play([DRAW] * draws)
                self._table.settle()

    def _show(self) -> None:
        game, is_shown = self._stage.mode.game, self._stage.mode.shows_stock
        if is_shown or self._was_shown:  # Measuring the table would slow every tap of a game.
            position, rules, self._was_shown = game.position, game.rules, is_shown
            cards = stock_states(position, rules, position.undrawn) if is_shown else []
            self._view.show(cards, rules.draw)
            self._table.fit()

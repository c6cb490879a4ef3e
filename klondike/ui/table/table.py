"""The card table: it shows the mode's game, and passes the player's moves to the mode."""

from ...errors import IllegalMoveError
from ...notation import DRAW, moved_card
from ...text.catalogue import aloud, worded
from ..events import CardsMoved, Refused, Settled
from .contacts import Contacts
from .gestures import Gestures
from .scene import STOCK, Scene, stock_state, target_pile
from .taps import Taps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...deals import Deal
    from ...game import Game
    from ...position import Position
    from ..events import Events
    from ..modes.mode import Mode
    from ..platform import Clock
    from ..storage.settings import Settings
    from .scene import Geometry, Spot

    class TableView(Protocol):
        """A place is the name of a card or of a pile."""

        def measure(self) -> Geometry: ...
        def on_resize(self, fit: Callable[[], None]) -> None: ...
        def is_motion_unwanted(self) -> bool: ...
        def use_deal(self, deal: Deal) -> None: ...
        def show(self, scene: Scene) -> None: ...
        def show_at_once(self, scene: Scene) -> None: ...
        def deal_out(self, scene: Scene) -> None: ...
        def show_stock(self, state: str) -> None: ...
        def raise_cards(self, spots: list[Spot]) -> None: ...
        def displace(self, spots: list[Spot], dx: float, dy: float) -> None: ...
        def light(self, name: str, places: list[str]) -> None: ...
        def point(self, source: str | None, target: str | None) -> None: ...


_STEP_MS = {"slow": 150, "normal": 80, "fast": 45}
_FIRST_STEP_FACTOR = 3  # The player's own move lands before those that follow it set off.
_REFUSAL_MS = 450


class Table:
    def __init__(
        self, view: "TableView", settings: "Settings", events: "Events", clock: "Clock"
    ) -> None:
        self._view = view
        self._settings = settings
        self._events = events
        self.taps = Taps(self, view.light, settings)
        self.gestures = Gestures(self, self.taps, settings)
        self.contacts = Contacts(self.gestures)
        self.pointed: str | None = None  # The move that is lit.
        self._mode: Mode
        self._position: Position
        self._scene: Scene | None = None
        self._geometry = view.measure()
        self._shown_cursor = 0
        self._held: list[Spot] = []
        self._aimed: str | None = None
        self._step_timer = clock.timer(self._step)
        self._refusal_timer = clock.timer(lambda: view.light("refused", []))
        view.on_resize(self.fit)

    @property
    def game(self) -> "Game":
        return self._mode.game

    @property
    def scene(self) -> Scene:
        assert self._scene
        return self._scene

    @property
    def takes_input(self) -> bool:
        return self._mode.takes_input and self._mode.state != "paused"

    @property
    def heeds_presses(self) -> bool:
        """Cards that are only on show answer a press too, if only to say so."""
        return self.takes_input or self._mode.state == "playing"

    @property
    def is_settled(self) -> bool:
        """False while moves that were made at once are still being shown one by one."""
        return self._shown_cursor == self.game.cursor

    def show(self, mode: "Mode", *, is_dealt: bool = False) -> None:
        """Show a mode's game, whose deal may differ from the last one shown."""
        self.let_go()
        self._mode = mode
        self._view.use_deal(self.game.deal)
        self._set_scene(self.game.cursor)
        if is_dealt and self.step_ms():
            self._view.deal_out(self.scene)
        else:
            self._view.show_at_once(self.scene)
        self._events.emit(Settled())

    def show_moves(self, start: int, move: "str | None" = None) -> None:
        """Catch up from cursor `start`: one by one after a `move` just made, else in one go."""
        self.let_go()
        self._view.light("dealt", [])  # Or a card would wait for its turn in the deal.
        if move and self.game.cursor - start > 1 and self.step_ms():
            self._show(start + 1)
            self._step_timer.start(self.step_ms() * _FIRST_STEP_FACTOR)
        else:
            self._show(self.game.cursor)
        self._events.emit(CardsMoved(start, move))

    def settle(self) -> None:
        """Skip the rest of the moves being shown: input never waits for them."""
        if not self.is_settled:
            self._show(self.game.cursor)

    def let_go(self) -> None:
        """Send home whatever the player is holding."""
        self.gestures.cancel()
        self.taps.pick(None)

    def fit(self) -> None:
        """Follow the piles to wherever the style sheet has put them, and keep clear of notices."""
        old, geometry = self._geometry, self._view.measure()
        if not geometry.width or geometry.__dict__ == old.__dict__:
            return
        self._geometry = geometry
        if (geometry.slots, geometry.width) != (old.slots, old.width):
            self.let_go()
            self._lay_out_again(self._view.show_at_once)
        elif not self._held:  # Only the columns' room has changed: that can wait for a drag.
            self._lay_out_again(self._view.show)

    def step_ms(self) -> int:
        """The time between moves shown in a row; 0 if nothing is to be animated."""
        return 0 if self._view.is_motion_unwanted() else _STEP_MS.get(self._settings["speed"], 0)

    def tap(self, pile: str, card: "str | None") -> bool:
        """Draw, or send a card to its best place. Says whether a move was tried."""
        move = DRAW if pile == STOCK else self.taps.best_move(pile, card)
        if move:
            self.play(move)
        return bool(move)

    def play(self, move: str) -> None:
        self.taps.pick(None)
        try:
            self._mode.play([move])
        except IllegalMoveError as error:
            self.refuse([] if move == DRAW else [moved_card(move)], aloud(worded, error))

    def refuse(self, places: "list[str]", reason: str) -> None:
        """Shake some cards or an empty pile, or else the stock, and say why."""
        self._view.light("refused", places or [STOCK])
        self._refusal_timer.start(_REFUSAL_MS)
        self._events.emit(Refused(reason))

    def lift(self, run: "list[Spot]", moves: "list[str]") -> None:
        self._held = run
        self._view.light("dealt", [])
        self._view.raise_cards(run)
        self._view.light("held", [spot[0] for spot in run])
        self._view.light("target", [self.target_of(move) for move in moves])

    def carry(self, run: "list[Spot]", dx: float, dy: float, move: "str | None") -> None:
        self._view.displace(run, dx, dy)
        if move != self._aimed:
            self._aimed = move
            self._view.light("aimed", [self.target_of(move)] if move else [])

    def put_back(self) -> None:
        for name in ("held", "target", "aimed"):
            self._view.light(name, [])
        self._view.displace(self._held, 0, 0)
        self._held, self._aimed = [], None
        self.taps.pick(self.taps.picked)
        self._lay_out_again(self._view.show)

    def point_out(self, move: "str | None") -> None:
        """Light a move until the cards next change. A tap on what is lit then makes it."""
        if move:
            self.settle()
            self.gestures.forget_tap()
            self.taps.pick(None)
        elif not self.pointed:
            return
        self.pointed = move
        run = self.run_of(move)
        target = self.target_of(move) if move else None
        self._view.point(run[0] if run else target, target if run else None)
        self._view.light("hinted", list(run[1:]))

    def target_of(self, move: str) -> str:
        """The card that a move lands on, or its pile if that is empty."""
        return self.scene.top_of(target_pile(move))

    def run_of(self, move: "str | None") -> "tuple[str, ...]":
        """The cards that a move would carry."""
        if move is None or move == DRAW:
            return ()
        return self.game.rules.lifted(self.game.position, moved_card(move))

    def _lay_out_again(self, show: "Callable[[Scene], None]") -> None:
        if self._scene and self._scene.geometry is not self._geometry:
            self._scene = Scene(self._position, self.game.rules.draw, self._geometry)
            show(self._scene)

    def _step(self) -> None:
        self._show(min(self._shown_cursor + 1, self.game.cursor))
        if not self.is_settled:
            self._step_timer.start(self.step_ms())

    def _show(self, cursor: int) -> None:
        self._set_scene(cursor)
        self._view.show(self.scene)
        if self.is_settled:
            self._events.emit(Settled())

    def _set_scene(self, cursor: int) -> None:
        rules = self.game.rules
        self._step_timer.stop()
        self.point_out(None)
        self._shown_cursor = cursor
        self._position = position = self.game.position_at(cursor)
        self._scene = Scene(position, rules.draw, self._geometry, self._scene)
        self._view.show_stock(stock_state(rules, position))
        self._view.light("moved", self._last_moved(cursor))

    def _last_moved(self, cursor: int) -> "list[str]":
        """The cards that the move before `cursor` brought to where they lie."""
        if not cursor or self._position.won:
            return []
        move = self.game.move_at(cursor - 1)
        if move == DRAW:
            return list(self._position.waste[-1:])
        return [spot[0] for spot in self.scene.run(target_pile(move), moved_card(move))]

"""The card table: it shows a game, and is the surface that gestures and keys act on."""

import js

from ..errors import IllegalMoveError
from ..notation import DRAW, moved_card
from ..ui.gestures import Gestures
from ..ui.scene import STOCK, Scene, target_pile
from .browser import Timer, callback
from .render import Renderer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game
    from ..position import Position
    from ..ui.scene import Spot
    from ..ui.session import Session

_STEP_MS = {"slow": 150, "normal": 80, "fast": 45}
_FIRST_STEP_FACTOR = 3  # The player's own move lands before those that follow it set off.
_REFUSAL_MS = 450


class Table:
    """Adds two events to the session's: `settled` and `refused` (reason)."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self.renderer = Renderer()
        self.gestures = Gestures(self)
        self.preview: Game | None = None  # Shown in place of the player's game, and not playable.
        self.scene: Scene
        self._layout = self.renderer.measure()
        self._position: Position
        self._shown_cursor = 0
        self._held: list[Spot] = []
        self._aimed: str | None = None
        self._stock_state = ""
        self._step_timer = Timer(self._step)
        self._refusal_timer = Timer(lambda: self.renderer.mark("refused", []))
        js.ResizeObserver.new(callback(lambda *_: self.fit())).observe(self.renderer.board)

    @property
    def game(self) -> "Game":
        return self.preview or self._session.game

    @property
    def takes_input(self) -> bool:
        return not (self.preview or self._session.paused or self.game.won)

    @property
    def is_settled(self) -> bool:
        """False while moves that were made at once are still being shown one by one."""
        return self._shown_cursor == self.game.cursor

    def show_game(self, *, dealt: bool = False) -> None:
        """Show a game whose deal may differ from the last one shown."""
        self.gestures.cancel()
        self.renderer.use_deal(self.game.deal)
        self._set_scene(self.game.cursor)
        if dealt and self.step_ms():
            self.renderer.deal_out(self.scene)
        else:
            self.renderer.show_at_once(self.scene)
        self._session.emit("settled")

    def show_moves(self, start: "int | None" = None) -> None:
        """Catch up with the game: move by move from cursor `start`, or else in one go."""
        self.gestures.cancel()
        self.renderer.show_undelayed()
        if start is not None and self.game.cursor - start > 1 and self.step_ms():
            self._show(start + 1)
            self._step_timer.start(self.step_ms() * _FIRST_STEP_FACTOR)
        else:
            self._show(self.game.cursor)

    def settle(self) -> None:
        """Skip the rest of the moves being shown: input never waits for them."""
        if not self.is_settled:
            self._show(self.game.cursor)

    def fit(self) -> None:
        """Follow the piles to wherever the style sheet has put them."""
        layout = self.renderer.measure()
        if layout.width and layout.__dict__ != self._layout.__dict__:
            self.gestures.cancel()
            self._layout = layout
            self.scene = Scene(self._position, self.game.rules.draw, layout)
            self.renderer.show_at_once(self.scene)

    def step_ms(self) -> int:
        """The time between moves shown in a row; 0 if nothing is to be animated."""
        if js.matchMedia("(prefers-reduced-motion: reduce)").matches:
            return 0
        return _STEP_MS.get(self._session.settings["speed"], 0)

    def play(self, move: str) -> None:
        try:
            self._session.play(move)
        except IllegalMoveError as error:
            self.refuse([] if move == DRAW else [moved_card(move)], str(error))

    def refuse(self, cards: "list[str]", reason: str) -> None:
        """Shake some cards, or the stock if there are none."""
        renderer = self.renderer
        renderer.mark("refused", [renderer.element(c) for c in cards] or [renderer.slots[STOCK]])
        self._refusal_timer.start(_REFUSAL_MS)
        self._session.emit("refused", reason=reason)

    def lift(self, run: "list[Spot]", moves: "list[str]") -> None:
        renderer = self.renderer
        self._held = run
        renderer.show_undelayed()
        renderer.raise_cards(run)
        renderer.mark("held", [renderer.element(spot[0]) for spot in run])
        renderer.mark("target", [renderer.top_of(target_pile(move)) for move in moves])

    def carry(self, run: "list[Spot]", dx: float, dy: float, move: "str | None") -> None:
        self.renderer.displace(run, dx, dy)
        if move != self._aimed:
            self._aimed = move
            self.renderer.mark("aimed", [self.renderer.top_of(target_pile(move))] if move else [])

    def put_back(self) -> None:
        for name in ("held", "target", "aimed"):
            self.renderer.mark(name, [])
        self.renderer.displace(self._held, 0, 0)
        self._held, self._aimed = [], None

    def point_out(self, move: "str | None") -> None:
        """Light the cards of a move, and then where they go; None puts the lights out."""
        renderer = self.renderer
        cards, places = [], []
        if move == DRAW:
            cards = [renderer.top_of(STOCK)]
        elif move:
            run = self.game.rules.lifted(self.game.position, moved_card(move))
            cards = [renderer.element(card) for card in run]
            places = [renderer.top_of(target_pile(move))]
        renderer.mark("hinted", cards)
        renderer.mark("hinted-place", places)

    def _step(self) -> None:
        self._show(min(self._shown_cursor + 1, self.game.cursor))
        if not self.is_settled:
            self._step_timer.start(self.step_ms())

    def _show(self, cursor: int) -> None:
        self._set_scene(cursor)
        self.renderer.show(self.scene)
        if self.is_settled:
            self._session.emit("settled")

    def _set_scene(self, cursor: int) -> None:
        game = self.game
        self._step_timer.stop()
        self.point_out(None)
        self._shown_cursor = cursor
        self._position = position = game.position_at(cursor)
        self.scene = Scene(position, game.rules.draw, self._layout, getattr(self, "scene", None))
        if position.stock or game.rules.can_draw(position):
            state = "ready"
        else:
            state = "spent" if position.waste else "empty"
        if state != self._stock_state:
            self._stock_state = state
            self.renderer.slots[STOCK].setAttribute("data-stock", state)

"""Tells a tap from a drag, and both from a slip. Mouse, touch and pen are all alike here."""

from ...text.catalogue import say
from .scene import STOCK, WASTE, moves_anywhere, target_pile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...game import Game
    from ..storage.settings import Settings
    from .scene import Hit, Scene, Spot
    from .taps import Taps

    class Surface(Protocol):
        """What gestures act on."""

        @property
        def scene(self) -> Scene: ...
        @property
        def game(self) -> Game: ...
        @property
        def takes_input(self) -> bool: ...
        def play(self, move: str) -> None: ...
        def refuse(self, places: "list[str]", reason: str) -> None: ...
        def lift(self, run: "list[Spot]", moves: "list[str]") -> None: ...
        def carry(self, run: "list[Spot]", dx: float, dy: float, move: "str | None") -> None: ...
        def put_back(self) -> None: ...


_DRAG_FROM_PX = 4
_JITTER_PX = 14  # A press that never strays further than this is a tap.
_DOUBLE_TAP_MS = 400
_PUT_BACK_WIDTHS = 0.35  # A card let go this near its home was not meant to move.
# In large size a hand may shake this far, and a finger that lands again this soon has bounced.
SHAKE_PX = 30
BOUNCE_MS = 250


class _Press:
    def __init__(self, pointer: int, x: float, y: float, pile: str, card: "str | None") -> None:
        self.pointer = pointer
        self.x = x
        self.y = y
        self.pile = pile
        self.card = card
        self.run: list[Spot] = []
        self.moves: list[str] = []
        self.farthest = 0.0
        self.is_repeat = self.is_bounce = False


class Gestures:
    def __init__(self, surface: "Surface", taps: "Taps", settings: "Settings") -> None:
        self._surface = surface
        self._taps = taps
        self._settings = settings
        self._press: _Press | None = None
        self._last: tuple[_Press, float, float, float] | None = None  # And where and when it ended.
        self._has_tapped = False  # Whether that press was a tap that did something.

    @property
    def pointer(self) -> "int | None":
        """The pointer that is down, if one is."""
        return self._press.pointer if self._press else None

    @property
    def draws(self) -> bool:
        """Whether that pointer is on the stock."""
        return bool(self._press and self._press.pile == STOCK)

    @property
    def jitter(self) -> int:
        return SHAKE_PX if self._is_forgiving else _JITTER_PX

    @property
    def _is_forgiving(self) -> bool:
        return bool(self._settings["size"] == "large")

    def down(
        self, pointer: int, x: float, y: float, time_ms: float, hit: "Hit | None" = None
    ) -> None:
        """`hit` is the pile and card that are meant, if not just those at that point."""
        has_tapped = self._has_tapped
        self.cancel()
        hit = hit or self._surface.scene.hit(x, y)
        if hit is None:
            return
        self._press = press = _Press(pointer, x, y, *hit)
        if self._last:
            last, last_x, last_y, last_ms = self._last
            apart, wait = max(abs(x - last_x), abs(y - last_y)), time_ms - last_ms
            # The second half of a double-click would land on the card underneath.
            press.is_repeat = has_tapped and apart <= _JITTER_PX and wait <= _DOUBLE_TAP_MS
            if self._is_forgiving and wait <= BOUNCE_MS:
                press.is_bounce = apart <= SHAKE_PX or hit == (last.pile, last.card)
                if not last.run or last.farthest <= SHAKE_PX:
                    press.is_bounce |= max(abs(x - last.x), abs(y - last.y)) <= SHAKE_PX

    def move(self, x: float, y: float) -> None:
        press, surface = self._press, self._surface
        if press is None:
            return
        dx, dy = x - press.x, y - press.y
        press.farthest = max(press.farthest, abs(dx), abs(dy))
        is_pulled = press.farthest >= (self.jitter if self._taps.picked else _DRAG_FROM_PX)
        if is_pulled and press.card and not press.run and surface.takes_input:
            game = surface.game
            if game.rules.lifted(game.position, press.card):
                press.run = surface.scene.run(press.pile, press.card)
                press.moves = game.rules.moves_of(game.position, press.card)
                surface.lift(press.run, press.moves)
        if press.run:
            is_tap = self._is_tap(press, x, y)
            surface.carry(press.run, dx, dy, None if is_tap else self._drop(press, x, y))

    def up(self, x: float, y: float, time_ms: float) -> None:
        self.move(x, y)
        press = self._press
        if press is None:
            return
        # Judged before the cards go home, since a notice may have been waiting to shift them.
        is_tap = self._is_tap(press, x, y)
        move = self._drop(press, x, y) if press.run and not is_tap else None
        self.cancel()
        if is_tap and (press.is_bounce or (press.is_repeat and press.pile != STOCK)):
            return
        self._last = (press, x, y, time_ms)
        if is_tap:
            self._has_tapped = self._taps.choose(press.pile, press.card)
        elif move:
            self._surface.play(move)
        else:
            self._explain(press, x, y)

    def cancel(self) -> None:
        """Send whatever is held home, and forget the last tap."""
        press, self._press, self._has_tapped = self._press, None, False
        if press and press.run:
            self._surface.put_back()

    def forget_tap(self) -> None:
        """The next tap is meant, even if it comes at once and in the same place."""
        self._has_tapped = False

    def _is_tap(self, press: _Press, x: float, y: float) -> bool:
        if press.farthest <= self.jitter:
            return True
        scene, margin = self._surface.scene, self.jitter
        if press.pile == STOCK:  # A card pulled from there to the waste is drawn too.
            return scene.is_on(STOCK, None, x, y, margin) or scene.is_on(WASTE, None, x, y, margin)
        is_still = max(abs(x - press.x), abs(y - press.y)) <= margin
        return self._is_forgiving and (is_still or scene.is_on(press.pile, press.card, x, y, 0))

    def _drop(
        self, press: _Press, x: float, y: float, moves: "list[str] | None" = None
    ) -> "str | None":
        scene, dx, dy = self._surface.scene, x - press.x, y - press.y
        if max(abs(dx), abs(dy)) < _PUT_BACK_WIDTHS * scene.geometry.width:
            return None
        return scene.drop_move(moves or press.moves, press.run[0][1] + dx, press.run[0][2] + dy)

    def _explain(self, press: _Press, x: float, y: float) -> None:
        """Say why a drag did nothing, unless the player took the card out and brought it back."""
        surface, width = self._surface, self._surface.scene.geometry.width
        place = [press.card or surface.scene.top_of(press.pile)]
        tried = self._drop(press, x, y, moves_anywhere(place[0])) if press.run else None
        if tried and target_pile(tried) != press.pile and tried not in press.moves:
            surface.play(tried)  # The rules have the words.
        elif press.pile != STOCK and not (press.run or self._taps.picked):
            self._taps.choose(press.pile, press.card)  # It cannot be lifted, as a tap would say.
        elif press.farthest <= width or not press.run:
            surface.refuse(place, say("That press slid too far for a tap, so nothing moved."))
        elif max(abs(x - press.x), abs(y - press.y)) > width:
            surface.refuse(place, say("That card was let go away from any place for it."))

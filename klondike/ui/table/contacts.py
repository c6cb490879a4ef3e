"""Decides which of the fingers, pens and mice that are down is making a gesture, if any is."""

from .scene import STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .gestures import Gestures
    from .scene import Hit

TOUCH = "touch"
_RESTING_MS = 300  # A finger that has lain this long, holding nothing, is no half of a pinch.


class _Finger:
    def __init__(self, x: float, y: float, time_ms: float) -> None:
        self.x = x
        self.y = y
        self.time_ms = time_ms
        self.is_drumming = False


class Contacts:
    """A pen or mouse goes before any touch. Two fingers at once are a pinch, and move nothing.

    The exception is two that drum on the stock: each draws as it is lifted.
    """

    def __init__(self, gestures: "Gestures") -> None:
        self._gestures = gestures
        self._fingers: dict[int, _Finger] = {}

    def is_palm(self, kind: str) -> bool:
        """Whether a contact of this kind is the hand that holds the pen."""
        pointer = self._gestures.pointer
        return kind == TOUCH and pointer is not None and pointer not in self._fingers

    def down(
        self, pointer: int, kind: str, x: float, y: float, time_ms: float, hit: "Hit | None"
    ) -> None:
        if self.is_palm(kind):
            return
        gestures, others = self._gestures, list(self._fingers.items())
        if kind != TOUCH:
            self.forget_fingers()
        else:
            self._fingers[pointer] = finger = _Finger(x, y, time_ms)
            for other, held in others:
                holds = held.is_drumming or other == gestures.pointer
                if hit and hit[0] == STOCK and (held.is_drumming or (holds and gestures.draws)):
                    held.is_drumming = finger.is_drumming = True
                elif holds or time_ms - held.time_ms < _RESTING_MS:
                    self.call_off()
                    return
            if finger.is_drumming:
                gestures.cancel()
                return
        if hit:
            gestures.down(pointer, x, y, time_ms, hit)

    def move(self, pointer: int, x: float, y: float) -> None:
        finger = self._fingers.get(pointer)
        if pointer == self._gestures.pointer:
            self._gestures.move(x, y)
        elif finger and max(abs(x - finger.x), abs(y - finger.y)) > self._gestures.jitter:
            finger.x, finger.y = x, y
            self.call_off()

    def up(self, pointer: int, x: float, y: float, time_ms: float) -> None:
        finger = self._fingers.pop(pointer, None)
        if finger and finger.is_drumming:
            self._gestures.down(pointer, finger.x, finger.y, finger.time_ms, (STOCK, None))
        if pointer == self._gestures.pointer:
            self._gestures.up(x, y, time_ms)

    def lose(self, pointer: int) -> None:
        """The browser has taken a pointer for itself, or it was let go where that means nothing."""
        if self._fingers.pop(pointer, None) or pointer == self._gestures.pointer:
            self.call_off()

    def forget_fingers(self) -> None:
        """Those that are down count no more, or their lifting went unreported."""
        if self._fingers:
            self._fingers = {}
            self._gestures.cancel()

    def call_off(self) -> None:
        """Nothing that is down now will make a move."""
        self._gestures.cancel()
        for finger in self._fingers.values():
            finger.is_drumming = False

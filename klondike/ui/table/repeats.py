"""Tells the second half of a double tap from a press that is meant."""

from .gestures import BOUNCE_MS, SHAKE_PX

_NEAR_PX = 20
_DOUBLE_TAP_MS = 450


class Repeats:
    """A target is whatever tells one control from another, and None for the table or the felt."""

    def __init__(self) -> None:
        self._last: tuple[float, float, float, object] | None = None

    def is_stray(self, x: float, y: float, time_ms: float, target: object) -> bool:
        """Whether this press lands on something that the last one put under the finger."""
        return self.is_double(x, y, time_ms) and bool(self._last and self._last[3] != target)

    def is_double(self, x: float, y: float, time_ms: float) -> bool:
        return self._follows(x, y, time_ms, _NEAR_PX, _DOUBLE_TAP_MS)

    def is_bounce(self, x: float, y: float, time_ms: float) -> bool:
        """Whether an unsteady finger may have landed twice."""
        return self._follows(x, y, time_ms, SHAKE_PX, BOUNCE_MS)

    def tapped(self, x: float, y: float, time_ms: float, target: object) -> None:
        self._last = (x, y, time_ms, target)

    def answered(self, time_ms: float) -> None:
        """The page has dealt with the last tap. On a slow phone the wait begins only now."""
        if self._last:
            self._last = (self._last[0], self._last[1], time_ms, self._last[3])

    def _follows(self, x: float, y: float, time_ms: float, near: int, soon_ms: int) -> bool:
        if self._last is None:
            return False
        last_x, last_y, last_ms, _ = self._last
        return max(abs(x - last_x), abs(y - last_y)) <= near and time_ms - last_ms <= soon_ms


class FeltTaps:
    """Finds a double tap on the bare table: two taps of one pointer, neither of them a swipe."""

    def __init__(self) -> None:
        self._repeats = Repeats()
        self._press: tuple[int, float, float, bool] | None = None  # And whether it is the second.

    def down(self, pointer: int, x: float, y: float, time_ms: float, is_bare: bool) -> None:
        """Any press ends what went before it. Only a lone one on the felt `is_bare`."""
        self._press = (pointer, x, y, self._repeats.is_double(x, y, time_ms)) if is_bare else None
        self._repeats = Repeats()

    def up(self, pointer: int, x: float, y: float, time_ms: float) -> bool:
        """Says whether this ends a double tap."""
        press, self._press = self._press, None
        if not press or press[0] != pointer or max(abs(x - press[1]), abs(y - press[2])) > _NEAR_PX:
            return False
        if not press[3]:
            self._repeats.tapped(x, y, time_ms, None)
        return press[3]

"""Runs long work in slices, between which the page answers and garbage is collected."""

from ...errors import KlondikeError
from ...formats.work import Pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from ...formats.work import Work
    from ..platform import Clock

    Result = TypeVar("Result")

_SLICE_MS = 12
_MOST_STEPS = 200  # In a slice, whatever the system's clock says.


class Task:
    """One piece of work at a time: another replaces it. Short work is done when `start` returns."""

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self._timer = clock.timer(self._slice)
        self._work: Work[Any] | None = None

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def start(
        self,
        work: "Work[Result]",
        done: "Callable[[Result], object]",
        progressed: "Callable[[float], object] | None" = None,
        failed: "Callable[[KlondikeError], object] | None" = None,
    ) -> None:
        self.stop()
        self._work = work
        self._done: Callable[[Any], object] = done
        self._progressed, self._failed, self._percent = progressed, failed, -1
        self._slice()

    def stop(self) -> None:
        self._work = None
        self._timer.stop()

    def _slice(self) -> None:
        work, done, failed = self._work, self._done, self._failed
        if work is None:
            return
        end = self._clock.now_ms() + _SLICE_MS
        try:
            for _ in range(_MOST_STEPS):
                share = next(work)
                if self._work is not work:  # A step has led to its being stopped or replaced.
                    return
                if isinstance(share, Pause) or self._clock.now_ms() >= end:
                    break
        except StopIteration as stop:
            if self._end(work):
                done(stop.value)
        except Exception as error:
            self._end(work)
            if failed is None or not isinstance(error, KlondikeError):
                raise
            failed(error)
        else:
            self._go_on_after(share, work)

    def _end(self, work: "Work[Any]") -> bool:
        is_wanted = self._work is work
        if is_wanted:
            self.stop()
        return is_wanted

    def _go_on_after(self, share: "float | Pause", work: "Work[Any]") -> None:
        if isinstance(share, Pause):
            share.wake = lambda: self._timer.start(0) if self._work is work else None
            return
        self._timer.start(0)
        # To draw a bar after every slice would take as long as the work.
        if self._progressed and int(100 * share) != self._percent:
            self._percent = int(100 * share)
            self._progressed(share)

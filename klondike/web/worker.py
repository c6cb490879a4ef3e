"""What static/worker.js calls. Only strings and booleans cross, so nothing here imports js."""

import gc
import time

from ..solver.schedule import Schedule

_SLICE_MS = 12

# By default garbage is collected after nearly every slice, and each time marks a whole search.
gc.threshold(3_000_000)  # type: ignore[attr-defined]

_schedule = Schedule()


def accept(message: str) -> None:
    _schedule.accept(message)


def is_busy() -> bool:
    return _schedule.is_busy


def needs_weights() -> bool:
    return _schedule.needs_weights


def resume() -> None:
    _schedule.resume()


def work() -> "str | None":
    """Work on one job for a slice of time, and return what it has to say."""
    started = time.ticks_ms()  # type: ignore[attr-defined]
    return _schedule.work(
        lambda: time.ticks_diff(time.ticks_ms(), started) < _SLICE_MS  # type: ignore[attr-defined]
    )

"""Long work as a generator, which yields the share done every few milliseconds.

The page runs it in slices: that keeps it answering, and MicroPython collects garbage only then.
The name of a function that returns such work ends in -ing.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar

    Result = TypeVar("Result")
    Work = Generator["float | Pause", None, Result]

ITEMS_A_STEP = 50


class Pause:
    """Yielded in place of a share. Whoever runs the work sets `wake`, and goes on when it rings."""

    def __init__(self) -> None:
        self.wake: Callable[[], object] = lambda: None


def awaiting(ask: "Callable[[Callable[[Any], None]], object]") -> "Work[Any]":
    """What `ask` passes, now or later, to the function that it is given."""
    answers, pause = [], Pause()

    def answered(answer: object) -> None:
        answers.append(answer)
        pause.wake()

    ask(answered)
    while not answers:
        yield pause
    return answers[0]


def part(work: "Work[Result]", start: float, end: float) -> "Work[Result]":
    """Some work as the part of a whole from one share to another."""
    while True:
        try:
            share = next(work)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        yield share if isinstance(share, Pause) else start + (end - start) * share

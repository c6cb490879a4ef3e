"""The worker's queue: jobs come in as messages, take turns, and send back progress and answers."""

from ..protocol.wire import (
    Answered,
    Ask,
    Cancel,
    Failed,
    Progressed,
    Working,
    decode,
    encode,
    family_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .steps import Reporting

    Task = tuple[Ask, Reporting[object]]

# The page takes a silent worker for dead, and on a slow device one search can last minutes.
_QUIET_TURNS_A_SIGN = 50


class Schedule:
    """Jobs take turns, so that a long one holds up no other. Background jobs run last, in order.

    A job that imports weights which have not been fetched is put off, to start again on `resume`.
    """

    def __init__(self) -> None:
        self._families: dict[str, Any] = {}
        self._urgent: list[Task] = []
        self._background: list[Task] = []
        self._put_off: list[Ask] = []
        self._has_weights = False
        self._quiet_turns = 0

    @property
    def is_busy(self) -> bool:
        return bool(self._urgent or self._background)

    @property
    def needs_weights(self) -> bool:
        return bool(self._put_off)

    def resume(self) -> None:
        self._has_weights = True
        while self._put_off:
            self._start(self._put_off.pop(0))

    def accept(self, text: str) -> None:
        message = decode(text)
        if isinstance(message, Cancel):
            number = message.number
            self._urgent = [task for task in self._urgent if task[0].number != number]
            self._background = [task for task in self._background if task[0].number != number]
            self._put_off = [ask for ask in self._put_off if ask.number != number]
        elif isinstance(message, Ask):
            self._start(message)

    def work(self, has_time: "Callable[[], bool]") -> "str | None":
        """Give the next job a turn of one step or more, and return what it has to say."""
        queue = self._urgent or self._background
        if not queue:
            return None
        ask, steps = task = queue.pop(0)
        try:
            progress = next(steps)
            while progress is None and has_time():
                progress = next(steps)
        except StopIteration as stop:
            return encode(Answered(ask.number, stop.value))
        except Exception as error:  # One job's fault must not end the others.
            if _is_for_weights(error) and not self._has_weights:
                self._put_off.append(ask)
                return encode(Working())
            return encode(Failed(ask.number, repr(error)))
        queue.insert(len(queue) if queue is self._urgent else 0, task)
        if progress is not None:
            return encode(Progressed(ask.number, progress))
        self._quiet_turns = (self._quiet_turns + 1) % _QUIET_TURNS_A_SIGN
        return None if self._quiet_turns else encode(Working())

    def _start(self, ask: Ask) -> None:
        task = (ask, self._doing(ask.job))
        if ask.is_background:
            self._background.append(task)
        else:
            self._urgent.insert(0, task)

    def _doing(self, job: object) -> "Reporting[object]":
        """A family is imported on first use, so that the others do not wait for it."""
        family = family_of(job)
        if family not in self._families:
            module = __import__("klondike.solver." + family + ".jobs", None, None, ["Jobs"])
            self._families[family] = module.Jobs()
        answer: object = yield from self._families[family].doing(job)
        return answer


def _is_for_weights(error: Exception) -> bool:
    """MicroPython's ImportError names the module only in its message."""
    return isinstance(error, ImportError) and "limited_weights" in str(error)

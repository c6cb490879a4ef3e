"""Holds the table while a link that a feature reads is being checked."""

from ..text.catalogue import say
from .events import Problem
from .modes.dealing import DealingMode
from .results.task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from ..errors import KlondikeError
    from ..formats.work import Work
    from .events import Events
    from .modes.stage import Stage
    from .platform import Clock, Page

    Found = TypeVar("Found")


class Arrivals:
    """The link stays in the address until it is dealt with, so a reload meanwhile loses nothing."""

    def __init__(self, page: "Page", stage: "Stage", events: "Events", clock: "Clock") -> None:
        self._page = page
        self._stage = stage
        self._events = events
        self._task = Task(clock)
        self.page_address = page.address()

    def receive(self, reading: "Work[Found]", then: "Callable[[Found], object]") -> None:
        waiting = DealingMode(self._stage.mode.game)

        def end() -> None:
            self._page.forget_fragment()
            if self._stage.mode is waiting:
                self._stage.give_back()

        def read(found: "Found") -> None:
            try:
                then(found)
            finally:
                end()

        def refuse(error: "KlondikeError") -> None:
            end()
            self._events.emit(Problem(say("{cause} Your own game is as you left it.", cause=error)))

        self._stage.enter(waiting)
        self._task.start(reading, read, failed=refuse)

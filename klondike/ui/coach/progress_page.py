"""Keeps the progress dialog up to date while it is open."""

from .invitations import FOLLOWS_PROGRESS
from .progress_report import ProgressReport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ..platform import Clock
    from ..storage.store import Store
    from .progress_tracker import ProgressTracker

    class ProgressView(Protocol):
        def is_open(self) -> bool: ...
        def show(self, draw: int, report: ProgressReport) -> None: ...


class ProgressPage:
    def __init__(
        self, view: "ProgressView", tracker: "ProgressTracker", store: "Store", clock: "Clock"
    ) -> None:
        self._view = view
        self._tracker = tracker
        self._store = store
        self._clock = clock
        tracker.changed = lambda: self.choose(tracker.draw) if view.is_open() else None

    def open(self, draw: int) -> None:
        self._store.set(FOLLOWS_PROGRESS, "1")
        self._tracker.draw = draw
        self._tracker.catch_up()
        self.choose(draw)

    def choose(self, draw: int) -> None:
        self._tracker.draw = draw
        self._view.show(draw, ProgressReport(self._tracker, self._clock))

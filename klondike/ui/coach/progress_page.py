"""Keeps the progress dialog up to date while it is open."""

from ...protocol.stakes import LEAGUES, league_of
from .invitations import FOLLOWS_PROGRESS
from .progress_report import ProgressReport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...protocol.stakes import League
    from ...rules import Rules
    from ..platform import Clock
    from ..storage.store import Store
    from .progress_tracker import ProgressTracker

    class ProgressView(Protocol):
        def is_open(self) -> bool: ...
        def show(self, report: ProgressReport) -> None: ...


class ProgressPage:
    def __init__(
        self, view: "ProgressView", tracker: "ProgressTracker", store: "Store", clock: "Clock"
    ) -> None:
        self._view = view
        self._tracker = tracker
        self._store = store
        self._clock = clock
        tracker.changed = lambda: self.choose(tracker.league) if view.is_open() else None

    def open(self, rules: "Rules") -> None:
        self._store.set(FOLLOWS_PROGRESS, "1")
        self._tracker.league = league_of(rules)
        self._tracker.catch_up()
        self.choose(self._tracker.league)

    def choose_draw(self, draw: int) -> None:
        """With the same other rules if they have games, or else with any that have."""
        tracker = self._tracker
        old_draw, passes, is_money = tracker.league
        # Vegas usually has as many passes as it draws cards.
        alike = (draw, draw if is_money and passes == old_draw else passes, is_money)
        leagues = [alike] + [league for league in LEAGUES if league[0] == draw]
        self.choose(([league for league in leagues if tracker.has_games(league)] + [alike])[0])

    def choose(self, league: "League") -> None:
        self._tracker.league = league
        self._view.show(ProgressReport(self._tracker, self._clock))

"""Carries the Vegas balance from game to game, if the player has asked for that."""

from ...formats.fresh_starts import BALANCE
from ..events import GameStarted, ResultsChanged, SettingsChanged
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...formats.statistics import Statistics
    from ..events import Events
    from ..platform import Clock
    from ..session import Session
    from ..storage.settings import Settings


class Balance:
    """`carried` is what the other games add to the one on the table. `show` is told it.

    It is None if no balance is carried, and while the sum is not known.
    """

    def __init__(
        self,
        statistics: "Statistics",
        session: "Session",
        settings: "Settings",
        show: "Callable[[int | None], object]",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._statistics = statistics
        self._session = session
        self._settings = settings
        self._show = show
        self._clock = clock
        self._task = Task(clock)
        self.carried: int | None = None
        self.changed: Callable[[], object] = lambda: None
        events.on(GameStarted, lambda _: self._update(is_outdated=True))
        events.on(ResultsChanged, lambda _: self._update(is_outdated=False))
        events.on(SettingsChanged, self._follow_settings)

    def _update(self, *, is_outdated: bool) -> None:
        save = self._session.save
        self._task.stop()
        if self._settings["carry_balance"] and save.game.rules.scoring == "vegas":
            self._task.start(self._statistics.balancing(save.game_id), self._carry)
            if is_outdated and self._task.is_busy:
                self._carry(None)
        else:
            self._carry(None)

    def _carry(self, balance: "int | None") -> None:
        if self._statistics.archive.is_missed:
            balance = None
        if balance != self.carried:
            self.carried = balance
            self._show(balance)
            self.changed()

    def _follow_settings(self, change: SettingsChanged) -> None:
        settings = self._settings
        if "carry_balance" not in change.names:
            return
        # Another tab or an import has done this already.
        if change.is_chosen and settings["carry_balance"]:
            since, clock = self._session.stamp(), self._clock
            # The first time, a balance that came from another device goes on.
            if settings["balance_since"]:
                self._statistics.fresh_starts.begin(BALANCE, since, clock.date_of(clock.now_ms()))
            settings.change({"balance_since": since})
        elif change.is_chosen:
            settings.change({"balance_since": settings["balance_since"] or 1})
        self._update(is_outdated=True)

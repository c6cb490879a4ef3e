"""Asks the browser not to clear the player's results, as some do after a week without a visit."""

from ..events import ResultEntered, ResultsChanged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...formats.statistics import Statistics
    from ..events import Events
    from ..platform import Clock
    from ..storage.store import Store

_KEY = "asked-to-keep"
_DAY_MS = 86_400_000
_LONGEST_WAIT_DAYS = 32


class Safekeeping:
    """Chrome's answer changes once a site is installed or much used, so it is asked again.

    Firefox puts the question to the player, so the waits between grow.
    """

    def __init__(
        self,
        ask: "Callable[[], object]",
        statistics: "Statistics",
        store: "Store",
        events: "Events",
        clock: "Clock",
        *,
        is_installed: bool,
    ) -> None:
        self._ask = ask
        self._statistics = statistics
        self._store = store
        self._clock = clock
        self._is_installed = is_installed
        events.on_any((ResultEntered, ResultsChanged), self._ask_if_due)
        self._ask_if_due()  # A link may have ended a game before this was loaded.

    def installed(self) -> None:
        self._is_installed = True
        self._ask_if_due()

    def _ask_if_due(self) -> None:
        noted = [int(part) for part in (self._store.get(_KEY) or "").split() if part.isdigit()]
        day, wait, was_installed = noted if len(noted) == 3 else (0, 0, 0)
        today = self._clock.now_ms() // _DAY_MS
        is_due = abs(today - day) >= wait or self._is_installed > was_installed
        if is_due and not self._statistics.is_empty():
            wait = min(2 * wait or 1, _LONGEST_WAIT_DAYS)
            if self._store.set(_KEY, f"{today} {wait} {self._is_installed | was_installed}"):
                self._ask()

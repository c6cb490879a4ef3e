"""Files the journal's results in the statistics, and remembers which deals had help."""

from ...formats.statistics import Statistics
from ..events import GameStarted, ResultEntered
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.work import Work
    from ..events import Events
    from ..platform import Clock
    from ..session import Session
    from ..storage.store import Store

_SETTLING_MS = 3000


class Ledger:
    """Two tabs that write one chunk at once lose one's result. So an entry stays in the journal
    until, seconds after it was filed, it is found to be in its chunk still."""

    def __init__(
        self, store: "Store", session: "Session", events: "Events", clock: "Clock"
    ) -> None:
        self.statistics = Statistics(store)
        self._store = store
        self._session = session
        self._filed: set[str] = set()
        self._is_due = False
        self._filing, self._recalling = Task(clock), Task(clock)
        self._timer = clock.timer(self._file)
        events.on(ResultEntered, lambda _: self._file_soon())
        events.on(GameStarted, lambda _: self._recall_help())
        self._file_soon()
        self._recall_help()

    def was_won(self, game_id: str) -> bool:
        return bool(self.won_among([game_id]))

    def won_among(self, game_ids: "list[str]") -> "set[str]":
        return {record.game_id for record in self.statistics.find_all(game_ids) if record.won}

    def _file_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._timer.start(_SETTLING_MS)

    def _file(self) -> None:
        self._filing.start(self._filing_all(), self._look_again)

    def _filing_all(self) -> "Work[bool]":
        """The result is whether the journal has entries that another look could deal with."""
        statistics, noted = self.statistics, self.statistics.noted()
        filed_before, self._filed = self._filed, set()
        for key, record in noted.items():
            is_there = statistics.is_filed(record)
            if is_there and key in filed_before:
                self._store.remove(key)
            elif is_there or statistics.file(record):
                self._filed.add(key)
            yield 0
        return bool(self._filed) or any([key not in noted for key in statistics.noted()])

    def _look_again(self, is_needed: bool) -> None:
        self._is_due = False
        if is_needed:
            self._file_soon()

    def _recall_help(self) -> None:
        """What a hint or the solver once showed about these cards is still known."""
        save = self._session.save
        self._recalling.stop()
        if save.assisted or save.game.won:
            return
        if self.statistics.was_helped(save.game.deal):
            self._session.mark_assisted()
        elif save.game.deal.number is None:
            self._recalling.start(
                self.statistics.finding_help(save.game.deal),
                lambda was_helped: self._session.mark_assisted() if was_helped else None,
            )

"""Files the results in the archive, keeps the shelf short, and notices what other tabs change."""

from ...formats.archive import REVISION
from ...formats.entries import entry_of
from ...formats.fresh_starts import BALANCE, STATISTICS
from ...formats.journal import OPEN, note_for
from ..events import GameLeft, ResultEntered, ResultsChanged
from .examiner import Examined
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.archive import Added
    from ...formats.entries import Batch
    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ..events import Events
    from ..platform import Clock
    from ..storage.settings import Settings
    from ..storage.shelf import Shelf
    from ..storage.store import Store

# The shelf is read at every start and deal, so older games are kept only in the archive.
MOST_ON_THE_SHELF = 30
_AFTER_A_RESULT_MS = 3000  # The next deal, or the win's cascade, comes first.
_WIN_IS_SHOWN_MS = 300_000


class Ledger:
    """Nothing leaves localStorage until the archive has it, so a page may close at any moment."""

    def __init__(
        self,
        statistics: "Statistics",
        shelf: "Shelf",
        store: "Store",
        settings: "Settings",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self.statistics = statistics
        self._shelf = shelf
        self._store = store
        self._settings = settings
        self._events = events
        self._clock = clock
        self._seen: list[object] = []
        self._is_importing = False
        self._opening, self._filing = Task(clock), Task(clock)
        self._timer = clock.timer(self._file)
        self._is_due = False
        events.on_any((ResultEntered, Examined, ResultsChanged, GameLeft), self._file_soon)

    def follow_store(self) -> None:
        """Tell the rest of the page if the results are no longer as it saw them."""
        statistics = self.statistics
        seen = [self._store.get(REVISION), statistics.fresh_starts.all()]
        stored: list[object] = [seen, sorted(statistics.backlog.keys())]
        if stored != self._seen:
            self._seen = stored
            self._opening.start(statistics.opening(), lambda _: self._announce())

    def shelving(self, keys: "list[str]") -> "Work[Batch]":
        """The entries of games on the shelf. One that has not been left is no loss."""
        batch = self.statistics.new_batch()
        for key in keys:
            save = self._shelf.read(key)
            if save and (save.game.length or save.assisted):
                batch.add(entry_of(note_for(save, OPEN, self._settings.carried_since)))
            yield 0
        return batch

    def importing(self, games: "Batch", rest: str) -> "Work[Added | None]":
        """Filing waits meanwhile, as each write would make the import begin again."""
        self._is_importing = True
        try:
            own = yield from self.shelving([key for key, _ in self._shelf.games()])
            return (yield from self.statistics.merging(own, games, rest))
        finally:
            self._is_importing = False

    def _announce(self) -> None:
        """Whatever is played from now on comes after all that is known, by any clock."""
        starts = self.statistics.fresh_starts
        times = [starts.since(STATISTICS), starts.since(BALANCE), self._settings["balance_since"]]
        self._store.pass_time(max(times + [self.statistics.archive.head.latest_ms]))
        self._events.emit(ResultsChanged())

    def _file_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._timer.start(_AFTER_A_RESULT_MS)

    def _file(self) -> None:
        self._is_due = False
        if self._is_importing or self._filing.is_busy:
            self._file_soon()
        else:
            self._filing.start(self.filing(), lambda _: None)

    def filing(self) -> "Work[None]":
        statistics = self.statistics
        yield from statistics.opening()
        unfiled, spare = self._sort_shelf()
        own = yield from self.shelving(unfiled + list(spare))
        is_needed = own.numbers() or not statistics.is_filed()
        if is_needed and not (yield from statistics.merging(own)):
            return
        for key, text in spare.items():
            is_as_filed = self._store.get(key) == text and key not in self._shelf.unreadable
            if is_as_filed and not self._shelf.is_in_play(key):
                self._shelf.remove(key)
        self._store.pass_time(statistics.archive.head.latest_ms)

    def _sort_shelf(self) -> "tuple[list[str], dict[str, str | None]]":
        """The keys of games whose moves the archive lacks, and the texts of those that may go."""
        games = [game for game in self._shelf.games() if not self._shelf.is_in_play(game[0])]
        found = self.statistics.find_all([fields["id"] for _, fields in games])
        records = {record.game_id: record for record in found}
        unfiled, spare = [], {}
        for index, (key, fields) in enumerate(games):
            record = records.get(fields["id"])
            is_behind = record and (record.won or record.played_at_ms > fields["played_at_ms"])
            if record and record.won and record.ended_at_ms == fields["played_at_ms"]:
                # Another tab may be showing this very win, and be about to reload.
                is_behind = abs(self._clock.now_ms() - record.ended_at_ms) > _WIN_IS_SHOWN_MS
            if index >= MOST_ON_THE_SHELF or is_behind:
                spare[key] = self._store.get(key)
            elif fields["format"] < 3 and fields["moves"] and not (record and record.has_moves):
                unfiled.append(key)
        return unfiled, spare

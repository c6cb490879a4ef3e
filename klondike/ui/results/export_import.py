"""Gathers all that a player has stored for a file, and adds a file's contents to it."""

import json

from ...errors import KlondikeError
from ...formats.backup import reading_backup, writing_backup
from ...formats.fresh_starts import checked_starts
from ...formats.progress import read_progress
from ...formats.work import part
from ..storage.settings import checked_settings
from ..storage.shelf import GAME
from ..storage.store import ASIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...formats.statistics import Statistics
    from ...formats.storage import Held
    from ...formats.work import Work
    from ..coach.keeper import ProgressKeeper
    from ..session import Session
    from ..storage.settings import Settings
    from ..storage.shelf import Shelf
    from ..storage.store import Store
    from .ledger import Ledger


class Unreadable:
    """Stored text that no export holds, by its key; and about how many results are among it."""

    def __init__(self, texts: "dict[str, str]", results: int) -> None:
        self.texts = texts
        self.results = results


class Imported:
    def __init__(self, *, has_settings: bool, is_progress_stored: bool) -> None:
        self.results = self.unfinished = 0
        self.has_settings = has_settings
        self.is_progress_stored = is_progress_stored


class ExportImport:
    """An import is one write to the archive: the games, and with them what is for localStorage.

    That is copied over next, or on the next visit, so a closed page leaves all or nothing.
    """

    def __init__(
        self,
        statistics: "Statistics",
        ledger: "Ledger",
        shelf: "Shelf",
        session: "Session",
        settings: "Settings",
        progress: "ProgressKeeper",
        store: "Store",
    ) -> None:
        self._statistics = statistics
        self._ledger = ledger
        self._shelf = shelf
        self._session = session
        self._settings = settings
        self._progress = progress
        self._store = store

    def has_results(self) -> bool:
        return not self._statistics.is_empty()

    def is_unfinished(self) -> bool:
        return bool(self._statistics.imported)

    def exporting(self) -> "Work[list[Held]]":
        """The pieces of the file."""
        self._keep_game_in_play()
        shelved = yield from self._ledger.shelving([key for key, _ in self._shelf.games()])
        members = {
            "settings": self._settings.own_values(),
            "progress": self._progress.exported(),
            "afresh": self._statistics.fresh_starts.all(),
        }
        # Games in other tabs go into the file, so they go into the balance here too.
        yield from part(self._statistics.merging(shelved), 0, 0.1)
        return (yield from part(writing_backup(self._statistics, shelved, members), 0.1, 1))

    def finding_unreadable(self) -> "Work[Unreadable]":
        yield from self._statistics.opening()
        faults = list(self._statistics.backlog.faults)
        # A chunk has a line for each result, after its first. The journal's keys have one result.
        results = sum([max(1, (self._store.get(key) or "").count("\n") - 1) for key in faults])
        readable = {key for key, _ in self._shelf.games()} - set(self._shelf.unreadable)
        keys = [key for key in self._store.keys_under(GAME) if key not in readable]
        keys += faults + self._store.keys_under(ASIDE)
        return Unreadable({key: self._store.get(key) or "" for key in keys}, results)

    def importing(self, pieces: "Iterator[str]", size: int) -> "Work[Imported]":
        """All or nothing: a KlondikeError says why not."""
        games = self._statistics.new_batch()
        members = yield from part(reading_backup(pieces, size, games), 0, 0.6)
        settings, progress = checked_settings(members["settings"]), members.get("progress")
        if progress is not None:
            read_progress(progress)
        starts = checked_starts(members.get("afresh", {}))
        yield from part(self._statistics.opening(), 0.6, 0.6)
        is_used = self.has_results() or any([each["moves"] for _, each in self._shelf.games()])
        rest = json.dumps([{} if is_used else settings, progress, starts])
        self._keep_game_in_play()
        added = yield from part(self._ledger.importing(games, rest), 0.6, 1)
        if added is None:
            raise KlondikeError("The browser's storage is full or blocked.")
        imported = yield from part(self._copying(rest), 1, 1)
        imported.results, imported.unfinished = added.results, added.unfinished
        return imported

    def finishing(self) -> "Work[Imported]":
        return self._copying(self._statistics.imported)

    def _copying(self, rest: str) -> "Work[Imported]":
        """It stays in the archive until localStorage has had room for it."""
        statistics = self._statistics
        settings, progress, starts = json.loads(rest)
        imported = Imported(
            has_settings=bool(settings) and self._settings.adopt(settings),
            is_progress_stored=progress is None or self._progress.merge(read_progress(progress)),
        )
        if statistics.fresh_starts.merge(starts) and imported.is_progress_stored:
            yield from statistics.merging(statistics.new_batch(), imported="")
        yield from self._ledger.filing()  # The file may have outdated games on the shelf.
        self._ledger.follow_store()
        return imported

    def _keep_game_in_play(self) -> None:
        self._session.keep()
        self._session.is_copied = self._session.game.length > 0

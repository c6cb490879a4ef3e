"""Everything that a player has stored: gathered for a file, or added to from one."""

from ...errors import KlondikeError
from ...formats.backup import writing_backup
from ...formats.journal import line_for
from ...formats.progress import read_progress
from ...formats.records import Record, id_in
from ...formats.saves import read_save, write_save
from ...formats.work import ITEMS_A_STEP, part
from ..storage.settings import checked_settings
from ..storage.shelf import GAME
from ..storage.store import ASIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.backup import Backup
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


class Added:
    def __init__(self, results: int, saves: int, *, is_progress_stored: bool) -> None:
        self.results = results
        self.saves = saves
        self.is_progress_stored = is_progress_stored


class Belongings:
    def __init__(
        self,
        ledger: "Ledger",
        shelf: "Shelf",
        session: "Session",
        settings: "Settings",
        progress: "ProgressKeeper",
        store: "Store",
    ) -> None:
        self._ledger = ledger
        self._shelf = shelf
        self._session = session
        self._settings = settings
        self._progress = progress
        self._store = store

    def has_results(self) -> bool:
        return not self._ledger.statistics.is_empty()

    def exporting(self) -> "Work[list[str]]":
        """The pieces of the file."""
        self._session.keep()
        saves, seen = [], set()
        for key, fields in self._shelf.games():
            line = (fields["id"], fields["moves"])
            is_wanted = fields["moves"] and line not in seen and not self._ledger.was_won(line[0])
            # A save that could not be replayed would make the whole file unreadable.
            save = self._shelf.read(key) if is_wanted else None
            seen.add(line)
            if save and save.game.won:
                self._session.enter_result(save)
            elif save:
                saves.append(write_save(save))
            yield 0
        members = {"settings": self._settings.own_values(), "progress": self._progress.exported()}
        return (yield from writing_backup(self._ledger.statistics, saves, members))

    def finding_unreadable(self) -> "Work[Unreadable]":
        faults = yield from self._ledger.statistics.finding_faults()
        # A chunk has a line for each result, after its first. The journal's keys have one result.
        results = sum([max(1, (self._store.get(key) or "").count("\n") - 1) for key in faults])
        readable = {key for key, _ in self._shelf.games()}
        keys = [key for key in self._store.keys_under(GAME) if key not in readable]
        keys += list(faults) + self._store.keys_under(ASIDE)
        return Unreadable({key: self._store.get(key) or "" for key in keys}, results)

    def adding(self, backup: "Backup") -> "Work[Added]":
        """All or nothing: a KlondikeError says why not."""
        settings = checked_settings(backup.members["settings"])
        settings.pop("overruled", None)
        if settings.get("carry_balance") and not settings.get("balance_since"):
            settings["balance_since"] = 1  # It has run from the first game, and is not to restart.
        progress = backup.members.get("progress")
        progress = None if progress is None else read_progress(progress)
        texts, outdated = yield from part(self._choosing_saves(backup), 0, 0.2)
        keys = []
        for text in texts:
            keys.append(self._shelf.add(read_save(text)))
            yield 0.2
        results = None
        if None not in keys:
            results = yield from part(self._ledger.statistics.merging(backup.lines), 0.2, 1)
        if results is None:
            for key in keys:
                if key:
                    self._shelf.remove(key)
            raise KlondikeError("The browser's storage is full or blocked.")
        # A game that was won elsewhere is not to be resumed here, by its link, say.
        shelved = self._shelf.games()
        won = self._ledger.won_among([fields["id"] for _, fields in shelved])
        for key, fields in shelved:
            is_in_play = fields["id"] == self._session.save.game_id
            if key in outdated or (not is_in_play and fields["id"] in won):
                self._shelf.remove(key)
        is_progress_stored = progress is None or self._progress.merge(progress)
        self._settings.change(settings, is_chosen=False)
        return Added(results, len(keys), is_progress_stored=is_progress_stored)

    def _choosing_saves(self, backup: "Backup") -> "Work[tuple[list[str], list[str]]]":
        """The file's games that are unfinished and new, and the keys of those that they outdate."""
        offered = []
        for text in backup.saves:
            save = read_save(text)
            if save.game.won:
                backup.lines.append(line_for(save))
            elif save.game.length and not self._ledger.was_won(save.game_id):
                offered.append((save.game_id, save.game.transcript(), text))
            yield 0
        ids = {game_id for game_id, _, _ in offered}
        for index, line in enumerate(backup.lines):
            if id_in(line) in ids and Record(line).won:
                ids.remove(id_in(line))
            if index % ITEMS_A_STEP == 0:
                yield index / len(backup.lines)
        here = [(fields["id"], fields["moves"], key) for key, fields in self._shelf.games()]
        texts, outdated = [], []
        for game_id, moves, text in offered:
            copies = [(theirs, key) for their_id, theirs, key in here if their_id == game_id]
            if game_id in ids and not any([_goes_on(theirs, moves) for theirs, _ in copies]):
                texts.append(text)
                here.append((game_id, moves, ""))
                if game_id != self._session.save.game_id:
                    outdated += [key for theirs, key in copies if key and _goes_on(moves, theirs)]
        return texts, outdated


def _goes_on(moves: str, earlier: str) -> bool:
    """Whether some moves begin with all of the earlier ones."""
    return (moves + " ").startswith(earlier + " ")

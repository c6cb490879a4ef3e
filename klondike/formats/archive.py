"""Every game that has been filed, in a database whose writes are all or nothing.

The games are spread over chunks by their ids, so that filing one rewrites little. The records are
at hand once the archive is open; the moves are fetched when they are wanted.
"""

from ..errors import KlondikeError
from .entries import CHUNKS, SEPARATOR, chunk_number
from .journal import CARRIED
from .plays import plays_to_keep
from .records import Record, id_in
from .work import awaiting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .entries import Batch
    from .storage import Database, Held, Store
    from .work import Work


HEAD, GAMES, IMPORTED, MOVES = "head", "games:", "imported", "moves:"
WRITTEN, STALE, FAILED = "written", "stale", "failed"
# In localStorage. A change tells other tabs to load the archive again.
REVISION = "statistics-revision"


class Head:
    """`balance` adds up the carried games from `since` on, so that a deal need not."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.revision, self.latest_ms, self.since, self.balance = map(
            int, (text or "0 0 0 0").split()
        )


class Chunk:
    """The lines and plays of one chunk by their games' ids, with whatever is added to them."""

    def __init__(self, lines: str, moves: str = "") -> None:
        self.lines = {id_in(line): line for line in lines.split("\n")[:-1]}
        self.plays: dict[str, str] = {}
        self._replaced: dict[str, str | None] = {}  # The lines as they were before any `add`.
        for line in moves.split("\n")[:-1]:
            game_id, _, self.plays[game_id] = line.partition(SEPARATOR)

    def add(self, entry: str) -> None:
        line, _, plays = entry.partition(SEPARATOR)
        game_id = id_in(line)
        old_line, old_plays = self.lines.get(game_id), self.plays.pop(game_id, "")
        if old_line and (old_line, old_plays) != (line, plays):
            record = Record(line).merged(Record(old_line))
            texts = [text for text in (old_plays + SEPARATOR + plays).split(SEPARATOR) if text]
            kept = plays_to_keep(record, texts) if record.has_moves else []
            line, plays = record.line, SEPARATOR.join([play.text for play in kept])
        if line != old_line:
            self._replaced.setdefault(game_id, old_line)
        self.lines[game_id] = line
        if plays:
            self.plays[game_id] = plays

    def add_from(self, batches: "list[Batch]", number: int) -> "Chunk":
        for batch in batches:
            for entry in batch.entries(number):
                self.add(entry)
        return self

    def balance(self, since: int, *, only_added: bool) -> int:
        """What its games give a Vegas balance, or only how much the additions changed that."""
        if not only_added:
            return sum([worth(line, since) for line in self.lines.values()])
        changes = [(self.lines[game_id], old) for game_id, old in self._replaced.items()]
        return sum([worth(new, since) - worth(old, since) for new, old in changes])

    def latest_added_ms(self) -> int:
        return max([0] + [Record(self.lines[game_id]).played_at_ms for game_id in self._replaced])

    def entry(self, game_id: str) -> str:
        plays = self.plays.get(game_id)
        return self.lines[game_id] + (SEPARATOR + plays if plays else "")


class Added:
    """How many results and unfinished games were new."""

    def __init__(self) -> None:
        self.results = self.unfinished = 0

    def add(self, chunk: Chunk, entries: "list[str]") -> None:
        lines, plays = dict(chunk.lines), dict(chunk.plays)
        for entry in entries:
            chunk.add(entry)
        for game_id in {id_in(entry) for entry in entries}:
            record, old = Record(chunk.lines[game_id]), lines.get(game_id)
            self.results += not record.is_open and (old is None or Record(old).is_open)
            if not record.won:
                self.unfinished += len(_times(chunk.plays, game_id) - _times(plays, game_id))


def _times(plays: "dict[str, str]", game_id: str) -> "set[str]":
    return {play.split(" ", 1)[0] for play in plays.get(game_id, "").split(SEPARATOR) if play}


def worth(line: "str | None", since: int) -> int:
    """What a game adds to a Vegas balance that was begun at `since`."""
    if not line or "v " not in line:
        return 0
    record = Record(line)
    return record.score if record.has(CARRIED) and record.played_at_ms >= since else 0


class Archive:
    """While it cannot be opened it reads as empty, and takes nothing."""

    def __init__(self, database: "Database", store: "Store") -> None:
        self.database = database
        self._store = store
        self.is_open = False
        self._seen: str | None = None

    @property
    def head(self) -> Head:
        return Head(self.database.get(HEAD))

    @property
    def is_missed(self) -> bool:
        """Whether it has been written to, and now cannot be opened."""
        return not self.is_open and self._store.get(REVISION) is not None

    def opening(self) -> "Work[bool]":
        """Load it, unless that has been done since it last changed."""
        revision = self._store.get(REVISION)
        if not self.is_open or revision != self._seen:
            self.is_open = yield from awaiting(self.database.load)
            self._seen = revision
        return self.is_open

    def lines(self, number: int) -> str:
        return self.database.get(GAMES + str(number))

    def line_of(self, game_id: str) -> "str | None":
        lines = lines_holding(self.lines(chunk_number(game_id)), f" {game_id} ")
        lines = [line for line in lines if id_in(line) == game_id]
        return lines[0] if lines else None

    def fetching(self, number: int) -> "Work[Chunk]":
        """A chunk with its plays. A KlondikeError says that those could not be read."""
        moves = ""
        if self.lines(number):
            moves = yield from awaiting(lambda done: self.database.fetch(MOVES + str(number), done))
        if moves is None:
            raise unreadable()
        return Chunk(self.lines(number), moves)

    def merging(
        self, own: "list[Batch]", since: int, offered: "Batch | None", imported: "str | None"
    ) -> "Work[Added | None]":
        """File entries, all or none. The result tells of `offered`, or is None after a failure.

        `imported` goes under IMPORTED in the same write.
        """
        while (yield from self.opening()):
            head, added = self.head, Added()
            try:
                texts = yield from self._staging(head, own, since, offered, added)
            except KlondikeError:
                return None
            if imported is not None:
                texts[IMPORTED] = self.database.hold(imported)
            outcome = yield from self._committing(texts, head)
            if outcome != STALE:
                return added if outcome == WRITTEN else None
            self._seen = ""
        return None

    def _staging(
        self, head: Head, own: "list[Batch]", since: int, offered: "Batch | None", added: Added
    ) -> "Work[dict[str, Held]]":
        hold, texts = self.database.hold, {}
        touched = offered.numbers() if offered else set()
        for batch in own:
            touched |= batch.numbers()
        is_summed = head.since == since
        latest, balance = head.latest_ms, head.balance if is_summed else 0
        for number in sorted(touched) if is_summed else range(CHUNKS):
            yield number / CHUNKS
            if number in touched:
                chunk = yield from self.fetching(number)
            else:
                chunk = Chunk(self.lines(number))
            chunk.add_from(own, number)
            yield number / CHUNKS
            added.add(chunk, offered.entries(number) if offered else [])
            yield number / CHUNKS
            balance += chunk.balance(since, only_added=is_summed)
            latest = max(latest, chunk.latest_added_ms())
            if number in touched:
                plays = [game_id + SEPARATOR + text for game_id, text in chunk.plays.items()]
                texts[GAMES + str(number)] = hold("\n".join(list(chunk.lines.values()) + [""]))
                texts[MOVES + str(number)] = hold("\n".join(plays + [""]))
        texts[HEAD] = hold(f"{head.revision + 1} {latest} {since} {balance}")
        return texts

    def _committing(self, texts: "dict[str, Held]", head: Head) -> "Work[str]":
        outcome: str = yield from awaiting(
            lambda done: self.database.commit(texts, head.text, done)
        )
        if outcome == WRITTEN:
            self._seen = texts[HEAD].valueOf()
            self._store.keep(REVISION, self._seen)
        return outcome


def lines_holding(text: str, words: str) -> "list[str]":
    """Without splitting all of the text."""
    lines, place = [], text.find(words)
    while place >= 0:
        end = text.find("\n", place)
        if end < 0:
            break
        lines.append(text[text.rfind("\n", 0, place) + 1 : end])
        place = text.find(words, end + 1)
    return lines


def unreadable() -> KlondikeError:
    return KlondikeError("The browser could not open your earlier games. Reload, and try again.")

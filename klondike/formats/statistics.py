"""The record of every game played: those in the archive, and those on their way there."""

from heapq import heapify, heappop, heappush

from . import journal
from .archive import IMPORTED, Archive, Chunk, lines_holding, unreadable, worth
from .backlog import Backlog
from .entries import CHUNKS, SEPARATOR, Batch, chunk_number
from .fresh_starts import BALANCE, FreshStarts
from .lines import Lines
from .packing import pack_card
from .plays import Play
from .records import UNFINISHED, Record, id_in
from .work import ITEMS_A_STEP, part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator

    from ..deals import Deal
    from ..game import Game
    from .archive import Added
    from .storage import Database, Store
    from .work import Work


class Statistics:
    """Work waits for the archive to open. What answers at once knows only what is loaded."""

    def __init__(
        self, store: "Store", database: "Database", carried_since: "Callable[[], int | None]"
    ) -> None:
        self._store = store
        self.archive = Archive(database, store)
        self.backlog = Backlog(store, database.hold, carried_since)
        self.fresh_starts = FreshStarts(store)

    def opening(self) -> "Work[list[Batch]]":
        """The result is the backlog. It is read first, as another tab may be filing it."""
        yield from self.backlog.reading()
        batches = self.backlog.batches()
        yield from self.archive.opening()
        return batches

    @property
    def imported(self) -> str:
        """What the last `merging` with an `imported` left, in the same write as its games."""
        return self.archive.database.get(IMPORTED)

    def new_batch(self) -> Batch:
        return Batch(self.archive.database.hold)

    def is_empty(self) -> bool:
        return not self.archive.head.latest_ms and not self.backlog.keys()

    def has_unfinished(self, besides: str) -> bool:
        """Whether the archive has one, other than the game with this id."""
        ending = f" {UNFINISHED}\n"
        texts = [held.valueOf() for held in self.archive.database.holding(ending)[:2]]
        return any(
            [id_in(line) != besides for text in texts for line in lines_holding(text, ending)]
        )

    def find(self, game_id: str) -> "Record | None":
        records = self.find_all([game_id])
        return records[0] if records else None

    def find_all(self, game_ids: "list[str]") -> "list[Record]":
        """The records that there are of these games. Listing keys is slow, so it is done once."""
        found, batches = Chunk(""), self.backlog.batches_of(game_ids)
        for game_id in game_ids:
            entries = [e for batch in batches for e in batch.entries(chunk_number(game_id))]
            for entry in entries + [self.archive.line_of(game_id) or ""]:
                if entry and id_in(entry) == game_id:
                    found.add(entry.partition(SEPARATOR)[0])
        return [Record(line) for line in found.lines.values()]

    def visiting_deal(self, deal: "Deal", visit: "Callable[[Record], object]") -> "Work[None]":
        """Hand over each game of a deal, under any rules, in no order.

        A deal that lacks its number is found only where it lacked it too.
        """
        batches = yield from self.opening()
        cards = "".join([pack_card(card) for card in deal.cards()])
        codes, waiting = (str(deal.number), cards), set()
        for batch in batches:
            for number in batch.numbers():
                ids = [id_in(e) for e in batch.entries(number) if e.split(" ", 4)[3] in codes]
                for record in self.find_all(ids) if ids else ():
                    waiting.add(record.game_id)
                    visit(record)
                yield 0
        # A small number is also many a game's score, but there the rules do not come before it.
        for words in [f"{scoring} {deal.number} " for scoring in "swtvn"] + [f" {cards} "]:
            for held in self.archive.database.holding(words):
                for line in lines_holding(held.valueOf(), words):
                    if line.split(" ", 4)[3] in codes and id_in(line) not in waiting:
                        visit(Record(line))
                yield 0

    def finding_help(self, deal: "Deal") -> "Work[bool]":
        """For cards that came without their number: each assisted game is dealt."""
        helped = Lines()
        yield from self.visiting(
            lambda line: helped.append(line) if Record(line).assisted else None, with_open=True
        )
        for line in helped:
            if Record(line).deal == deal:
                return True
            yield 1
        return False

    def fetching_plays(self, game_id: str) -> "Work[list[Play]]":
        """Latest first. There are none for a game whose moves an earlier release dropped."""
        batches, number = (yield from self.opening()), chunk_number(game_id)
        chunk = (yield from self.archive.fetching(number)).add_from(batches, number)
        return [Play(text) for text in chunk.plays.get(game_id, "").split(SEPARATOR) if text]

    def fetching_game(self, record: Record) -> "Work[Game | None]":
        """As it was won or last left. A KlondikeError says why its moves cannot be had."""
        plays = yield from self.fetching_plays(record.game_id)
        return plays[0].save(record).game if plays else None

    def file(self, record: Record) -> bool:
        """Add to what is known of a game. False means that the store refused it."""
        return self._store.set(*journal.keyed(record.game_id, record.line))

    def is_filed(self) -> bool:
        """Whether `merging` would have nothing to do, as of the last `opening`."""
        head = self.archive.head
        is_summed = not head.revision or head.since == self.fresh_starts.since(BALANCE)
        return is_summed and not self.backlog.receipts()

    def merging(
        self, own: Batch, offered: "Batch | None" = None, imported: "str | None" = None
    ) -> "Work[Added | None]":
        """File the backlog and these, as `Archive.merging` does."""
        yield from self.backlog.reading()
        batches, receipts = self.backlog.batches() + [own], self.backlog.receipts()
        since = self.fresh_starts.since(BALANCE)
        added = yield from self.archive.merging(batches, since, offered, imported)
        if added:
            self.backlog.clear(receipts)
        return added

    def balancing(self, without: str = "") -> "Work[int]":
        """The Vegas balance. `without` is the id of the game on the table."""
        batches = yield from self.opening()
        head, since = self.archive.head, self.fresh_starts.since(BALANCE)
        is_summed = head.since == since or head.latest_ms < since
        balance = head.balance if head.since == since else 0
        waiting = {number for batch in batches for number in batch.numbers()}
        for number in waiting if is_summed else range(CHUNKS):
            chunk = Chunk(self.archive.lines(number)).add_from(batches, number)
            balance += chunk.balance(since, only_added=is_summed)
            yield number / CHUNKS
        if self.archive.head.text != head.text:  # Some were filed meanwhile.
            return (yield from self.balancing(without))
        record = self.find(without)
        return balance - worth(record.line if record else None, since)

    def visiting(
        self,
        visit: "Callable[[str], object]",
        rules_codes: "Container[str] | None" = None,
        *,
        with_open: bool = False,
    ) -> "Work[None]":
        """Hand over the line of each result, oldest first; or of each under some rules."""
        batches = yield from part(self.opening(), 0, 0)
        waiting = {number for batch in batches for number in batch.numbers()}
        runs = []
        for number in range(CHUNKS):
            text = self.archive.lines(number)
            if number in waiting:
                lines = list(Chunk(text).add_from(batches, number).lines.values())
            else:
                lines = text.split("\n")[:-1]
            if lines:
                wanted = [line for line in lines if _is_wanted(line, rules_codes, with_open)]
                runs.append(Lines(_in_order(wanted)))
                yield 0.3 * number / CHUNKS
        count = sum([len(run) for run in runs])
        for index, line in enumerate(_interleaved(runs)):
            if index % ITEMS_A_STEP == 0:
                yield 0.3 + 0.7 * index / count
            visit(line)

    def gathering(self, more: Batch, take: "Callable[[list[str]], object]") -> "Work[None]":
        """Hand over every entry, a chunk at a time. A KlondikeError says that some are missing."""
        batches = (yield from part(self.opening(), 0, 0)) + [more]
        if self.archive.is_missed:
            raise unreadable()
        for number in range(CHUNKS):
            chunk = (yield from self.archive.fetching(number)).add_from(batches, number)
            if chunk.lines:
                take([chunk.entry(game_id) for game_id in chunk.lines])
                yield number / CHUNKS


def _is_wanted(line: str, rules_codes: "Container[str] | None", with_open: bool) -> bool:
    _, _, rules, _, rest = line.split(" ", 4)
    is_counted = with_open or not rest.startswith(journal.OPEN)
    return is_counted and (rules_codes is None or rules in rules_codes)


def _in_order(lines: "list[str]") -> "Iterator[str]":
    # MicroPython's sort takes quadratic time on lines that are nearly in order already.
    heapify(lines)
    while lines:
        yield heappop(lines)


def _interleaved(runs: "list[Lines]") -> "Iterator[str]":
    """What `heapq.merge` gives, which MicroPython lacks. No two lines are the same."""
    heads: list[tuple[str, Iterator[str]]] = []

    def advance(rest: "Iterator[str]") -> None:
        for line in rest:
            heappush(heads, (line, rest))
            return

    for run in runs:
        advance(iter(run))
    while heads:
        line, rest = heappop(heads)
        yield line
        advance(rest)

"""The record of every game played: the results in the journal, and those filed in the chunks.

Nothing is cached, so tabs that share a store agree. docs/formats.md describes the format.
"""

from heapq import heapify, heappop, heappush

from ..errors import BadInputError
from . import chunks, journal
from .chunks import CHUNKS, Chunk, chunk_number, merged_lines, version_of
from .lines import Lines
from .packing import pack_card
from .records import Record, id_in, read_record, rules_code_in
from .work import ITEMS_A_STEP, part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator

    from ..deals import Deal
    from .chunks import Store
    from .work import Work


class Statistics:
    """Damaged or newer data is left as it is and passed over; `finding_faults` reports it."""

    def __init__(self, store: "Store") -> None:
        self._store = store

    def is_empty(self) -> bool:
        keys_under = self._store.keys_under
        return not keys_under(chunks.KEY_PREFIX) and not keys_under(journal.KEY_PREFIX)

    def find(self, game_id: str) -> "Record | None":
        records = self.find_all([game_id])
        return records[0] if records else None

    def find_all(self, game_ids: "list[str]") -> "list[Record]":
        """The records that there are of these games. Listing keys is slow, so it is done once."""
        keys = self._store.keys_under(chunks.KEY_PREFIX)
        opened: dict[int, Chunk] = {}
        lines = []
        for game_id in game_ids:
            number = chunk_number(game_id)
            if number not in opened:
                opened[number] = Chunk(self._store, number, keys)
            lines += opened[number].lines_of(game_id)
        lines += [record.line for record in self._journal(game_ids)[0].values()]
        return [Record(line) for line in merged_lines(lines)]

    def was_helped(self, deal: "Deal") -> bool:
        """Whether a game of this deal was assisted, under any rules."""
        codes = [f" {deal.number} ", " " + "".join([pack_card(c) for c in deal.cards()]) + " "]
        for prefix in (journal.KEY_PREFIX, chunks.KEY_PREFIX):
            for key in self._store.keys_under(prefix):
                text = self._store.get(key) or ""
                for code in codes:
                    if code in text and (code + "wa " in text or code + "la " in text):
                        return True
        return False

    def finding_help(self, deal: "Deal") -> "Work[bool]":
        """As `was_helped`, for cards that came without their number: each record is dealt."""
        helped = Lines()
        yield from self.visiting(
            lambda line: helped.append(line) if Record(line).assisted else None
        )
        for line in helped:
            if Record(line).deal == deal:
                return True
            yield 1
        return False

    def noted(self) -> "dict[str, Record]":
        """The journal's results, by their keys."""
        return self._journal()[0]

    def is_filed(self, record: Record) -> bool:
        """Whether the chunks hold all that a record says."""
        lines = self._chunk(chunk_number(record.game_id)).lines_of(record.game_id)
        return merged_lines(lines + [record.line]) == merged_lines(lines)

    def file(self, record: Record) -> bool:
        """Count a game, once however often it is filed. False means that the store refused it."""
        chunk = self._chunk(chunk_number(record.game_id))
        return chunk.write(chunk.text_with([record.line]))

    def merging(self, lines: Lines) -> "Work[int | None]":
        """File many games. The result is how many were new, or None if the store refused them.

        Nothing is written until the last step, so it is all or nothing, even if it is dropped.
        """
        noted = yield from self._noted_groups()
        groups = yield from part(_grouping(lines), 0, 0.4)
        staged: dict[int, tuple[Chunk, str]] = {}
        new_games = 0
        for number in range(CHUNKS):
            if groups[number]:
                chunk = self._chunk(number)
                staged[number] = chunk, chunk.text_with(list(groups[number]))
                yield 0.4 + 0.6 * number / CHUNKS
                known = {id_in(line) for line in chunk.lines([]) + list(noted[number])}
                yield 0.4 + 0.6 * number / CHUNKS
                new_games += len({id_in(line) for line in groups[number]} - known)
                yield 0.4 + 0.6 * number / CHUNKS
        written: list[Chunk] = []
        for number, (chunk, text) in staged.items():
            if not chunk.is_current():
                chunk = self._chunk(number)
                text = chunk.text_with(list(groups[number]))
            if not chunk.write(text):
                for earlier in reversed(written):
                    earlier.restore()
                return None
            written.append(chunk)
        return new_games

    def visiting(
        self, visit: "Callable[[str], object]", rules_codes: "Container[str] | None" = None
    ) -> "Work[None]":
        """Hand over the line of each game, oldest first; or of each under some rules."""
        groups = yield from self._noted_groups()
        keys = self._store.keys_under(chunks.KEY_PREFIX)
        runs = []
        for number in range(CHUNKS):
            lines = Chunk(self._store, number, keys).lines(list(groups[number]))
            yield 0.3 * number / CHUNKS
            if rules_codes is not None:
                lines = [line for line in lines if rules_code_in(line) in rules_codes]
            runs.append(Lines(_in_order(lines)))
            yield 0.3 * number / CHUNKS
        count = sum([len(run) for run in runs])
        for index, line in enumerate(_interleaved(runs)):
            if index % ITEMS_A_STEP == 0:
                yield 0.3 + 0.7 * index / count
            visit(line)

    def finding_faults(self) -> "Work[dict[str, BadInputError]]":
        """For each key that cannot be read, why; a NewerFormatError if a later release wrote it."""
        faults, keys = self._journal()[1], self._store.keys_under(chunks.KEY_PREFIX)
        for number in range(CHUNKS):
            faults.update(Chunk(self._store, number, keys).faults)
            yield number / CHUNKS
        return faults

    def _noted_groups(self) -> "Work[list[Lines]]":
        return part(_grouping(Lines([record.line for record in self.noted().values()])), 0, 0)

    def _chunk(self, number: int) -> Chunk:
        return Chunk(self._store, number, self._store.keys_under(chunks.KEY_PREFIX))

    def _journal(
        self, game_ids: "Container[str] | None" = None
    ) -> "tuple[dict[str, Record], dict[str, BadInputError]]":
        records, faults = {}, {}
        for key in self._store.keys_under(journal.KEY_PREFIX):
            is_wanted = game_ids is None or journal.id_in_key(key) in game_ids
            text = self._store.get(key) if is_wanted else None
            try:
                if text is not None:
                    version_of(text)
                    records[key] = read_record(text.partition(" ")[2])
            except BadInputError as error:
                faults[key] = error
        return records, faults


def _grouping(lines: Lines) -> "Work[list[Lines]]":
    groups = [Lines() for _ in range(CHUNKS)]
    for index, line in enumerate(lines):
        if index % ITEMS_A_STEP == 0:
            yield index / len(lines)
        groups[chunk_number(id_in(line))].append(line)
    return groups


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

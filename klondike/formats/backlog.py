"""The results in localStorage that have yet to be filed in the archive.

They are the journal's notes, and the chunks in which earlier releases kept their statistics. A tab
of such a release may write more at any time. Text that cannot be read is left where it is.
"""

from ..errors import BadInputError
from . import journal
from .entries import Batch, entry_of
from .packing import DIGITS, checksum
from .records import read_record, upgraded
from .saves import NewerFormatError
from .work import ITEMS_A_STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .storage import Held, Store
    from .work import Work

OLD_CHUNKS = "statistics."


class Backlog:
    """`carried_since` gives the time from which this device's Vegas games go into the balance."""

    def __init__(
        self,
        store: "Store",
        hold: "Callable[[str], Held]",
        carried_since: "Callable[[], int | None]",
    ) -> None:
        self._store = store
        self._hold = hold
        self._carried_since = carried_since
        self._notes: dict[str, str] = {}  # A note's key stands for its text.
        self._chunks: dict[str, tuple[str, Batch]] = {}  # With the checksum of the text.
        self.faults: dict[str, BadInputError] = {}

    def keys(self) -> "list[str]":
        starts = (journal.KEY_PREFIX, OLD_CHUNKS)
        return [key for key in self._store.keys_under("") for s in starts if key.startswith(s)]

    def reading(self) -> "Work[None]":
        """Catch up with what is stored."""
        keys = set(self.keys())
        for known in (self._notes, self._chunks, self.faults):
            for key in [key for key in known if key not in keys]:
                del known[key]
        for key in keys:
            if key.startswith(OLD_CHUNKS):
                yield from self._reading_chunk(key)
            elif key not in self._notes:
                self._note(key)
                yield 0

    def batches(self) -> "list[Batch]":
        """All that has been read."""
        notes = Batch(self._hold)
        for entry in self._notes.values():
            notes.add(entry)
        return [notes] + [batch for _, batch in self._chunks.values()]

    def batches_of(self, game_ids: "list[str]") -> "list[Batch]":
        """As `batches`, but with just these games' notes, however new those are."""
        notes = Batch(self._hold)
        for key in self._store.keys_under(journal.KEY_PREFIX):
            entry = self._note(key) if key.split(":")[1] in game_ids else None
            if entry:
                notes.add(entry)
        return [notes] + [batch for _, batch in self._chunks.values()]

    def receipts(self) -> "dict[str, str]":
        """What `clear` needs, once `batches` have been filed."""
        receipts = {key: signed for key, (signed, _) in self._chunks.items()}
        receipts.update(dict.fromkeys(self._notes, ""))
        return receipts

    def clear(self, receipts: "dict[str, str]") -> None:
        for key, signed in receipts.items():
            if not signed or signed == checksum(self._store.get(key) or ""):
                self._store.remove(key)
            self._notes.pop(key, None)
            self._chunks.pop(key, None)

    def _note(self, key: str) -> "str | None":
        text = None if key in self._notes else self._store.get(key)
        try:
            if text is not None:
                self._notes[key] = self._entry(key, text)
        except BadInputError as error:
            self.faults[key] = error
        return self._notes.get(key)

    def _entry(self, key: str, text: str) -> str:
        version, note = _version_of(text), text.partition(" ")[2]
        if version == journal.FORMAT and not key.endswith(":" + checksum(note)):
            raise _damaged()
        return entry_of(note) if "{" in note else read_record(note, self._carried_since()).line

    def _reading_chunk(self, key: str) -> "Work[None]":
        text = self._store.get(key)
        signed = checksum(text or "")
        if text is None or self._chunks.get(key, ("",))[0] == signed:
            return
        batch, since = Batch(self._hold), self._carried_since()
        try:
            for index, line in enumerate(_lines_of(text)):
                batch.add(upgraded(line, since))
                if index % ITEMS_A_STEP == 0:
                    yield 0
        except (BadInputError, ValueError) as error:
            self.faults[key] = error if isinstance(error, BadInputError) else _damaged()
        else:
            self._chunks[key] = signed, batch


def _version_of(text: str) -> int:
    digits = text[:4].split(" ")[0]
    if not 0 < len(digits) <= 3 or digits.strip(DIGITS) or digits[0] == "0":
        raise _damaged()
    if int(digits) > journal.FORMAT:
        raise NewerFormatError("It was written by a newer version of the game.")
    return int(digits)


def _lines_of(chunk: str) -> "list[str]":
    version = _version_of(chunk)
    # The checksum follows the version. In version 1 it also covers the rest of its own line.
    checked = chunk[11:]
    if chunk[2:10] != checksum(checked) or not checked.endswith("\n"):
        raise _damaged()
    return checked.split("\n")[version == 1 : -1]


def _damaged() -> BadInputError:
    return BadInputError("Some statistics are damaged.")

"""An entry is all that is kept of one game: its record's line, then "|" before each play."""

from binascii import crc32

from ..deals import Deal
from ..errors import BadInputError, quoted
from ..rules import Rules
from .journal import CARRIED, LOST, WON
from .packing import pack_deal, pack_rules
from .plays import Play, play_text
from .records import (
    CHOSEN,
    FINISHED,
    GRADE_LETTERS,
    LARGEST_NUMBER,
    LOST_UNAIDED,
    NONE,
    PEEKED,
    TIME_DIGITS,
    UNFINISHED,
    UNWATCHED,
    Record,
    id_in,
    marks_field,
    read_record,
)
from .saves import read_save_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .storage import Held

CHUNKS = 256
SEPARATOR = "|"
_LONGEST_ON_THE_HEAP = 8_000


def entry_of(note: str) -> str:
    """Of a note that `journal.note_for` made."""
    outcome, score, carried, text = note.split(" ", 3)
    save = read_save_fields(text)
    rules = Rules.from_options(save["rules"])
    deal = Deal.from_cards(save["cards"].split(), int(save["deal"]) if save["deal"] else None)
    played_at = min(save["played_at_ms"], 10**TIME_DIGITS - 1)
    marks = (
        CARRIED * (carried == CARRIED and rules.scoring == "vegas")
        + LOST_UNAIDED * (save["gave_up"] or (outcome == LOST and not save["assisted"]))
        + CHOSEN * bool(save["difficulty"])
        + {True: PEEKED, False: "", None: UNWATCHED}[save["peeked"]]
    )
    fields = (
        f"{played_at:0{TIME_DIGITS}d}",
        save["id"],
        pack_rules(rules),
        pack_deal(deal),
        outcome + "a" * save["assisted"],
        min(save["elapsed_ms"] // 1000, LARGEST_NUMBER),
        save["cursor"],
        score,
        save["daily"] or NONE,
        0,
        GRADE_LETTERS.get(save["difficulty"], NONE),
        "y" if outcome == WON or save["difficulty"] or save["daily"] else "?",
        save["began_at_ms"],
        save["began_on"] or NONE,
        marks_field(marks),
        save["returns"],
        (FINISHED if outcome == WON else UNFINISHED) if save["moves"] else NONE,
    )
    line = " ".join([str(field) for field in fields])
    return line + SEPARATOR + play_text(played_at, save) if save["moves"] else line


def read_entry(entry: object, carried_since: "int | None") -> "tuple[Record, list[Play]]":
    """Check an entry that may be damaged, or be a line of an earlier version."""
    parts = entry.split(SEPARATOR) if isinstance(entry, str) else []
    record = read_record(parts[0] if parts else entry, carried_since)
    if record.has_moves != (len(parts) > 1):
        raise BadInputError("{text} is not the record of a game.", text=quoted(entry))
    return record, [Play(text) for text in parts[1:]]


def entry_from(record: Record, plays: "list[Play]") -> str:
    return SEPARATOR.join([record.line] + [play.text for play in plays])


def chunk_number(game_id: str) -> int:
    return crc32(game_id.encode()) % CHUNKS


class Batch:
    """Entries sorted into their chunks. Most of a large one is held outside the interpreter."""

    def __init__(self, hold: "Callable[[str], Held]") -> None:
        self._hold = hold
        self._held: dict[int, list[Held]] = {}
        self._texts: dict[int, str] = {}

    def add(self, entry: str) -> None:
        number = chunk_number(id_in(entry))
        text = self._texts.get(number, "") + entry + "\n"
        if len(text) > _LONGEST_ON_THE_HEAP:
            self._held.setdefault(number, []).append(self._hold(text))
            text = ""
        self._texts[number] = text

    def numbers(self) -> "set[int]":
        return set(self._texts)

    def entries(self, number: int) -> "list[str]":
        texts = [held.valueOf() for held in self._held.get(number, ())]
        texts.append(self._texts.get(number, ""))
        return [entry for text in texts for entry in text.split("\n")[:-1]]

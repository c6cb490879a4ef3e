"""The export file: games, settings and progress. docs/formats.md describes the format."""

import json

from ..errors import BadInputError, mark
from .entries import entry_from, entry_of, read_entry
from .journal import OPEN, note_for
from .jsontext import is_whole
from .lines import Lines
from .longjson import TooMuchError, reading_json
from .records import read_record
from .saves import NewerFormatError, read_save
from .work import ITEMS_A_STEP, part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .entries import Batch
    from .statistics import Statistics
    from .storage import Held
    from .work import Work

FORMAT = 3
LARGEST_BACKUP = 200_000_000  # Bytes: over 300,000 games.

_FIELDS = (("games", list), ("settings", dict))
# To replay a game takes a hundred times as long as to check its form.
_MOST_REPLAYED = 100


def writing_backup(
    statistics: "Statistics", more: "Batch", members: "dict[str, Any]"
) -> "Work[list[Held]]":
    """The file's text in pieces, from the games, `more` games, and its other members."""
    hold = statistics.archive.database.hold
    named = [f' "{name}": {json.dumps(members[name])},\n' for name in sorted(members)]
    head = [hold(text) for text in [f'{{"format": {FORMAT},\n'] + named + [' "games": [']]
    games: list[Held] = []

    def add(entries: "list[str]") -> None:
        # An entry needs no escaping.
        games.append(hold((',\n  "' if games else '\n  "') + '",\n  "'.join(entries) + '"'))

    yield from statistics.gathering(more, add)
    return head + games + [hold("\n ]}\n")]


def check_size(size: int) -> None:
    """Refuse a file by its bytes, before it is read."""
    if size > LARGEST_BACKUP:
        raise BadInputError(
            "The file is larger than the limit of {limit} MB.", limit=LARGEST_BACKUP // 10**6
        )


def reading_backup(pieces: "Iterator[str]", size: int, games: "Batch") -> "Work[dict[str, Any]]":
    """Check a whole file, and put its games in the batch. The result is its other members.

    BadInputError, or its NewerFormatError, says what is wrong with it.
    """
    members: dict[str, Any] = {}
    reader = _GameReader(games)
    takers: dict[str, Callable[[Any], None]] = {"games": reader.take, "saves": reader.take_save}
    try:
        yield from part(reading_json(_of_an_export(pieces), size, takers, members), 0, 0.9)
    except BadInputError as error:
        if "format" in members:
            _check_version(members["format"])
        is_foreign = "format" not in members and reader.is_first_refused
        if is_foreign or isinstance(error, TooMuchError):
            raise _not_an_export() from None
        raise
    _check_version(members.pop("format", None))
    for name, kind in _FIELDS:
        if not isinstance(members.get(name), kind):
            raise BadInputError('The field "{name}" is missing or wrong.', name=name)
    yield from part(reader.finishing(carried_since(members["settings"])), 0.9, 1)
    return members


def carried_since(settings: "dict[str, Any]") -> "int | None":
    """From when Vegas games go into the balance under these settings, if they do."""
    since = settings.get("balance_since", 0)
    return since if settings.get("carry_balance") is True and type(since) is int else None


class _GameReader:
    """Games of earlier versions wait for the settings, which say if they were in a balance."""

    def __init__(self, games: "Batch") -> None:
        self._games = games
        self._old_lines = Lines()
        self._old_saves: list[str] = []
        self._results = self._replayed = 0
        self.is_first_refused = False

    def take(self, entry: object) -> None:
        self._results += 1
        try:
            record, plays = read_entry(entry, None)
            if plays and self._replayed < _MOST_REPLAYED:
                self._replayed += 1
                if [play for play in plays if play.save(record).game.won != record.won]:
                    raise BadInputError("Its moves do not lead to its result.")
        except BadInputError as error:
            self.is_first_refused = self._results == 1
            sentence = mark("Result {number} cannot be read. {cause}")
            raise _refusal(sentence, self._results, error) from None
        if not str(entry).startswith(record.line) and record.rules_code.endswith("v"):
            self._old_lines.append(str(entry))
        else:
            self._games.add(entry_from(record, plays))

    def take_save(self, entry: object) -> None:
        self._old_saves.append(entry if isinstance(entry, str) else json.dumps(entry))
        try:
            read_save(self._old_saves[-1])
        except BadInputError as error:
            sentence = mark("Saved game {number} cannot be read. {cause}")
            raise _refusal(sentence, len(self._old_saves), error) from None

    def finishing(self, since: "int | None") -> "Work[None]":
        for index, line in enumerate(self._old_lines):
            self._games.add(read_record(line, since).line)
            if index % ITEMS_A_STEP == 0:
                yield index / len(self._old_lines)
        for text in self._old_saves:
            self._games.add(entry_of(note_for(read_save(text), OPEN, since)))
            yield 1


def _refusal(sentence: str, number: int, cause: BadInputError) -> BadInputError:
    kind = NewerFormatError if isinstance(cause, NewerFormatError) else BadInputError
    return kind(sentence, number=number, cause=cause)


def _check_version(version: "Any") -> None:
    if not is_whole(version, 1, 10**9):
        raise BadInputError('The field "{name}" is missing or wrong.', name="format")
    if version > FORMAT:
        raise NewerFormatError("It was written by a newer version of the game.")


def _of_an_export(pieces: "Iterator[str]") -> "Iterator[str]":
    """The same pieces, unless the first shows that to read them would be a waste of time."""
    first = next(pieces, "")
    if "\0" in first and "{" in first[:4]:
        raise BadInputError("The file is not UTF-8 text.")
    names = ("format", "games", "settings", "saves", "progress")
    if first.lstrip(" \t\r\n")[:1] != "{" or not any([f'"{name}"' in first for name in names]):
        raise _not_an_export()
    yield first
    yield from pieces


def _not_an_export() -> BadInputError:
    return BadInputError("The file is not an export from this game.")

"""A SOURCE on the command line: a deal number, a range of them, a link, a file, or stdin."""

import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from ..deals import parse_deal_number
from ..errors import BadInputError, KlondikeError, quoted
from ..formats.imports import read_entries
from ..formats.imports.addresses import addresses_in
from ..formats.imports.entry import NUMBER, Entry
from ..formats.imports.lines import on_line, without_line
from ..formats.imports.numbers import is_number
from ..rules import Rules

DealId = int | str

SOURCE_HELP = (
    "a deal number, a range such as 1-100, a link, a file of deals, or - for standard input"
)
LARGEST_FILE = 50_000_000  # Bytes: room for the most deals that a file may hold, as JSON Lines.

_NUMBERS = re.compile(r"\s*([0-9]{1,20})(?:\s*[-–]\s*([0-9]+))?\s*")
_UNREADABLE = "\ufffd"  # What a byte of an older encoding becomes.
_NOT_UTF_8 = "It is not UTF-8 text: save it as UTF-8."


class Sources:
    """Pairs of an id and an entry, in input order. A number is dealt only as it is reached."""

    def __init__(self, parts: list[range | list[Entry]]) -> None:
        self._parts = parts
        # len() refuses a range as long as the deal numbers allow.
        self.count = sum(
            part.stop - part.start if isinstance(part, range) else len(part) for part in parts
        )

    def __iter__(self) -> Iterator[tuple[DealId, Entry]]:
        for part in self._parts:
            for each in part:
                entry = each if isinstance(each, Entry) else Entry(NUMBER, each)
                assert entry.name is not None
                yield entry.name, entry


def read_sources(sources: list[str], rules: Rules) -> Sources:
    """Check every source now, so that bad input stops a command before it prints anything."""
    if sources.count("-") > 1:
        raise BadInputError("Standard input (-) can be read only once.")
    return Sources([_read_source(source, rules) for source in sources])


def _read_source(source: str, rules: Rules) -> range | list[Entry]:
    if match := _NUMBERS.fullmatch(source):
        first, last = parse_deal_number(match[1]), parse_deal_number(match[2] or match[1])
        if last < first:
            raise BadInputError(f"The range {first}-{last} runs backwards: write {last}-{first}.")
        return range(first, last + 1)
    is_deal = is_number(source) or addresses_in(source) or source.lstrip().startswith("{")
    if is_deal and not os.path.exists(source):
        try:
            return _entries_in(source, source.strip(), rules)
        except BadInputError as error:
            raise BadInputError(f"{quoted(source)}: {without_line(error)}") from None
    try:
        return _entries_in(_read_text(source), source.strip(), rules)
    except BadInputError as error:
        raise BadInputError(f"{'standard input' if source == '-' else source}: {error}") from None


def _entries_in(text: str, source: str, rules: Rules) -> list[Entry]:
    """Each is checked and has a name."""
    try:
        entries = read_entries(text)
    except BadInputError as error:
        raise (BadInputError(f"{error} {_NOT_UTF_8}") if _UNREADABLE in text else error) from None
    for entry in entries:
        if entry.name is None:
            entry.name = source if len(entries) == 1 else f"{source}:{entry.line}"
        elif isinstance(entry.name, str) and _UNREADABLE in entry.name:
            raise on_line(entry.line, BadInputError(_NOT_UTF_8))
        try:
            if entry.played:
                entry.played = entry.game(rules).moves
            elif entry.options:
                entry.rules(rules)
        except KlondikeError as error:
            raise on_line(entry.line, error) from None
    return entries


def _read_text(source: str) -> str:
    if source == "-":
        data = sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""
    else:
        try:
            with Path(source).open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except FileNotFoundError:
            raise BadInputError(f"There is no such file. A source is {SOURCE_HELP}.") from None
    if len(data) > LARGEST_FILE:
        raise BadInputError(f"It is larger than the limit of {LARGEST_FILE // 10**6} MB.")
    # Cards are ASCII, so they can still be read under a title in an older encoding.
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        raise BadInputError("It is not a text file.")
    return text

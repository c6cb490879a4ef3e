"""Reads JSON that comes in pieces, in steps, with jsontext's rules and errors.

MicroPython cannot allocate one object that is larger than its whole heap was, and a heap that
has grown never shrinks. So a long text is never held whole.
"""

from ..errors import BadInputError, mark
from .jsontext import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .work import Work

    Taker = Callable[[Any], None]

_AHEAD = 4_000  # Bytes that are at hand before each token, and that one step reads.
_LONGEST_STRING = 1_100_000  # A save fits.
_DEEPEST = 6
_MOST_VALUES = 2_000


class TooMuchError(BadInputError):
    """More values, or deeper ones, than are worth the time that reading them takes."""


def reading_json(
    pieces: "Iterator[str]", size: int, takers: "dict[str, Taker]", members: "dict[str, Any]"
) -> "Work[None]":
    """Read an object into `members`. `size` is about its length, for the share done.

    The items of a member that is a list go to its taker, if it has one, and not into it.
    """
    reader = _PieceReader(pieces, size, takers)
    yield from reader.reading(0, members=members)
    if reader.peek():
        raise reader.error(mark("The JSON has more text after the end on line {line}."))


class _PieceReader(Reader):
    def __init__(self, pieces: "Iterator[str]", size: int, takers: "dict[str, Taker]") -> None:
        super().__init__(b"", 1)
        self._pieces = pieces
        self._size = size
        self._takers = takers
        self._dropped = self._untaken = 0

    def reading(
        self, depth: int, taker: "Taker | None" = None, members: "dict[str, Any] | None" = None
    ) -> "Work[Any]":
        """What `value` gives."""
        self._untaken += 1
        if depth > _DEEPEST or self._untaken > _MOST_VALUES:
            raise TooMuchError("The file is not an export from this game.")
        if self.take(b"["):
            items: list[Any] = []
            is_first = True
            while self.has_more(b"]", is_first):
                yield self._share()
                is_first, untaken = False, self._untaken
                strings = self._plain_strings() if taker else []
                for item in strings or [(yield from self.reading(depth + 1))]:
                    (taker or items.append)(item)
                    yield self._share()
                if taker:
                    self._untaken = untaken
            return items
        if self.take(b"{"):
            members = {} if members is None else members
            while self.has_more(b"}", not members):
                yield self._share()
                name = self.name(members)
                members[name] = yield from self.reading(
                    depth + 1, None if depth else self._takers.get(name)
                )
            return members
        return self.value(depth)

    def peek(self) -> bytes:
        while True:
            while len(self.data) - self.place < _AHEAD and self._fetch():
                pass
            ahead = self.data[self.place : self.place + 1]
            if not ahead or ahead not in b" \t\r\n":
                return ahead
            ahead = self.data[self.place : self.place + _AHEAD]
            self.place += len(ahead) - len(ahead.lstrip(b" \t\r\n"))

    def string(self) -> str:
        while True:
            start = self.place
            try:
                return super().string()
            except BadInputError:
                self.place = start
                if len(self.data) - start > _LONGEST_STRING or not self._fetch():
                    raise

    def _plain_strings(self) -> "list[str]":
        """The next few items of a list, as far as they are strings with no escape.

        An export is nearly all such strings, and to read them one by one is many times slower.
        It is for the taker to refuse any other control character.
        """
        parts = self.data[self.place : self.place + _AHEAD].split(b'"')
        strings, gap = [], b""
        for index in range(1, len(parts) - 1, 2):
            before, string = parts[index - 1], parts[index]
            if before.strip(b" \t\r\n") != gap or b"\\" in string or b"\n" in string:
                break
            strings.append(string.decode())
            self.place += len(before) + len(string) + 2
            gap = b","
        return strings

    def _fetch(self) -> bool:
        """Drop what has been read and add a piece, unless there is none."""
        for piece in self._pieces:
            self.first_line += self.data[: self.place].count(b"\n")
            self._dropped += self.place
            self.data, self.place = self.data[self.place :] + piece.encode(), 0
            return True
        return False

    def _share(self) -> float:
        return min(1, (self._dropped + self.place) / self._size)

"""Many lines of text in few objects, as MicroPython slows down with each one that is alive."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_LINES_A_BATCH = 25


class Lines:
    def __init__(self, lines: "Iterable[str]" = ()) -> None:
        self._batches: list[str] = []
        self._latest: list[str] = []
        for line in lines:
            self.append(line)

    def append(self, line: str) -> None:
        self._latest.append(line)
        if len(self._latest) == _LINES_A_BATCH:
            self._batches.append("\n".join(self._latest))
            self._latest = []

    def __len__(self) -> int:
        return _LINES_A_BATCH * len(self._batches) + len(self._latest)

    def page(self, number: int, size: int) -> "list[str]":
        """Page 0 has the last `size` lines, page 1 those before them, and so on."""
        end = max(0, len(self) - number * size)
        first = max(0, end - size) // _LINES_A_BATCH
        batches = self._batches[first : end // _LINES_A_BATCH + 1]
        lines = [line for batch in batches for line in batch.split("\n")] + self._latest
        return lines[: end - first * _LINES_A_BATCH][-size:]

    def __iter__(self) -> "Iterator[str]":
        for batch in self._batches:
            yield from batch.split("\n")
        yield from self._latest

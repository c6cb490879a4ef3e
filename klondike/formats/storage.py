"""What the statistics need of the browser. Only for types: the page and the tests supply these."""

from collections.abc import Callable
from typing import Protocol


class Store(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...
    def keep(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> object: ...
    def keys_under(self, prefix: str) -> list[str]: ...


class Held(Protocol):
    """Text that is kept outside the interpreter, whose memory never shrinks."""

    def valueOf(self) -> str: ...  # noqa: N802  JavaScript's name.


class Database(Protocol):
    """Texts under keys. Those before `archive.MOVES` are loaded; a missing one is empty."""

    def hold(self, text: str) -> Held: ...
    def load(self, done: Callable[[bool], object]) -> None: ...
    def get(self, key: str) -> str: ...

    def holding(self, words: str) -> list[Held]:
        """The loaded texts with these letters, digits and white space in them."""

    def fetch(self, key: str, done: Callable[[str | None], object]) -> None:
        """`done` is given None after a failure."""

    def commit(self, texts: dict[str, Held], head: str, done: Callable[[str], object]) -> None:
        """Write all or nothing, if the head is still `head`. `done` is told how that went."""

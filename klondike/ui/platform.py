"""What controllers need of the world. Only for types: web/platform/ and the tests supply these."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol


class Timer(Protocol):
    """Calls one function after a delay. Starting it again replaces the call that was due."""

    def start(self, delay_ms: int) -> None: ...
    def stop(self) -> None: ...


class Clock(Protocol):
    def now_ms(self) -> int: ...

    def date_of(self, time_ms: int) -> str:
        """The local date, as YYYY-MM-DD."""

    def timer(self, action: Callable[[], object]) -> Timer:
        """A timer lasts as long as the page, so make each one once."""


class Area(Protocol):
    """localStorage or sessionStorage."""

    is_full: bool  # Whether the last write that failed did so for want of room.

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Page(Protocol):
    """The window that the game is in."""

    parameters: list[tuple[str, str]]
    owners_parameters: list[tuple[str, str]]  # The defaults that the site was built with.
    site_suffix: str  # Parts this site's storage from that of others under its origin.
    frame_suffix: str  # Parts a frame's sessionStorage from that of others on its page.
    is_framed: bool
    is_reloaded: bool
    previewed_deal: int  # The number of the fresh deal that the preview shows, or 0.

    def area(self, *, for_tab: bool) -> Area: ...

    def random_number(self) -> int:
        """A number of up to nine digits: short enough to read out as a deal number."""

    def dress(self, look: dict[str, Any]) -> None: ...

    def remove_preview(self, play: Callable[[str], object]) -> None:
        """`play` is given each press or command that was made on it, as JSON."""

    def fingerprint(self, save: str) -> str:
        """By which the next visit's preview knows a save's text."""

    def claim(self, game_id: str) -> None:
        """Let other tabs know which game this one has."""

    def is_claimed(self, game_id: str) -> bool:
        """Whether another tab had this game when the page was opened."""

    def address(self) -> str:
        """The page's own, without parameters or fragment."""

    def fragment(self) -> str: ...
    def forget_fragment(self) -> None: ...
    def forget_parameters(self, names: Sequence[str]) -> None: ...
    def reload(self) -> None: ...

"""Hands the player a file."""

import js

from ..platform.browser import Timer, attempt, document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_addresses: "list[str]" = []
_READ_BY_THEN_MS = 60_000


def _release() -> None:
    while _addresses:
        js.URL.revokeObjectURL(_addresses.pop())


_release_timer = Timer(_release)


def download(name: str, pieces: "Sequence[object]") -> None:
    parts = js.Array.new()
    for piece in pieces:
        parts.push(piece)
    blob = js.Blob.new(parts, js.JSON.parse('{"type": "application/json"}'))
    link = document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    attempt(link, "click")
    _addresses.append(link.href)
    _release_timer.start(_READ_BY_THEN_MS)

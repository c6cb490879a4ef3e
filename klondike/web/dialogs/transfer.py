"""Draws Export and Import, and carries their files."""

import asyncio

import js

from ..platform.browser import attempt, by_id, listen, report_fault, set_text
from .charts import show_share
from .files import download

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from ...ui.results.transfer import Loaded, Transfer

_PIECE_BYTES = 32_000
_LARGEST_SIZE = 2**30  # A larger number would wrap on its way from JavaScript.


class TransferBar:
    def connect(self, transfer: "Transfer") -> None:
        chooser = by_id("import-file")

        def chosen(_: object) -> None:
            file = chooser.files.item(0)
            chooser.value = ""  # Or choosing the same file again would not count as a change.
            if file:
                transfer.import_file(
                    file.slice(0, _LARGEST_SIZE).size,
                    lambda loaded: asyncio.create_task(_load(file, loaded)),
                )

        listen(by_id("export"), "click", lambda _: transfer.export())
        listen(by_id("import"), "click", lambda _: attempt(chooser, "click"))
        listen(by_id("download-unreadable"), "click", lambda _: transfer.download_unreadable())
        listen(chooser, "change", chosen)

    def show_transfer(self, text: str, share: "float | None") -> None:
        set_text(by_id("transfer-result"), text)
        show_share(by_id("transferring"), share)

    def offer_unreadable(self, is_offered: bool) -> None:
        by_id("download-unreadable").hidden = not is_offered

    def warn_of_clearing(self, text: str) -> None:
        set_text(by_id("clearing"), text)

    def download(self, name: str, pieces: "Sequence[object]") -> None:
        download(name, pieces)


async def _load(file: "Any", loaded: "Loaded") -> None:
    try:
        pieces = _pieces(await file.arrayBuffer())
    except Exception:
        pieces = None
    try:
        loaded(pieces)
    except Exception as error:
        report_fault(error)


def _pieces(buffer: "Any") -> "Iterator[str]":
    data, decoder = js.Uint8Array.new(buffer), js.TextDecoder.new()
    more_follows = js.JSON.parse('{"stream": true}')
    for start in range(0, data.length, _PIECE_BYTES):
        yield decoder.decode(data.subarray(start, start + _PIECE_BYTES), more_follows)

"""Draws Continue on another device: the game's link, the record as a file, and how to install."""

import js

from ...text.catalogue import say
from ..platform.browser import by_id, listen, set_text
from ..platform.installer import is_apple_handheld
from ..platform.persistence import is_installed
from ..platform.share_sheet import can_share, file_to_share, share
from .charts import show_share
from .files import download
from .link_box import LinkBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


class OtherDeviceDialog:
    def __init__(self, *, is_framed: bool) -> None:
        self._box = LinkBox("continue")
        is_apple = is_apple_handheld()
        by_id("install").hidden = is_framed or is_installed()
        by_id("install-iphone").hidden, by_id("install-elsewhere").hidden = not is_apple, is_apple

    def fill(self, link: str, note: str, *, is_to_install: bool) -> None:
        by_id("continue-game").hidden = by_id("install").open = is_to_install
        self._box.show("" if is_to_install else link, note, with_code=True)


class RecordSender:
    """A view for Transfer that hands its file to the share sheet, or else saves it."""

    def __init__(self) -> None:
        self._ready: Any = None
        self._file: tuple[str, Sequence[object]] = ("", ())

    def connect(self, export: "Callable[[], object]") -> None:
        def pressed(_: object) -> None:
            ready, self._ready = self._ready, None
            if ready:
                share(ready, lambda: download(*self._file))
            else:
                export()

        listen(by_id("send-record"), "click", pressed)

    def forget(self) -> None:
        self._ready, self._file = None, ("", ())

    def show_transfer(self, text: str, share: "float | None") -> None:
        set_text(by_id("record-result"), text)
        show_share(by_id("record-progress"), share)

    def offer_unreadable(self, is_offered: bool) -> None:
        """Statistics offers it."""

    def warn_of_clearing(self, text: str) -> None:
        """Statistics warns of it."""

    def download(self, name: str, pieces: "Sequence[object]") -> None:
        parts = js.Array.new()
        for piece in pieces:
            parts.push(piece)
        # Chrome's share sheet refuses JSON, and takes plain text.
        kind = js.JSON.parse('{"type": "text/plain"}')
        data = file_to_share(js.File.new(parts, name.replace(".json", ".txt"), kind))

        def too_late() -> None:
            """The sheet opens only just after a press, and a long record outlasts that."""
            self._ready, self._file = data, (name, pieces)
            self.show_transfer(say("The file is ready. Press again to send it."), None)

        if can_share(data):
            share(data, too_late)
        else:
            download(name, pieces)

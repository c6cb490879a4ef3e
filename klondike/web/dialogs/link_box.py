"""A link, and the three ways to pass it on: the share sheet, copying and a QR code."""

from ...text.catalogue import say
from ..platform.browser import by_id, listen, set_text
from ..platform.clipboard import copy
from ..platform.qr import LONGEST_TEXT, QrCanvas
from ..platform.share_sheet import can_share, link_to_share, share


class LinkBox:
    """Its elements' ids are `name` with -link, -note, -qr, and the buttons' -send, -copy, -scan."""

    def __init__(self, name: str) -> None:
        self._field, self._note, self._canvas, self._send, self._copy, self._scan = [
            by_id(f"{name}-{part}") for part in ("link", "note", "qr", "send", "copy", "scan")
        ]
        self._link = ""
        self._is_code_wanted = False
        self._code = QrCanvas(self._canvas, self._drawn)
        listen(self._copy, "click", lambda _: copy(self._field, self._copied))
        listen(self._send, "click", lambda _: share(link_to_share(self._link), self._not_sent))
        listen(self._scan, "click", lambda _: self._want_code(not self._is_code_wanted))

    def show(self, link: str, note: str, *, with_code: bool = False) -> None:
        """Without a link, the note says why."""
        self._link = self._field.value = link
        self._field.parentElement.hidden = self._copy.hidden = self._scan.hidden = not link
        self._send.hidden = not (link and can_share(link_to_share(link)))
        self._copy.className = "primary" if self._send.hidden else "quiet"
        set_text(self._note, note)
        self._want_code(with_code and bool(link))

    def _want_code(self, is_wanted: bool) -> None:
        if is_wanted and len(self._link) > LONGEST_TEXT:
            set_text(self._note, say("This link is too long for a QR code."))
            is_wanted = False
        self._is_code_wanted, self._canvas.hidden = is_wanted, True
        self._scan.setAttribute("aria-pressed", "true" if is_wanted else "false")
        if is_wanted:
            self._code.draw(self._link)

    def _drawn(self, is_drawn: bool) -> None:
        if not is_drawn:
            self._want_code(False)
            text = say(
                "Part of the game could not be loaded. You can play on; check your connection."
            )
            set_text(self._note, text)
        elif self._is_code_wanted:
            self._canvas.hidden = False
            self._code.fit()
            self._canvas.scrollIntoView(False)

    def _copied(self, is_copied: bool) -> None:
        refused = say("This browser will not copy it for you: it is selected.")
        set_text(self._note, say("Link copied.") if is_copied else refused)

    def _not_sent(self) -> None:
        copy(self._field, self._copied)

"""Full screen, which an iPhone lacks and a frame's host may withhold."""

from ...text.catalogue import say
from .browser import callback, document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.notices import Notices


def can_fill_screen() -> bool:
    return bool(getattr(document, "fullscreenEnabled", False))


def fills_screen() -> bool:
    return bool(getattr(document, "fullscreenElement", None))


class FullScreen:
    def __init__(self, notices: "Notices") -> None:
        self._on_refusal = callback(
            lambda _: notices.show(say("The browser did not allow full screen."))
        )

    def toggle(self) -> None:
        page = document.documentElement
        change = document.exitFullscreen() if fills_screen() else page.requestFullscreen()
        change.catch(self._on_refusal)

"""Installing the game, and the files that the system opens an installed one for."""

import js

from .browser import attempt, callback, listen
from .persistence import is_installed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def is_apple_handheld() -> bool:
    """An iPad calls itself a Macintosh, but no Macintosh has a touch screen."""
    agent = str(js.navigator.userAgent)
    is_tablet = "iPad" in agent or ("Macintosh" in agent and js.navigator.maxTouchPoints > 1)
    return "iPhone" in agent or is_tablet


def on_opened_file(opened: "Callable[[Any], object]") -> None:
    """`opened` is given the handle of a file that the system has opened the game for."""

    def launched(launch: "Any") -> None:
        for index in range(launch.files.length):
            opened(launch.files.at(index))

    attempt(js.Reflect.get(js.window, "launchQueue"), "setConsumer", callback(launched))


class BrowserInstaller:
    def __init__(self) -> None:
        self.is_installed = is_installed()
        self._prompt: Any = None
        listen(js.window, "beforeinstallprompt", self._hold)
        listen(js.window, "appinstalled", lambda _: setattr(self, "is_installed", True))

    @property
    def can_ask(self) -> bool:
        return self._prompt is not None

    @property
    def is_by_hand(self) -> bool:
        # Chrome may have made its offer before this was loaded to hear it. Its menu has one too.
        workers = attempt(js.Reflect, "get", js.navigator, "serviceWorker").value
        works_offline = attempt(js.Reflect, "get", workers, "controller").value
        has_entry = js.Reflect.has(js.window, "onbeforeinstallprompt")
        return is_apple_handheld() or bool(works_offline and has_entry)

    def ask(self) -> None:
        prompt, self._prompt = self._prompt, None
        attempt(prompt, "prompt")

    def _hold(self, event: "Any") -> None:
        event.preventDefault()  # Or the browser shows a banner of its own, in mid-game.
        self._prompt = event

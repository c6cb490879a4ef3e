"""Fetches what the first move does not need, once the game is playable."""

import asyncio
import os

import js
from pyscript import config

from .browser import attempt, by_id, host, report_fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .app import App

_MARKUP = "static/dialogs.html"
_STYLES = "static/dialogs.css"


class Later:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._waiting: list[tuple[Callable[[], object], Callable[[], object] | None]] = []
        self.is_loaded = False
        self._is_loading = False

    def then(
        self, action: "Callable[[], object]", otherwise: "Callable[[], object] | None" = None
    ) -> None:
        """Run an action when the rest has loaded, trying again if it failed to before."""
        if self.is_loaded:
            action()
        else:
            self._waiting.append((action, otherwise))
            self.load()

    def load(self) -> None:
        if not self._is_loading:
            self._is_loading = True
            self._task = asyncio.create_task(self._load())

    async def _load(self) -> None:
        try:
            await self._fetch()
        except Exception:
            self._give_up()
            return
        try:
            from .extras import Extras

            await Extras(self._app).start()
            self.is_loaded = True
            while self._waiting:
                self._waiting.pop(0)[0]()
        except Exception as error:
            report_fault(error)

    async def _fetch(self) -> None:
        paths = list(config["klondike"]["later"])
        texts = await attempt(host, "fetchAll", _STYLES, _MARKUP, *paths).value
        for index, path in enumerate(paths):
            _write_file(module_path(path), texts[index + 1])
        by_id("dialogs").innerHTML = texts[0]
        self._app.notices.dismiss("later")

    def _give_up(self) -> None:
        self._is_loading = False
        js.console.warn("Klondike: the menus and the solver did not load.")
        self._app.notices.show(
            "The menus and hints could not be loaded. You can play on; check your connection.",
            [("Try again", self.load)],
            key="later",
        )
        waiting, self._waiting = self._waiting, []
        for _, otherwise in waiting:
            if otherwise:
                otherwise()


def module_path(address: str) -> str:
    """The built site ships Python as .txt, because some hosts run or refuse .py files."""
    return address.replace(".txt", ".py")


def _write_file(path: str, text: str) -> None:
    folders = path.split("/")[:-1]
    for depth in range(len(folders)):
        try:
            os.mkdir("/".join(folders[: depth + 1]))
        except OSError:
            pass  # It is there already.
    with open(path, "w") as file:
        file.write(text)

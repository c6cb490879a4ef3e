"""Registers the service worker (static/sw.js), and offers the player its updates."""

import asyncio

import js

from .browser import attempt, callback, document, is_framed, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .app import App

_NOTICE = "offline"
_READY = "Ready to play offline."
_OFFER = "A new version is ready. Your game will be kept."
_UPDATING = "Updating. The page will reload in a moment."
_OTHER_WINDOWS = "Close this game's other tabs and windows first, then update."
_UNSAVED = "This game cannot be saved, so the update will wait for your next visit."


def start(app: "App") -> None:
    # Plain HTTP has no service workers, and in a sandboxed frame even asking throws.
    workers = attempt(js.Reflect, "get", js.navigator, "serviceWorker").value
    if workers:
        _Offline(app, workers).look_for_update()


class _Offline:
    def __init__(self, app: "App", workers: "Any") -> None:
        self._app = app
        self._workers = workers
        self._registration: Any = None
        self._offered: Any = None
        self._is_first_version = False
        self._wants_update = False
        self._on_progress = callback(lambda _: self._follow_registration())
        listen(workers, "controllerchange", self._on_taken_over)
        listen(workers, "message", self._on_refusal)
        # An installed game may stay open for weeks, and a first download may have been cut off.
        listen(document, "visibilitychange", lambda _: self.look_for_update())
        listen(js.window, "online", lambda _: self.look_for_update())

    def look_for_update(self) -> None:
        if not document.hidden or not self._registration:
            self._task = asyncio.create_task(self._register())

    async def _register(self) -> None:
        try:
            registration = await attempt(self._workers, "register", "sw.js").value
            if not registration:
                return  # A content blocker has replaced the method.
            self._registration = registration
            self._is_first_version = not registration.active
            registration.onupdatefound = self._on_progress
            self._follow_registration()
            if registration.active:
                await attempt(registration, "update").value
        except Exception:
            pass  # No network, or storage is blocked. The game plays on as it is.

    def _follow_registration(self) -> None:
        registration = self._registration
        if registration.installing:
            registration.installing.onstatechange = self._on_progress
        # A first version also waits, but only for an instant.
        if registration.waiting and registration.active and registration.waiting != self._offered:
            self._offered = registration.waiting
            self._tell(_OFFER, can_update=True)

    def _update(self) -> None:
        self._app.session.keep()
        if not self._app.session.is_saved:
            self._tell(_UNSAVED)
        elif self._registration.waiting:
            self._app.notices.show(_UPDATING, key=_NOTICE, stays=True)
            self._wants_update = True
            attempt(self._registration.active, "postMessage", "hand-over")
        else:
            js.location.reload()

    def _on_refusal(self, event: "Any") -> None:
        if event.data == "other-windows":
            self._wants_update = False
            self._tell(_OTHER_WINDOWS, can_update=True)

    def _on_taken_over(self, _: object) -> None:
        if self._wants_update:
            js.location.reload()
        elif self._is_first_version:
            self._is_first_version = False
            self._tell(_READY)

    def _tell(self, text: str, can_update: bool = False) -> None:
        # A frame stays quiet: it cannot promise that the page around it works offline.
        if not is_framed():
            actions = [("Update", self._update)] if can_update else []
            self._app.notices.show(text, actions, key=_NOTICE)

"""Starts the game: connects the first controllers to the page."""

import js

from ...text.catalogue import say
from ...text.language import use_language
from ...ui.core import Core
from ...ui.events import Problem
from ...ui.handover import EARLY_KEYS
from ...ui.parts import LATER
from ..panels.notices import NoticeArea
from ..panels.status import StatusBar
from ..platform import browser
from ..platform.browser import callback, document, host, listen
from ..platform.language import BrowserLanguage
from ..platform.page import BrowserClock, BrowserPage
from ..table.pointer import Pointer
from ..table.renderer import Renderer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def start(add_bundle: "Callable[[bytes], None]") -> None:
    def run(has_language: bool) -> None:
        try:
            _App(add_bundle, has_language)
        except Exception as error:
            browser.report_fault(error)
            host.failToStart()

    # Without its styles the table has no layout, and boot.js has said so.
    if host.isStyled:
        host.start(callback(run))


class _App:
    def __init__(self, add_bundle: "Callable[[bytes], None]", has_language: bool) -> None:
        use_language(BrowserLanguage())
        self._add_bundle = add_bundle
        self._on_part = callback(self._connect_part)
        self._later: Any = None
        self._renderer, self._status_bar, notice_area = Renderer(), StatusBar(), NoticeArea()
        self._core = core = Core(
            BrowserPage(),
            BrowserClock(),
            self._fetch,
            self._renderer,
            self._status_bar,
            notice_area,
        )
        browser.fault_listeners.append(self._tell_of_fault)
        notice_area.on_press(core.notices.press)
        Pointer(self._renderer, core.table)
        core.open()
        if not has_language:
            text = say("Your language could not be loaded, so the game is in English for now.")
            core.events.emit(Problem(text))
        listen(document, "click", self._on_click)
        listen(document, "keydown", self._on_early_key)
        listen(
            document, "visibilitychange", lambda _: core.status.follow_visibility(document.hidden)
        )
        listen(js.window, "pagehide", lambda _: core.session.tick(force_save=True))
        listen(js.window, "storage", lambda _: core.follow_other_tabs())
        core.status.follow_visibility(document.hidden)
        core.parts.need(LATER, lambda _: None)

    def _fetch(self, name: str) -> None:
        host.fetchPart(name, self._on_part)

    def _connect_part(self, name: str, modules: "str | None" = None) -> None:
        """boot.js has put the part's markup and styles on the page, unless it failed to come."""
        is_connected = False
        try:
            if modules:
                self._add_bundle(bytes.fromhex(modules))
                if name == LATER:
                    later = _imported("later")
                    self._later = later.Later(self._core, self._renderer, self._status_bar)
                    self._core.commands.add(EARLY_KEYS, host.preview.typeKeys)
                else:
                    _imported("features." + name).connect(self._core, self._later)
                is_connected = True
        finally:
            self._core.parts.arrived(name, is_connected)

    def _on_click(self, event: "Any") -> None:
        button = event.target.closest("[data-command]")
        if button and button.getAttribute("aria-disabled") != "true":
            self._core.commands.run(button.getAttribute("data-command"))

    def _on_early_key(self, event: "Any") -> None:
        if event.key == "Escape":
            self._core.table.let_go()
        if self._later is None:
            self._core.parts.need(
                LATER, lambda is_here: is_here and self._later.keyboard.on_key(event)
            )

    def _tell_of_fault(self) -> None:
        text = say("Something went wrong. Your game is kept: reload the page if it misbehaves.")
        self._core.events.emit(Problem(text))


def _imported(name: str) -> "Any":
    """By name, so that the build does not take the module for part of the start."""
    return __import__("klondike.web.app." + name, None, None, ["connect"])

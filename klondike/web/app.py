"""Wires the session to the page: start-up, commands, the clock and the address."""

import json

import js

from ..game import Game
from ..ui.address import GAME_PARAMETERS, Address
from ..ui.session import Session
from ..ui.settings import Settings
from ..ui.shelf import Shelf
from . import browser
from .browser import Timer, attempt, document, host, listen
from .later import Later
from .notices import Notices
from .pointer import Pointer
from .status import Status
from .storage import BrowserStore
from .table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..deals import Deal
    from ..rules import Rules

_FAULT = "Something went wrong. Your game is kept: reload the page if it misbehaves."
_OPENED_AT = "opened-at"


class App:
    """`listeners` get the events of Session and Table, and `error` (message) and `settings`."""

    def __init__(self) -> None:
        self.address = Address([(pair[0], pair[1]) for pair in json.loads(host.parameters)])
        self.store = BrowserStore("localStorage", self.address.name)
        self._tab_store = BrowserStore("sessionStorage", self.address.name)
        self.settings = Settings(self.store)
        shelf = Shelf(self.store, self._tab_store, lambda: f"{browser.random_number():x}")
        self.session = Session(shelf, self.settings, browser.now_ms, browser.random_number)
        self.listeners = self.session.listeners
        self.notices = Notices()
        self.dress()
        self.table = Table(self.session)
        self.status = Status(self.session, self.table)
        self.later = Later(self)
        self.on_key: Callable[[Any], None] | None = None
        self.commands: dict[str, Callable[[], object]] = {
            "undo": lambda: self._if_own_game(self.session.undo),
            "redo": lambda: self._if_own_game(self.session.redo),
            "finish": lambda: self._if_own_game(self.session.finish),
            "pause": lambda: self.resume() if self.session.paused else self.pause(),
            "resume": self.resume,
            "restart": self.session.restart,
        }
        self._clock_timer = Timer(self._tick)

    def start(self) -> None:
        Pointer(self.table)
        self.listeners.append(self._on_event)
        browser.fault_listeners.append(lambda: self.complain(_FAULT))
        self.session.open(self._address_to_open())
        listen(document, "click", self._on_click)
        listen(document, "keydown", self._on_key)
        listen(document, "visibilitychange", lambda _: self._follow_visibility())
        listen(js.window, "pagehide", lambda _: self.session.tick(force_save=True))
        listen(js.window, "storage", lambda _: self._keep_own_copy())
        self._follow_visibility()
        for problem in self.address.problems + [self.settings.problem or ""]:
            if problem:
                self.complain(problem)
        self.report_shelf_problems()
        self.later.load()

    def command(self, name: str) -> None:
        """Do what a button or key names. Most commands arrive with the later files."""
        if name in self.commands:
            self.commands[name]()
        else:
            otherwise = self.new_game if name == "new-game" else None
            self.later.then(lambda: self.commands[name](), otherwise)

    def new_game(self, deal: "Deal | int | None" = None, rules: "Rules | None" = None) -> None:
        """Deal at once: by default a random deal, under the rules now in play."""
        game = Game(deal or browser.random_number(), rules or self.session.game.rules)
        self.session.begin(self.session.new_save(game))

    def pause(self) -> None:
        if not self.table.preview:
            self.session.set_paused(True)

    def resume(self) -> None:
        self.session.set_paused(False)

    def complain(self, message: str) -> None:
        self.notices.show(message, stays=True)
        self.session.emit("error", message=message)

    def report_shelf_problems(self) -> None:
        while self.session.shelf.problems:
            self.complain(self.session.shelf.problems.pop(0))

    def change_settings(self, changes: "dict[str, Any]") -> None:
        if "theme" in changes:
            self.address.look = {}  # The player's choice outranks the address's.
        self.settings.change(changes)
        self.dress()
        self.table.fit()
        self.session.emit("settings")

    def dress(self) -> None:
        look = dict(self.settings.values)
        look.update(self.address.look)
        host.dress(json.dumps(look))

    def _address_to_open(self) -> Address:
        """A frame cannot change its address, so on a reload it goes on with whatever it had."""
        if browser.is_framed():
            if self._tab_store.get(_OPENED_AT) == host.parameters:
                return Address([])
            self._tab_store.set(_OPENED_AT, host.parameters)
        return self.address

    def _on_event(self, event: str, detail: "dict[str, Any]") -> None:
        if event == "game":
            self.table.preview = None
            self.table.show_game(dealt=detail["dealt"])
        elif event == "move":
            self.table.show_moves(detail["start"])
            self.notices.dismiss("left")
            if not self.table.is_settled:
                self.status.update()
        elif event == "history":
            self.table.show_moves()
        elif event == "status":
            if self.session.paused:
                self.table.gestures.cancel()
            self.status.update()
        elif event == "settled":
            self.status.update()
        elif event == "left":
            self._after_leaving(detail)
        elif event == "unsaved":
            is_full = self.store.last_error == "QuotaExceededError"
            cause = "storage is full" if is_full else "storage is blocked"
            self.complain(f"This game cannot be saved: the browser's {cause}. You can still play.")

    def _after_leaving(self, detail: "dict[str, Any]") -> None:
        save, session = detail["save"], self.session
        self.notices.dismiss("left")
        if save.game.length and not save.game.won:
            # The save is held here too, so that it comes back even when storage is blocked.
            bring_back = ("Bring it back", lambda: session.begin(save, detail["key"]))
            self.notices.show("Your last game was put aside.", [bring_back], key="left")
        if not browser.is_framed():
            # Or a reload would go back to the game that the address names.
            url = js.URL.new(js.location.href)
            for parameter in GAME_PARAMETERS:
                url.searchParams.delete(parameter)
            attempt(js.history, "replaceState", None, "", url.href)

    def _if_own_game(self, action: "Callable[[], None]") -> None:
        if not self.table.preview and not self.session.paused:
            action()

    def _on_click(self, event: "Any") -> None:
        button = event.target.closest("[data-command]")
        if button and button.getAttribute("aria-disabled") != "true":
            self.command(button.getAttribute("data-command"))

    def _on_key(self, event: "Any") -> None:
        if event.key == "Escape":
            self.table.gestures.cancel()
        self.later.then(lambda: self.on_key and self.on_key(event))

    def _tick(self) -> None:
        self.session.tick()
        self.status.update_clock()
        self._clock_timer.start(max(200, 1010 - self.session.save.elapsed_ms % 1000))

    def _follow_visibility(self) -> None:
        self.session.hold_clock("hidden", document.hidden)
        if document.hidden:
            self._clock_timer.stop()
            self.table.gestures.cancel()
        else:
            self._tick()

    def _keep_own_copy(self) -> None:
        if self.session.shelf.was_taken():
            self.session.keep()

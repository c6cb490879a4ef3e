"""Builds and connects the controllers that the first move needs. Only web/app/ may import it."""

import json

from ..game import Game
from ..text.catalogue import say
from .address import Address
from .commands import Commands
from .events import Events, GameStarted, Played, Problem, SettingsChanged
from .handover import Handover
from .modes.stage import Stage
from .notices import Notices
from .parts import Parts
from .session import Session
from .status import Status
from .storage.settings import Settings
from .storage.shelf import Shelf
from .storage.store import Store
from .table.table import Table
from .visit import Visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .notices import NoticesView
    from .platform import Clock, Page
    from .status import StatusView
    from .table.table import TableView

_OPENED_AT = "opened-at"


class Core:
    def __init__(
        self,
        page: "Page",
        clock: "Clock",
        fetch_part: "Callable[[str], object]",
        table_view: "TableView",
        status_view: "StatusView",
        notices_view: "NoticesView",
    ) -> None:
        self.page = page
        self.clock = clock
        self.events = events = Events()
        self.problems: list[str] = []  # For a host page, whose part of the game comes later.
        events.on(Problem, lambda problem: self.problems.append(problem.message))
        self.address = address = Address(page.parameters)
        self._owners = owners = Address(page.owners_parameters)
        name = (address.name or owners.name) + page.site_suffix
        self.store = store = Store(page.area(for_tab=False), name)
        self._tab_store = Store(page.area(for_tab=True), name + page.frame_suffix)
        self.settings = settings = Settings(
            store, events, owners.choices(is_owners=True), address.choices(is_owners=page.is_framed)
        )
        address.check_timed(settings.rules(address.rules).scoring)
        page.dress(settings.values)
        self.shelf = Shelf(store, self._tab_store, events, lambda: f"{page.random_number():x}")
        self.session = session = Session(self.shelf, store, settings, events, clock, page)
        self.table = table = Table(table_view, settings, events, clock)
        self.stage = stage = Stage(session, table, events)
        self.status = Status(status_view, session, stage, table, events, clock)
        self.notices = notices = Notices(notices_view, clock)
        self.parts = Parts(fetch_part, notices)
        self.commands = commands = Commands(self.parts, notices, clock)
        self.visit = Visit(page, session, stage, commands, notices, events)
        events.on(Problem, lambda problem: notices.show(problem.message, stays=True))
        events.on(SettingsChanged, lambda _: self._dress())
        events.on_any((GameStarted, Played), commands.forget)
        commands.add("undo", lambda: stage.mode.undo())
        commands.add("redo", lambda: stage.mode.redo())
        commands.add("pause", self._toggle_pause)
        commands.add("resume", lambda: session.set_paused(False))
        commands.add("restart", session.restart)
        commands.stand_ins["new-game"] = (say("Deal"), self._deal_plainly)

    def open(self) -> None:
        self.visit.open(self._address_to_open())
        for problem in self.address.problems + [self.settings.problem or ""]:
            if problem:
                self.events.emit(Problem(problem))
        Handover(self.page, self.stage, self.table, self.commands, self.events)

    def follow_other_tabs(self) -> None:
        """Another tab has written to the store."""
        if self.shelf.was_taken():
            self.session.keep()
        self.store.pass_time()
        self.settings.follow_store()

    def _address_to_open(self) -> Address:
        address = self.address
        if self.page.is_framed:
            # A frame cannot change its address, so on a reload it goes on with whatever it had.
            # But a puzzle is not saved, and "today" moves on.
            command = address.command or ""
            day = self.clock.date_of(self.clock.now_ms()) if command == "daily:today" else ""
            opened_at = json.dumps(
                [address.deal, command + day or None, sorted(address.rules.items())]
            )
            if self._tab_store.get(_OPENED_AT) == opened_at and not command.startswith("puzzles"):
                return Address([])
            self._tab_store.set(_OPENED_AT, opened_at)
        # The game that the site's owner names is only for a visitor who has none yet.
        if self._owners.names_a_game and not (
            address.names_a_game or address.rules or self.shelf.count()
        ):
            return self._owners
        return address

    def _toggle_pause(self) -> None:
        if self.stage.mode.is_own:
            self.session.set_paused(not self.session.save.paused)

    def _dress(self) -> None:
        self.page.dress(self.settings.values)
        self.table.fit()

    def _deal_plainly(self) -> None:
        game = Game(self.page.random_number(), self.settings.rules())
        self.session.begin(self.session.new_save(game))

"""Connects what every visit gets just after the first move is possible."""

import js

from ...ui.events import GameStarted, LanguageChanged, SettingsChanged, Won
from ...ui.services import Services
from ...ui.sounds import Sounds
from ..dialogs.opener import Dialogs
from ..panels.announcer import Speech
from ..panels.focus import Focus
from ..panels.panel import PanelBar
from ..platform.browser import document, listen
from ..platform.database import IndexedTexts
from ..platform.language_switch import follow_language
from ..platform.speaker import Speaker
from ..platform.thread import WorkerThread
from ..table.courts import Courts
from ..table.keyboard import Keyboard
from .table import connect_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.core import Core
    from ..panels.status import StatusBar
    from ..table.renderer import Renderer

# Features that work by themselves, or must answer at once. They load one by one, in this order.
_UNASKED = ("hint", "results", "menu", "new_game", "offline", "invitations", "cues")


class Later(Services):
    """With the core, this is all that a feature's `connect` has to choose from."""

    def __init__(self, core: "Core", renderer: "Renderer", status_bar: "StatusBar") -> None:
        panel_bar, database = PanelBar(), IndexedTexts(core.store.prefix[:-1])
        super().__init__(
            core, WorkerThread(), database, status_bar, panel_bar, Speech(renderer.slots)
        )
        panel_bar.on_seek(self.panel.seek)
        self.renderer = renderer
        self.courts = Courts()
        self.focus = Focus(core.events)
        self.dialogs = Dialogs(core.session, core.table, core.commands, core.events, self.focus)
        self.keyboard = Keyboard(renderer, self.keys, self.announcer, core.events)
        connect_table(core)
        Sounds(Speaker(), core.settings, core.table, core.events)
        follow_language(core.settings, core.events)
        core.events.on(LanguageChanged, lambda _: renderer.label_again())
        core.events.on_any((Won, GameStarted, SettingsChanged), lambda: _load_for_the_game(core))
        _load_for_the_game(core)
        # A page that the browser has kept for Back hears of no change meanwhile.
        for kind in ("storage", "pageshow", "focus"):
            listen(js.window, kind, lambda _: self.ledger.follow_store())
        listen(js.window, "hashchange", lambda _: self.incoming.follow_address())
        listen(js.window, "pagehide", lambda _: self.previews.keep())
        listen(document, "visibilitychange", lambda _: self.previews.keep())
        self.incoming.follow_address()
        _load_in_turn(core, (("embed",) if core.page.is_framed else ()) + _UNASKED)


def _load_for_the_game(core: "Core") -> None:
    """If the win screen failed to come before, a win is the time to try again."""
    won = ["results", "summary"] if core.session.game.won else []
    for feature in won + (["tutor"] if core.settings["tutor"] else []):
        core.parts.need(feature, lambda _: None)


def _load_in_turn(core: "Core", features: "tuple[str, ...]") -> None:
    if features:
        core.parts.need(features[0], lambda _: _load_in_turn(core, features[1:]))
    else:
        document.documentElement.setAttribute("data-complete", "true")

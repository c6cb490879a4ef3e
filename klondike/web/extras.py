"""Starts everything that the first move did not need."""

import asyncio

from .browser import document, is_framed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App


class Extras:
    """The parts that dialogs and each other rely on."""

    def __init__(self, app: "App") -> None:
        self.app = app

    async def start(self) -> None:
        # An import compiles its module, so input gets a turn between them.
        from .courts import Courts
        from .solver_client import SolverClient

        app = self.app
        self.courts = Courts()
        self.solver = SolverClient(app)
        await _breathe()
        from .announcer import Announcer

        self.announcer = Announcer(app)
        await _breathe()
        from .keyboard import Keyboard

        Keyboard(app, self.announcer)
        await _breathe()
        from .ledger import Ledger

        self.ledger = Ledger(app, self.solver)
        await _breathe()
        from .assistant import Assistant
        from .dealer import Dealer
        from .replay import Replay

        self.dealer = Dealer(app, self.solver)
        self.replay = Replay(app, self.announcer)
        Assistant(self)
        await _breathe()
        from .dialogs.opener import Opener
        from .incoming import follow_links
        from .sound import Sound
        from .win import WinScreen

        self.dialogs = Opener(self)
        WinScreen(self)
        Sound(app)
        follow_links(app, self.replay)
        await _breathe()
        from . import offline

        offline.start(app)
        if is_framed():
            from . import embed

            embed.start(app)
        document.documentElement.setAttribute("data-complete", "true")


async def _breathe() -> None:
    await asyncio.sleep(0.01)

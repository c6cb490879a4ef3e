"""Browser tabs without a browser: the page's own controllers, wired as the page wires them."""

from klondike import Game
from klondike.ui.address import Address
from klondike.ui.core import Core
from klondike.ui.events import Event
from klondike.ui.parts import LATER
from klondike.ui.services import Services
from tests.stores import MemoryDatabase
from tests.ui import fakes


def address(query=""):
    return Address(fakes.pairs(query))


class Tab(Core):
    """A visit to an address, such as "deal=1&draw=3#game=…".

    features  for each feature's name, a function of the tab that builds its controllers
    failing   the names of parts that do not arrive; `stalling` ones wait for `deliver`
    """

    is_new_to_hints = False  # If so, the first press of Hint only tells what it costs.

    def __init__(
        self,
        address="",
        browser=None,
        tab_area=None,
        features=None,
        failing=(),
        stalling=(),
        **page,
    ):
        self.browser = browser or fakes.Browser()
        self.features = {"summary": lambda _: None} | (features or {})
        self.failing, self.stalling = set(failing), set(stalling)
        self.thread = fakes.Thread()
        self.view, self.bar, self.shown = fakes.TableView(), fakes.StatusView(), fakes.NoticesView()
        self.panel, self.speech = fakes.PanelView(), fakes.SpeechView()
        self.later = None
        self.told = []
        self.browser.time_ms += 1000
        window = fakes.Page(self.browser, tab_area or fakes.Area(), address, **page)
        clock = fakes.Clock(self.browser)
        super().__init__(window, clock, self._fetch, self.view, self.bar, self.shown)
        for kind in Event.__subclasses__():
            self.events.on(kind, self.told.append)
        self.open()
        self.status.follow_visibility(False)
        self.parts.need(LATER, lambda _: None)

    def _fetch(self, name):
        if name not in self.stalling:
            self.deliver(name)

    def deliver(self, name):
        if name == LATER and name not in self.failing:
            database = MemoryDatabase(self.disk, self._answer)
            self.later = Services(self, self.thread, database, self.bar, self.panel, self.speech)
            self.later.incoming.follow_address()
        elif name not in self.failing:
            if name == "hint" and not self.is_new_to_hints:
                self.store.set("told-of-hints", "1")
            self.features[name](self)
        self.parts.arrived(name, name not in self.failing)

    def _answer(self, request):
        if self.browser.database_ms is None:
            request()
        else:
            self.clock.timer(request).start(self.browser.database_ms)

    @property
    def disk(self):
        return self.browser.disks[self.store.prefix]

    @property
    def game(self):
        """The player's own."""
        return self.session.game

    @property
    def save(self):
        return self.session.save

    def close(self):
        self.session.tick(force_save=True)
        self.browser.claims.pop(self.page, None)

    def go_to(self, address, **options):
        """Follow a link in this tab."""
        self.close()
        options = {"features": self.features, "framed": self.page.is_framed} | options
        return Tab(address, self.browser, self.page.tab_area, **options)

    def reloaded(self, **options):
        return self.go_to(self.page.shown_address(), reloaded=True, **options)

    def beside(self, address="", **options):
        """Open another tab."""
        return Tab(address, self.browser, **{"features": self.features} | options)

    def wait(self, seconds):
        self.clock.advance(round(seconds * 1000))
        return self

    def work(self):
        """Let the worker answer all that it has been asked."""
        self.thread.work()
        return self

    def run(self, command):
        self.commands.run(command)
        return self

    def begin(self, deal, rules=None):
        self.browser.time_ms += 1
        self.session.begin(self.session.new_save(Game(deal, rules)))
        return self

    def playing(self, moves):
        """Make moves on the table, in whichever mode has it, until its game is won."""
        for move in moves.split() if isinstance(moves, str) else moves:
            if not self.table.game.won:
                self.browser.time_ms += 1
                self.stage.mode.play([move])
        return self

    def notice_text(self):
        return " ".join(text for text, _ in self.shown.values())

    def press(self, label):
        """Press a button of a notice or of the panel."""
        for key, (_, labels) in self.shown.items():
            if label in labels:
                self.notices.press(key, labels.index(label))
                return self
        return self.run(f"panel-choose:{self.panel.buttons.index((label, True))}")

    def close_notice(self, words):
        self.notices.press(next(key for key in self.shown if words in self.shown[key][0]), None)
        return self

    def count(self, kind):
        """How many events of a class have been told."""
        return sum(isinstance(event, kind) for event in self.told)

    def grip(self, card):
        spot = next(s for spots in self.table.scene.piles.values() for s in spots if s[0] == card)
        return spot[1] + 20, spot[2] + 10


def tab_showing(position=None, rules=None):
    """A tab whose game of deal 1 has been put in a made-up position."""
    tab = Tab().begin(1, rules)
    tab.game.position = position or tab.game.position
    tab.table.show(tab.stage.mode)
    tab.speech.heard.clear()
    return tab

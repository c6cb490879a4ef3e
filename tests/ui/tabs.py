"""Browser tabs without a browser: a session over stores in memory, and a table to act on."""

import itertools

from klondike import IllegalMoveError
from klondike.ui.address import Address
from klondike.ui.scene import COLUMNS, FOUNDATIONS, STOCK, WASTE, Layout, Scene
from klondike.ui.session import Session
from klondike.ui.settings import Settings
from klondike.ui.shelf import Shelf
from klondike.ui.store import Store

_numbers = itertools.count(1000)
_time = itertools.count(1_800_000_000_000, 1000)

LAYOUT = Layout(
    {STOCK: (10, 10), WASTE: (120, 10)}
    | {pile: (340 + 110 * index, 10) for index, pile in enumerate(FOUNDATIONS)}
    | {pile: (10 + 110 * index, 180) for index, pile in enumerate(COLUMNS)},
    100,
    140,
    700,
)


class FullableStore(Store):
    is_full = False

    def set(self, key, text):
        return not self.is_full and super().set(key, text)

    def snapshot(self):
        return {key: self.get(key) for key in self.keys_under("")}


def address(query=""):
    return Address([tuple(pair.split("=")) for pair in query.split("&") if pair])


class Tab(Session):
    def __init__(self, query="", store=None, tab_store=None):
        self.store = store or FullableStore()
        self.tab_store = tab_store or Store()
        self.time = next(_time)
        self.events = []
        shelf = Shelf(self.store, self.tab_store, lambda: str(next(_numbers)))
        super().__init__(shelf, Settings(self.store), lambda: self.time, lambda: next(_numbers))
        self.listeners.append(lambda event, _: self.events.append(event))
        self.open(address(query))

    def reloaded(self, query=""):
        return Tab(query, self.store, self.tab_store)

    def beside(self, query=""):
        return Tab(query, self.store)

    def wait(self, seconds):
        for _ in range(seconds):
            self.time += 1000
            self.tick()

    def playing(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            if not self.game.won:
                self.play(move)
        return self


class Surface:
    """Records what gestures and keys ask of the table."""

    def __init__(self, game):
        self.game = game
        self.refusals = []
        self.held = []

    @property
    def scene(self):
        return Scene(self.game.position, self.game.rules.draw, LAYOUT)

    def play(self, move):
        try:
            self.game.play(move)
        except IllegalMoveError as error:
            self.refusals.append(str(error))

    def refuse(self, cards, reason):
        self.refusals.append(reason)

    def lift(self, run, moves):
        self.held = [spot[0] for spot in run]

    def carry(self, run, dx, dy, move):
        self.aimed = move

    def put_back(self):
        self.held = []

    def grip(self, card):
        spot = next(s for spots in self.scene.piles.values() for s in spots if s[0] == card)
        return spot[1] + 20, spot[2] + 10

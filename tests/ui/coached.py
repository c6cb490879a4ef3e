"""Tabs with the coach's features, and a player who does as they say."""

from functools import cache

from klondike import Game, Rules
from klondike.data.puzzle_lines import LINES
from klondike.solver.steps import run
from klondike.ui.coach.lessons import Lessons
from klondike.ui.coach.puzzle_list import PuzzleList
from klondike.ui.coach.puzzles import Puzzles
from klondike.ui.coach.stock_strip import StockStrip
from klondike.ui.table.scene import STOCK
from klondike.web.app.exercises import assignment_runner
from klondike.web.app.features import hint, review
from tests.ui.tabs import Tab
from tools.content.book.player import book_playing


class StockView:
    def show(self, cards, draw):
        self.cards, self.draw = dict(cards), draw


def _connect_stock(tab):
    tab.stock = StockView()
    tab.strip = StockStrip(tab.stock, tab.stage, tab.table, tab.events)


def _connect_lessons(tab):
    tab.opened = []
    runner = assignment_runner(tab, tab.later)
    tab.lessons = Lessons(tab.later.progress, runner, tab.stage, tab.commands, tab.opened.append)


def connect_puzzles(tab, lines=LINES):
    tab.list, tab.dialogs = PuzzleList(lines, tab.later.progress, tab.clock), []
    runner = assignment_runner(tab, tab.later)
    tab.puzzles = Puzzles(tab.list, runner, tab.page, tab.commands, tab.events)
    tab.puzzles.start_from(tab.address, tab.session)
    tab.commands.add("puzzles", lambda: tab.dialogs.append(tab.puzzles.details()))


FEATURES = {
    "hint": lambda tab: hint.connect(tab, tab.later),
    "review": lambda tab: review.connect(tab, tab.later),
    "lessons": _connect_lessons,
    "puzzles": connect_puzzles,
    "stock_strip": _connect_stock,
}
_MOST_TAPS = 1000


@cache
def _book_moves(deal, rules):
    return " ".join(run(book_playing(Game(deal, rules).position, rules))[0])


def book_game(deal, rules=None):
    rules = rules or Rules()
    return Game.from_transcript(deal, rules, _book_moves(deal, rules))


def coached_tab(game):
    tab = Tab("deal=999", features=FEATURES)
    tab.session.begin(tab.session.new_save(game))
    return tab


def labels(tab):
    """Of the panel's buttons that can be pressed."""
    return [label for label, is_enabled in tab.panel.buttons if is_enabled]


def tap_what_is_lit(tab):
    source = tab.view.source
    is_stock = tab.table.pointed == "d"
    tab.table.tap(STOCK if is_stock else "", None if is_stock else source)


def follow_the_lights(tab):
    """Press Hint whenever nothing is lit. Returns all that the hints said."""
    said = []
    for _ in range(_MOST_TAPS):
        if not tab.work().table.pointed and not tab.run("hint").work().table.pointed:
            return said
        said.append(tab.notice_text())
        tap_what_is_lit(tab)
    raise AssertionError("The hints go round in circles.")

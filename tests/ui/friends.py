"""Tabs with challenges and the way to another device, wired as the page wires them."""

import itertools

from klondike.ui.arrivals import Arrivals
from klondike.ui.challenges.book import Book
from klondike.ui.challenges.comparison import Comparison
from klondike.ui.challenges.cue import cue_challenges
from klondike.ui.challenges.own_games import OwnGames
from klondike.ui.challenges.race import Race
from klondike.ui.challenges.screen import ChallengeScreen
from klondike.ui.other_device import OtherDevice
from tests.ui.fakes import Browser
from tests.ui.results.desk import visit

_first_numbers = itertools.count(10_000, 10_000)


class Views:
    """The dialog, its comparison and the bar."""

    sheet = link = bar = None

    def show(self, sheet, *, can_go_back):
        self.sheet, self.can_go_back = sheet, can_go_back

    def show_names(self, sheet):
        self.sheet = sheet

    def show_link(self, link, note):
        self.link, self.note = link, note

    def show_all(self, scores, rows):
        self.scores, self.listed = scores, rows

    def show_parting(self, lines):
        self.parting = lines

    def show_parting_at(self, share):
        self.parting_at = share

    def name_chart(self, title):
        self.chart_title = title

    def show_charts(self, names, charts, moves):
        self.names, self.charts = names, charts


class Bar:
    shown = None

    def show(self, *shown):
        self.shown = shown

    def hide(self):
        self.shown = None


def _arrivals(tab):
    return Arrivals(tab.page, tab.stage, tab.events, tab.clock)


def _challenge(tab):
    later, session, stage, events, clock = tab.later, tab.session, tab.stage, tab.events, tab.clock
    tab.dialog, tab.rival, book = Views(), Bar(), Book(later.progress)
    tab.games = OwnGames(book, later.ledger.statistics, tab.shelf, session)
    tab.race = Race(tab.rival, book, session, stage, tab.store, events, clock)
    comparison = Comparison(tab.dialog, later.worker.topic())
    tab.screen = screen = ChallengeScreen(
        *(tab.dialog, book, tab.games, tab.race, comparison, _arrivals(tab)),
        *(session, stage, later.panel, tab.notices, events, clock),
    )
    tab.commands.add("challenge", lambda: screen.open(stage.mode.game.deal, stage.mode.game.rules))
    tab.commands.add_with_value("challenge", lambda link: screen.follow_link(link.split("=")[1]))


def _other_device(tab):
    statistics = tab.later.ledger.statistics
    tab.device = OtherDevice(_arrivals(tab), statistics, tab.shelf, tab.session, tab.notices)
    tab.commands.add_with_value(
        "other-device", lambda link: tab.device.follow_link(link.split("=")[1])
    )


def cued(tab):
    cue_challenges(tab.session, tab.later.progress, tab.store, tab.parts, tab.events)
    return tab.wait(0.1)


def device(address=""):
    """A browser of its own, whose games share no id with another's."""
    browser = Browser()
    browser.numbers = itertools.count(next(_first_numbers))
    tab = visit(address, browser)
    tab.features = tab.features | {"challenge": _challenge, "other_device": _other_device}
    return cued(tab)


def follow(tab, link):
    return cued(tab.go_to(link[link.index("#") :]))


def challenge_link(tab, name=None):
    tab.run("challenge").wait(0.1)
    if name is not None:
        tab.screen.try_name(name)
        tab.screen.keep_name(name)
    return tab.dialog.link


def rows(tab):
    return [(row.place, row.name, row.notes, row.figures[0]) for row in tab.dialog.sheet.rows]

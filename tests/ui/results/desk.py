"""A tab with the features that show results, and views that remember what they were given."""

from klondike import Game, Rules
from klondike.formats.summary import summarising
from klondike.solver.steps import run
from klondike.ui.results.calendar import Calendar
from klondike.ui.results.daily import DailyDealer, mark_daily_deals
from klondike.ui.results.export_import import ExportImport
from klondike.ui.results.past_games import PastGames
from klondike.ui.results.report import Report
from klondike.ui.results.transfer import Transfer
from klondike.ui.results.unfinished_list import UnfinishedList
from klondike.ui.results.win import WinScreen
from tests.games import won_game
from tests.records import in_pieces
from tests.ui.tabs import Tab


class View:
    """`calls` has every call's name. `last[name]` has the arguments of the latest."""

    def __init__(self):
        self.calls, self.last = [], {}

    def __getattr__(self, name):
        def called(*arguments, **named):
            self.calls.append(name)
            given = (*arguments, *named.values())
            self.last[name] = given[0] if len(given) == 1 else given

        return called


def _results(tab):
    tab.won = View()
    mark_daily_deals(tab.session, tab.events, tab.clock)
    parts = (tab.session, tab.stage, tab.table, tab.settings, tab.events, tab.clock)
    WinScreen(tab.won, statistics_of(tab), tab.later.balance, *parts)


def _statistics(tab):
    later, session, settings, store = tab.later, tab.session, tab.settings, tab.store
    tab.sheet = View()
    helpers = (statistics_of(tab), later.examiner)
    tab.report = Report(tab.sheet, *helpers, session, settings, tab.events, tab.clock)
    tab.past = PastGames(
        statistics_of(tab),
        session,
        tab.stage,
        later.panel,
        later.unfinished,
        tab.commands,
        tab.notices,
        tab.clock,
    )
    parts = (later.ledger, tab.shelf, session, settings, later.progress, store)
    files = ExportImport(statistics_of(tab), *parts)
    tab.transfer = Transfer(
        tab.sheet,
        files,
        tab.report.follow_import,
        tab.notices,
        tab.clock,
        is_framed=tab.page.is_framed,
    )
    tab.commands.add("statistics", lambda: (tab.report.open(), tab.transfer.open()))


def _daily(tab):
    tab.month = View()
    dealer = DailyDealer(tab.session, tab.stage, tab.visit.offer_the_start, tab.events, tab.clock)
    tab.calendar = Calendar(
        tab.month,
        statistics_of(tab),
        dealer,
        tab.session,
        tab.page.address(),
        tab.events,
        tab.clock,
    )
    tab.commands.add("daily", tab.calendar.open)
    draw = tab.settings.rules(tab.address.rules).draw
    tab.commands.add_with_value("daily", lambda date: dealer.follow_link(date, draw))


def _unfinished(tab):
    tab.list = View()
    parts = (tab.commands, tab.notices, tab.events, tab.clock)
    tab.unfinished = UnfinishedList(tab.list, tab.later.unfinished, *parts)
    tab.commands.add("unfinished", tab.unfinished.open)


FEATURES = {
    "unfinished": _unfinished,
    "results": _results,
    "statistics": _statistics,
    "daily": _daily,
}


def visit(address="", browser=None, **options):
    return with_results(Tab(address, browser, features=FEATURES, **options))


def with_results(tab):
    tab.parts.need("results", lambda _: None)
    return tab


def statistics_of(tab):
    return tab.later.ledger.statistics


def summary_of(tab, draw=1, scoring="standard"):
    return run(summarising(statistics_of(tab), draw, scoring))


def win(tab, seconds=0, detour="", rules=None, **details):
    """Deal the recorded game and win it, with a rest before the last move."""
    recorded = won_game(rules.draw if rules else 1)
    save = tab.session.new_save(Game(recorded.deal, rules or Rules()))
    vars(save).update(details)
    tab.session.begin(save)
    return tab.playing(detour).playing(recorded.moves[:1]).wait(seconds).playing(recorded.moves[1:])


def figures_of(tab):
    return dict(tab.run("statistics").wait(0).sheet.last["show_figures"][0])


def exported(tab):
    tab.run("statistics").wait(0).transfer.export()
    return downloaded(tab.wait(0))


def downloaded(tab):
    return "".join(getattr(piece, "text", piece) for piece in tab.sheet.last["download"][1])


def unfinished_rows(tab):
    """Those of every page."""
    rows, pages, _ = tab.run("unfinished").wait(0).list.last["show_games"]
    while pages.has_older:
        tab.unfinished.turn("older")
        more, pages, _ = tab.wait(0).list.last["show_games"]
        rows = rows + more
    tab.unfinished.close()
    return rows


def imported(tab, text):
    """What the player is told."""
    pieces, size = in_pieces(text, 32_000)
    tab.run("statistics").wait(0).transfer.import_file(size, lambda loaded: loaded(pieces))
    return told(tab.wait(0))


def told(tab):
    return tab.sheet.last["show_transfer"][0]

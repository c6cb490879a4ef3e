"""What follows a game's end: the win screen, and asking the browser to keep the results."""

import js

from ....ui.results.daily import DailyDealer, mark_daily_deals
from ....ui.results.safekeeping import Safekeeping
from ....ui.results.today import TodaysOffers, add_todays_deals
from ....ui.results.win import WinScreen
from ...dialogs.win import WinDialog, show_todays_offers
from ...platform.browser import listen
from ...platform.persistence import ask_to_keep, is_installed
from ...table.cascade import CascadeCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    session, events, clock = core.session, core.events, core.clock
    mark_daily_deals(session, events, clock)
    safekeeping = Safekeeping(
        ask_to_keep, later.ledger.statistics, core.store, events, clock, is_installed=is_installed()
    )
    listen(js.window, "appinstalled", lambda _: safekeeping.installed())
    dealer = DailyDealer(session, core.stage, core.visit.offer_the_start, events, clock)
    add_todays_deals(core.commands, dealer, clock)
    statistics = later.ledger.statistics
    TodaysOffers(show_todays_offers, statistics, later.progress, core.stage, events, clock)
    WinScreen(
        WinDialog(CascadeCanvas(later.renderer, core.table, later.courts)),
        later.ledger.statistics,
        later.balance,
        session,
        core.stage,
        core.table,
        core.settings,
        events,
        clock,
    )

"""The daily deal: its calendar, the command that an address runs, and a result to share."""

from ....ui.results.calendar import Calendar
from ....ui.results.daily import DailyDealer
from ...dialogs.daily import DailyDialog
from ...platform.weeks import first_weekday

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    session, clock = core.session, core.clock
    dealer = DailyDealer(session, core.stage, core.visit.offer_the_start, core.events, clock)
    dialog = DailyDialog(later.dialogs)
    statistics = later.ledger.statistics
    calendar = Calendar(
        dialog,
        statistics,
        dealer,
        session,
        core.page.address(),
        core.events,
        clock,
        first_weekday(),
    )
    dialog.connect(calendar)

    def run(value: str) -> None:
        if value == "share":
            calendar.share_win()
        else:
            dealer.follow_link(value, core.settings.rules(core.address.rules).draw)

    later.dialogs.add("daily", calendar.open)
    later.dialogs.add("daily-result")
    core.commands.add_with_value("daily", run)

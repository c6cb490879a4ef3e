"""Statistics, with Export and Import."""

from ....ui.results.belongings import Belongings
from ....ui.results.report import Report
from ....ui.results.safekeeping import ask_once
from ....ui.results.transfer import Transfer
from ...dialogs.statistics import StatisticsDialog
from ...dialogs.transfer import TransferBar
from ...platform.browser import by_id, listen
from ...platform.persistence import ask_to_keep, find_if_kept

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    session, settings, store, clock = core.session, core.settings, core.store, core.clock
    dialog, bar, ledger = StatisticsDialog(), TransferBar(), later.ledger
    report = Report(
        dialog,
        ledger.statistics,
        later.examiner,
        later.balance,
        session,
        settings,
        core.events,
        clock,
    )
    belongings = Belongings(ledger, core.shelf, session, settings, later.progress, store)

    def imported() -> None:
        report.follow_import()
        ask_once(ask_to_keep, store)
        find_if_kept(transfer.heard_if_kept)

    transfer: Transfer = Transfer(
        bar, belongings, imported, core.notices, clock, is_framed=core.page.is_framed
    )
    dialog.connect(report, later.dialogs.close)
    bar.connect(transfer)

    def opened() -> None:
        report.open()
        transfer.open()
        find_if_kept(transfer.heard_if_kept)

    def closed(_: object) -> None:
        # The event comes late, by when the dialog may have been opened again.
        if not by_id("statistics").open:
            report.close()
            transfer.close()

    later.dialogs.add("statistics", opened)
    listen(by_id("statistics"), "close", closed)

"""Statistics, with Export and Import."""

from ....ui.results.export_import import ExportImport
from ....ui.results.past_games import PastGames
from ....ui.results.report import Report
from ....ui.results.transfer import Transfer
from ...dialogs.statistics import StatisticsDialog
from ...dialogs.transfer import TransferBar
from ...platform.browser import by_id, listen
from ...platform.persistence import find_if_kept

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    session, settings, clock, statistics = (
        core.session,
        core.settings,
        core.clock,
        later.ledger.statistics,
    )
    dialog, bar = StatisticsDialog(), TransferBar()
    report = Report(dialog, statistics, later.examiner, session, settings, core.events, clock)
    games = PastGames(
        statistics,
        session,
        core.stage,
        later.panel,
        later.unfinished,
        core.commands,
        core.notices,
        clock,
    )
    files = ExportImport(
        statistics, later.ledger, core.shelf, session, settings, later.progress, core.store
    )

    def imported() -> None:
        report.follow_import()
        find_if_kept(transfer.heard_if_kept)

    transfer: Transfer = Transfer(
        bar, files, imported, core.notices, clock, is_framed=core.page.is_framed
    )
    dialog.connect(report, games, later.dialogs.close)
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

"""Continue on another device; with "other-device:install", how to install; or a link's game."""

from ....formats.continuations import FRAGMENT
from ....ui.arrivals import Arrivals
from ....ui.other_device import OtherDevice
from ....ui.results.export_import import ExportImport
from ....ui.results.transfer import Transfer
from ...dialogs.other_device import OtherDeviceDialog, RecordSender
from ...platform.browser import by_id, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    session, clock, statistics = core.session, core.clock, later.ledger.statistics
    is_framed = core.page.is_framed
    arrivals = Arrivals(core.page, core.stage, core.events, clock)
    device = OtherDevice(arrivals, statistics, core.shelf, session, core.notices)
    dialog, sender = OtherDeviceDialog(is_framed=is_framed), RecordSender()
    files = ExportImport(
        statistics, later.ledger, core.shelf, session, core.settings, later.progress, core.store
    )
    transfer = Transfer(sender, files, lambda: None, core.notices, clock, is_framed=is_framed)
    sender.connect(transfer.export)

    def run(value: str) -> None:
        if value.startswith(FRAGMENT):
            device.follow_link(value[len(FRAGMENT) :])
            return
        later.dialogs.open("other-device")
        sender.forget()
        transfer.open()
        link, note = device.link()
        dialog.fill(link, note, is_to_install=value == "install")

    later.dialogs.add("other-device")
    core.commands.add("other-device", lambda: run(""))
    core.commands.add_with_value("other-device", run)
    root = by_id("other-device")
    listen(root, "close", lambda _: None if root.open else transfer.close())

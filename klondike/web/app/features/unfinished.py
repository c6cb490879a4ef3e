"""The list of unfinished games."""

from ....ui.results.unfinished_list import UnfinishedList
from ...dialogs.unfinished import UnfinishedDialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    dialog = UnfinishedDialog(later.unfinished.set_aside)
    games = UnfinishedList(
        dialog, later.unfinished, core.commands, core.notices, core.events, core.clock
    )
    dialog.connect(games, later.dialogs.close)
    later.dialogs.add("unfinished", games.open)

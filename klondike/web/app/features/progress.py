"""The player's progress."""

from ....ui.coach.progress_page import ProgressPage
from ....ui.coach.progress_tracker import ProgressTracker
from ...dialogs.progress import ProgressDialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    dialog, topic, clock = ProgressDialog(), later.worker.topic(), core.clock
    tracker = ProgressTracker(later.ledger.statistics, later.progress, topic, core.events, clock)
    page = ProgressPage(dialog, tracker, core.store, clock)
    dialog.on_choice(page.choose_draw, page.choose)
    later.dialogs.add("progress", lambda: page.open(core.session.game.rules))

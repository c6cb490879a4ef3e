"""Offline play and updates."""

from ....ui.updates import Updates
from ...platform.offline import service_worker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    worker = service_worker()
    if worker:
        worker.start(
            Updates(
                worker.hand_over, core.page, core.session, core.stage, core.notices, core.events
            )
        )

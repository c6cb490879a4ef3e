"""The tutor, for a player who has switched it on."""

from ....ui.coach.tutor import Tutor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ....ui.services import Services


def connect(core: "Core", later: "Services") -> None:
    topic = later.worker.topic()
    Tutor(core.session, core.settings, topic, core.notices, core.commands, core.events)

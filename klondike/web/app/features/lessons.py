"""The lessons."""

from ....ui.coach.lessons import Lessons
from ...dialogs.lessons import connect_list, fill_list, fill_page
from ..exercises import assignment_runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    runner = assignment_runner(core, later)
    lessons = Lessons(later.progress, runner, core.stage, core.commands, later.dialogs.open)
    connect_list(lessons)
    later.dialogs.add("lessons", lambda: fill_list(lessons))
    later.dialogs.add("lesson", lambda: fill_page(lessons))

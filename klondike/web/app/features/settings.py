"""Settings."""

from ....ui.events import Problem, SettingsChanged
from ...dialogs.settings import SettingsDialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    dialog = SettingsDialog(core.settings)
    later.dialogs.add("settings", dialog.open)
    core.events.on(SettingsChanged, lambda _: dialog.fill())
    core.events.on(Problem, lambda problem: dialog.show_problem(problem.message))

"""Settings."""

from ....ui.events import SettingsChanged
from ...dialogs.settings import SettingsDialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    dialog = SettingsDialog(core.settings)
    later.dialogs.add("settings", dialog.fill)
    core.events.on(SettingsChanged, lambda _: dialog.fill())

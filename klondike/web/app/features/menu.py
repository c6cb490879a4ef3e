"""The menu."""

from ....ui.menu import Menu
from ...dialogs.menu import fill_menu
from ...platform.full_screen import FullScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    menu = Menu(core.stage, later.unfinished)
    later.dialogs.add("menu", lambda: fill_menu(menu))
    core.commands.add("full-screen", FullScreen(core.notices).toggle)

"""Links to what is on the table."""

from ....ui.sharing import table_links
from ...dialogs.share import ShareDialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    dialog = ShareDialog()
    later.dialogs.add(
        "share", lambda: dialog.fill(table_links(core.page.address(), core.stage.mode))
    )

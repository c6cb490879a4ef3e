"""The messages of a game in a frame."""

from ....ui.embed import Guest
from ...platform.embed import host_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    host = host_page(dict(core.page.parameters).get("origin"))
    if host:
        guest = Guest(
            host.send, core.page, core.session, core.stage, core.settings, core.events, later.dealer
        )
        core.commands.add("resume", lambda: guest.set_paused(False))
        host.listen(guest.obey)
        guest.introduce(core.problems)

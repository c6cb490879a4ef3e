"""What waits on every visit to call up a challenge, the offer to install, or a file to import."""

from ....ui.challenges.cue import cue_challenges
from ....ui.installing import InstallOffer
from ...dialogs.opened_files import import_opened_file
from ...platform.installer import BrowserInstaller, on_opened_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    cue_challenges(core.session, later.progress, core.store, core.parts, core.events)
    if not core.page.is_framed:
        InstallOffer(BrowserInstaller(), core.store, core.notices, core.commands, core.events)
        on_opened_file(lambda handle: import_opened_file(handle, core.parts, core.commands))

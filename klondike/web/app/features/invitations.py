"""The offer of a first game, and the cue for progress to catch up."""

from ....ui.coach.invitations import follow_progress, is_idle, offer_first_game, offer_to_go_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    if is_idle(core.page, core.address, core.stage):
        offer_first_game(core.store, core.notices, core.commands, core.events)
    if core.stage.mode.is_own:
        offer_to_go_on(core.store, core.notices, core.commands, core.events)
    follow_progress(core.store, core.parts, core.events)

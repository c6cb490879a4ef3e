"""The Hint button."""

from ....ui.hint_light import HintLight
from ....ui.hints import Hints

_WARM_UP_AFTER_MS = 1000

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ....ui.services import Services


def connect(core: "Core", later: "Services") -> None:
    stage, notices, events = core.stage, core.notices, core.events
    light = HintLight(stage, core.table, later.panel, notices, events)
    hints = Hints(
        core.session,
        stage,
        light,
        later.worker,
        later.questions,
        later.outlook,
        notices,
        core.store,
        events,
    )
    core.commands.add("hint", hints.ask)
    # "hint:" says that the game can be won from here, and may be followed by the win's moves.
    core.commands.add_with_value("hint", lambda win: hints.keep_to_a_win(win.split()))
    if not core.page.is_framed:
        core.clock.timer(hints.warm_up).start(_WARM_UP_AFTER_MS)

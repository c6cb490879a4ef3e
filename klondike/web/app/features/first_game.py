"""The first game."""

from ....ui.coach.first_game import FirstGame, FirstGameGuide, celebrate_win
from ...table.cascade import CascadeCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    stage, table, topic = core.stage, core.table, later.worker.topic()
    cascade = CascadeCanvas(later.renderer, table, later.courts)
    celebrate_win(cascade.start, cascade.stop, stage, table, core.events)
    guide = FirstGameGuide(later.panel, core.commands, core.store, core.session)
    core.commands.add("first-game", lambda: stage.enter(FirstGame(table, topic, guide)))

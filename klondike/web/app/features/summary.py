"""The chart and the sentence that tell how a game went."""

from ....ui.coach.summary import GameSummary
from ...panels.summary import SummaryFigure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    def connect_summary(is_here: bool) -> None:
        if is_here:
            figure = SummaryFigure()
            figure.on_press(lambda share: later.panel.seek(round(share * core.table.game.length)))
            GameSummary(figure, core.stage, later.worker.topic(), core.events)

    core.parts.need("results", connect_summary)

"""Puzzles."""

from ....data.puzzle_lines import LINES
from ....ui.progress_keeper import ProgressKeeper
from ....ui.puzzles.chooser import Chooser
from ....ui.puzzles.course import Course
from ....ui.puzzles.sitting import Sitting
from ....ui.puzzles.stock import StockStrip
from ...dialogs.puzzles import PuzzlesDialog
from ...panels.stock import StockRow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    stage, table, commands, events = core.stage, core.table, core.commands, core.events
    course = Course(LINES, ProgressKeeper(core.store, core.events), core.clock)
    sitting = Sitting(course, stage, table, later.panel, later.worker.topic(), commands)
    chooser = Chooser(course, sitting, stage, core.page, commands, events)
    later.dialogs.add("puzzles", PuzzlesDialog(chooser).fill)
    row = StockRow()
    row.on_press(StockStrip(row, stage, table, events).draw_to)

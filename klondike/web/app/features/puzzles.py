"""Puzzles."""

from ....data.puzzle_lines import LINES
from ....ui.coach.puzzle_list import PuzzleList
from ....ui.coach.puzzles import Puzzles
from ...dialogs.puzzles import PuzzlesDialog
from ..exercises import assignment_runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    shipped, runner = PuzzleList(LINES, later.progress, core.clock), assignment_runner(core, later)
    puzzles = Puzzles(shipped, runner, core.page, core.commands, core.events)
    puzzles.start_from(core.address, core.session)
    dialog = PuzzlesDialog(puzzles)
    later.dialogs.add("puzzles", lambda: dialog.fill(core.stage.mode.puzzle))

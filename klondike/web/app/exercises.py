"""What the review, puzzles and lessons each need in order to set an exercise."""

from ...ui.coach.assignments import AssignmentRunner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.core import Core
    from ...ui.services import Services


def assignment_runner(core: "Core", later: "Services") -> AssignmentRunner:
    core.parts.need("stock_strip", lambda _: None)
    return AssignmentRunner(
        core.stage, core.table, later.panel, later.worker.topic(), core.commands
    )

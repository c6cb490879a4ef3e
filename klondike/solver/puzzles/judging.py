"""Judging an answer from the seen cards alone. What is not shown to be worse is accepted."""

from ...protocol.puzzles import AS_GOOD, DEAD_END, OPEN, RIVAL, SOLUTION, WORSE, Ruling
from ...seen import Seen
from ..coach.evidence import weighing
from ..coach.playouts import sketch_key
from ..coach.ways import finding_way_on
from ..habits.naming import habit_of
from ..habits.stock import is_known
from ..hint.sketch import Sketch
from ..lines import after_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...protocol.puzzles import JudgeAnswer
    from ...rules import Rules
    from ..steps import Steps

_MOST_STATES = 2_000
_FEWEST_SHUFFLES = 16
_MOST_SHUFFLES = 64


def judging(position: "Position", job: "JudgeAnswer") -> "Steps[Ruling]":
    rules = job.history.rules
    if job.rival:
        reached = _outcome_key(position, rules, job.moves)
        for outcome, line in ((SOLUTION, job.solution), (RIVAL, job.rival)):
            if reached == _outcome_key(position, rules, line):
                return Ruling(outcome)
    if not job.is_complete:
        return (yield from _finding_dead_end(position, rules, job.moves))
    lines = [job.solution, job.moves]
    evidence = yield from weighing(position, rules, lines, _FEWEST_SHUFFLES, _MOST_SHUFFLES)
    if not evidence.is_clear:
        return Ruling(AS_GOOD, wins=evidence.wins())
    habit = habit_of(position, rules, job.solution, job.moves)
    return Ruling(WORSE, wins=evidence.wins(), habit=habit or "")


def _outcome_key(position: "Position", rules: "Rules", line: "list[str]") -> bytes:
    """Equal for lines that differ only in order, in which twin they cover, or in safe cards."""
    sketch = Sketch.of(Seen.of(after_line(position, rules, line)), rules)
    sketch.play_safe_cards()
    return sketch_key(sketch)


def _finding_dead_end(position: "Position", rules: "Rules", moves: "list[str]") -> "Steps[Ruling]":
    """A quick player is several moves on by now, so it goes back to the one that did it."""
    count = len(moves)
    while count >= 0:
        reached = after_line(position, rules, moves[:count])
        # An unseen stock card might open a way.
        if not is_known(reached) or (yield from finding_way_on(reached, rules, _MOST_STATES)) != []:
            break
        count -= 1
    return Ruling(DEAD_END, count) if 0 <= count < len(moves) else Ruling(OPEN)

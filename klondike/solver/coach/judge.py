"""The one judge of an answer, wherever it is played. It never looks at a face-down card."""

from ...protocol.coach import AS_GOOD, CHOICE, DEAD_END, OPEN, Ruling
from ...rules import UNLIMITED
from ...seen import Seen, is_stock_seen, with_stock_seen
from ..hint.sketch import Sketch
from ..lines import after_line
from .evidence import weighing
from .goals import (
    is_complete,
    keeps_to_seen_cards,
    reaches,
    ruling_at_once,
    solved,
    turns_a_card,
    worse,
)
from .playouts import sketch_key
from .reasons import fault_of
from .ways import finding_way_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...protocol.coach import Goal
    from ...rules import Rules
    from ..steps import Steps

_MOST_STATES = 2_000


def judging(
    position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]"
) -> "Steps[Ruling]":
    """An answer to a choice is wrong just when the review would call it a mistake."""
    ruling = ruling_at_once(position, rules, goal, moves)
    if ruling:
        return ruling
    is_over = is_complete(position, rules, goal, moves)
    if goal.kind == CHOICE:
        reached = _outcome(position, rules, moves)
        if is_over and reached == _outcome(position, rules, goal.solution):
            return solved(position, rules, goal)
        if reached == _outcome(position, rules, goal.rival):
            return worse(position, rules, goal, moves, goal.wins)
    if not is_over:
        return (yield from _following(position, rules, goal, moves))
    evidence = yield from weighing(position, rules, [goal.solution, moves])
    if evidence.is_clear:
        return worse(position, rules, goal, moves, evidence.wins())
    return Ruling(AS_GOOD, wins=evidence.wins())


def _outcome(position: "Position", rules: "Rules", line: "list[str]") -> bytes:
    """Equal for lines that differ only in order, in which twin they cover, or in safe cards."""
    sketch = Sketch.of(Seen.of(after_line(position, rules, line)), rules)
    sketch.play_safe_cards()
    return sketch_key(sketch)


def _following(
    position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]"
) -> "Steps[Ruling]":
    """A quick player is several moves on by now, so a dead end is traced back to its cause."""
    if not turns_a_card(position, rules, goal):
        return Ruling(OPEN)
    for count in range(len(moves), -1, -1):
        reached = here = after_line(position, rules, moves[:count])
        if goal.kind != CHOICE and rules.passes == UNLIMITED:
            reached = with_stock_seen(reached)  # The player may draw on to see it, at no cost.
        way = yield from finding_way_on(reached, rules, _MOST_STATES)
        if way == [] and (is_stock_seen(reached) or keeps_to_seen_cards(position, rules, goal)):
            continue
        if count == len(moves):
            is_good = way and goal.kind != CHOICE and reaches(position, rules, goal, moves + way)
            return Ruling(OPEN, onward=way if way and is_good else [])
        if not way:
            return Ruling(DEAD_END, count)  # It is not proved which move shut the way.
        return Ruling(DEAD_END, count, moves[count], fault_of(here, rules, way, moves[count]))
    return Ruling(OPEN)

"""The line that the player could have taken instead, from the seen cards alone."""

from ...notation import DRAW
from ...seen import Seen
from ..hint.sketch import Sketch
from ..hint.values import weights_for
from ..lines import Action, gist, replayed, without_draws
from .playouts import quick_plan
from .survey import is_looking
from .ways import acting, sketch_in_hand, trimming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..hint.plans import Plan
    from ..steps import Steps


def finding_better(
    position: "Position", rules: "Rules", played: str, plan: "Plan | None" = None
) -> "Steps[list[str]]":
    """The plan, or else the quick hint's. [] if it is to draw, or starts with the move played."""
    seen = Seen.of(position)
    looking = is_looking(position, rules)
    sketch = sketch_in_hand(seen, rules) if looking else Sketch.of(seen, rules)
    plan = plan or (yield from quick_plan(sketch, weights_for(rules), rules.take_back))
    actions = (yield from acting(seen, rules, plan)) if plan else []
    while actions and actions[-1].move == DRAW:
        actions.pop()
    if actions and actions[-1].after.won:
        actions = _until_it_differs(actions, Action(seen.position, played, rules), rules)
    if actions:
        actions = yield from trimming(actions, rules, True)
    moves = [action.move for action in actions]
    return [] if moves and gist(moves[0]) == gist(played) else moves


def _until_it_differs(actions: "list[Action]", played: Action, rules: "Rules") -> "list[Action]":
    """A way to win is long, and only its start is the lesson."""
    moves = [action.move for action in actions]
    failed = replayed(without_draws(moves), played.after, rules)[1]
    for index, move in enumerate(moves):
        if move != DRAW and (move == failed or gist(move) == gist(played.move)):
            return actions[: index + 1]
    return actions

"""The line that the player could have taken instead, from the seen cards alone."""

from ...notation import DRAW
from ...protocol.stakes import stake_of
from ...rules import UNLIMITED
from ...seen import Seen
from ..hint.sketch import Sketch
from ..lines import Action, gist, replayed, without_draws
from .quick_hint import collecting, quick_hint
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
    """The plan, or else the quick hint's. [] if it starts with the move played.

    To draw is a line only with limited passes, where a card that is left may never come back.
    """
    seen = Seen.of(position)
    looking = is_looking(position, rules)
    sketch = sketch_in_hand(seen, rules) if looking else Sketch.of(seen, rules)
    plan = plan or (yield from quick_hint(rules).planning(sketch))[0]
    if not (plan or looking) and stake_of(rules).is_money:
        plan = yield from collecting(sketch)
    actions = (yield from acting(seen, rules, plan)) if plan else []
    is_limited = rules.passes != UNLIMITED
    while len(actions) > is_limited and actions[-1].move == DRAW:
        actions.pop()
    if plan and actions and plan.sketch.uncovered < 0:
        actions = _until_it_differs(actions, Action(seen.position, played, rules), rules)
    if actions and not is_limited:
        actions = yield from trimming(actions, rules, True)
    moves = [action.move for action in actions]
    return [] if moves and gist(moves[0]) == gist(played) else moves


def _until_it_differs(actions: "list[Action]", played: Action, rules: "Rules") -> "list[Action]":
    """A way to win or to collect cards is long, and only its start is the lesson."""
    moves = [action.move for action in actions]
    failed = replayed(without_draws(moves), played.after, rules)[1]
    for index, move in enumerate(moves):
        if move != DRAW and (move == failed or gist(move) == gist(played.move)):
            return actions[: index + 1]
    return actions

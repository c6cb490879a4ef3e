"""A way on: moves that turn a face-down card, found from the seen cards alone."""

from ...notation import DRAW
from ...seen import Seen
from ..hint.actions import Script
from ..hint.plans import MOST_STATES, Search
from ..hint.sketch import Sketch
from ..lines import replayed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..hint.plans import Plan
    from ..lines import Action
    from ..steps import Steps


def finding_way_on(
    position: "Position", rules: "Rules", most_states: int = MOST_STATES
) -> "Steps[list[str] | None]":
    """A short way, draws included; [] if it is proved that there is none; None if it gave up.

    While some of the stock is unseen, only ways that draw none of it count.
    """
    seen = Seen.of(position)
    sketch = sketch_in_hand(seen, rules)
    if not sketch.hidden:
        return []
    for taking_back in (False, True) if rules.take_back else (False,):
        search = Search(sketch, taking_back)
        plans = yield from search.for_endings(0, most_states)
        if plans:
            actions = yield from acting(seen, rules, plans[0])
            return [action.move for action in (yield from trimming(actions, rules, False))]
    return None if search.waiting else []


def sketch_in_hand(seen: Seen, rules: "Rules") -> Sketch:
    """A sketch whose plans draw no unseen card."""
    sketch = Sketch.of(seen, rules)
    if sketch.undrawn:
        sketch.undrawn = sketch.turnovers = 0
        sketch.waste = len(sketch.stock)
    return sketch


def acting(seen: Seen, rules: "Rules", plan: "Plan") -> "Steps[list[Action]]":
    script = Script(seen, rules)
    yield from script.adding_safe_cards()
    yield from script.adding_plan(plan.groups())
    return script.actions


def trimming(actions: "list[Action]", rules: "Rules", only_safe: bool) -> "Steps[list[Action]]":
    """The same ending, without the moves that it does not need."""
    kept = [(action.move, action.safe) for action in actions if action.move != DRAW]
    for index in range(len(kept) - 2, -1, -1):
        if kept[index][1] or not only_safe:
            fewer = kept[:index] + kept[index + 1 :]
            shorter, failed = replayed([move for move, _ in fewer], actions[0].before, rules)
            if not failed and shorter[-1].after.hidden == actions[-1].after.hidden:
                kept, actions = fewer, shorter
            yield
    return actions

"""What is wrong with the move that tempts, when the plan leaves it out.

The values are the move's own (see purposes.py), with `move`, and `helped_card` for a card of the
plan that it would shut out.
"""

from ...notation import DRAW, moved_card, target_column
from ..lines import Action, draws_to, gist, repeated
from .greedy import greedy_move
from .purposes import move_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from .purposes import Reason


def rival_to(plan: "list[Action]", rules: "Rules", looking: bool = False) -> "Reason | None":
    move = greedy_move(plan[0].before, rules)
    if move is None or move == DRAW or plan[0].safe:
        return None
    rival = Action(plan[0].before, move, rules)
    played = [action for action in plan if action.move != DRAW]
    if played and gist(played[0].move) == gist(move):
        return None
    code, helped = ("look-first", None) if looking else fault_of(rival, played, rules)
    if not code:
        return None
    values = move_values(rival)
    values["move"] = move
    if helped:
        values["helped_card"] = helped
    return code, values


def fault_of(rival: Action, played: "list[Action]", rules: "Rules") -> "tuple[str, str | None]":
    """Try the plan's moves after the rival, and see which fails. "" if the plan holds the rival."""
    card, position = moved_card(rival.move), rival.after
    for action in played:
        if gist(action.move) == gist(rival.move):
            return "", None
        helped = moved_card(action.move)
        if draws_to(helped, position, rules) is None:
            return "hides", helped
        actions = repeated(action.move, position, rules)
        if not actions:
            is_needed = target_column(rival.move) is None and action.parent() == card
            return "needed" if is_needed else "blocks", helped
        position = actions[-1].after
    if not rival.turns_a_card():
        return "idle", None
    if played and played[-1].turns_a_card() and _depth(played[-1]) > _depth(rival):
        return "shallower", None
    return "weaker", None


def _depth(action: Action) -> int:
    return action.before.hidden[action.before.column_of(moved_card(action.move)) or 0]

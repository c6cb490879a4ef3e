"""What a move of a plan is for, as a code with values. Each claim is read off the plan's moves.

Values, where they apply:

    action       "up", "onto", "space", "back", "back-to-space", or "draw" to reach the card
    card         the card that moves, and parent_card the one that it lands on
    helped_card  the card whose later move this one makes possible
    freed_card   the card that it uncovers for the helped one
    aim          what the plan ends with: "win", or "turn" the card under base_card
"""

from ...cards import RANK, SUIT
from ...notation import DRAW, moved_card, target_column
from .actions import within_reach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...rules import Rules
    from ..lines import Action

    Purpose = tuple[str, dict[str, Any]]


def purpose(actions: "list[Action]", rules: "Rules") -> "Purpose":
    """Of the first action; a draw has the purpose of the card that it is heading for."""
    played = [action for action in actions if action.move != DRAW]
    if not played:
        return "draw", {}
    code, values = _effect(played, actions[-1], rules)
    values.update(move_values(played[0]))
    if actions[0].move == DRAW:
        values["action"] = "draw"
    return code, values


def move_values(action: "Action") -> "dict[str, Any]":
    card, parent = moved_card(action.move), action.parent()
    back = action.before.on_foundation(card)
    if parent:
        return {"action": "back" if back else "onto", "card": card, "parent_card": parent}
    if target_column(action.move) is None:
        return {"action": "up", "card": card}
    return {"action": "back-to-space" if back else "space", "card": card}


def _effect(played: "list[Action]", last: "Action", rules: "Rules") -> "Purpose":
    action = played[0]
    if action.turns_a_card():
        return _turning(action), {}
    if action.after.won:
        return "wins", {}
    if action.safe:
        return "safe", {}
    aim = _aim(last)
    brought = _brought(action, rules)
    for later in played[1:]:
        code = _help_given(action, later, brought)
        if code:
            aim["helped_card"] = moved_card(later.move)
            if code == "uncovers":
                aim["freed_card"] = later.parent()
            return code, aim
    if aim:
        return "step", aim
    if target_column(action.move) is None or last.move != DRAW:
        return "collects", {}
    return "saves" if action.before.waste != action.after.waste else "prepares", {}


def _aim(last: "Action") -> "dict[str, Any]":
    if last.turns_a_card():
        return {"aim": "turn", "base_card": moved_card(last.move)}
    return {"aim": "win"} if last.after.won else {}


def _turning(action: "Action") -> str:
    hidden = action.before.hidden
    depth = hidden[action.before.column_of(moved_card(action.move)) or 0]
    if sum(hidden) == 1:
        return "turns-last"
    is_deepest = depth == max(hidden) and hidden.count(depth) == 1 and depth < sum(hidden)
    return "turns-deepest" if is_deepest else "turns"


def _brought(action: "Action", rules: "Rules") -> "list[str]":
    """The stock cards that drawing can reach after the action, and could not before."""
    if action.before.waste == action.after.waste:
        return []
    earlier = within_reach(action.before, rules, past_unseen=True)
    return [card for card in within_reach(action.after, rules) if card not in earlier]


def _help_given(action: "Action", later: "Action", brought: "list[str]") -> str:
    """How one move makes a later one possible, or "" if it does not do so directly."""
    card, helped = moved_card(action.move), moved_card(later.move)
    goes_up = target_column(later.move) is None
    source = action.before.column_of(card)
    if source is None and later.parent() == card:
        return "gives-place"
    if source is not None:
        left = action.after.columns[source]
        if not left and target_column(later.move) == source and not later.parent():
            return "empties"
        if left and left[-1] == helped and goes_up:
            return "frees"
        if left and left[-1] == later.parent() and helped != card:
            return "uncovers"
    if SUIT[helped] == SUIT[card]:
        if goes_up and target_column(action.move) is None and RANK[helped] == RANK[card] + 1:
            return "lets-follow"
        if action.before.on_foundation(card) and RANK[helped] == RANK[card] - 1 and not goes_up:
            return "lets-back"
    return "brings" if helped in brought else ""

"""Why a line is better than the move played, as a code with values read off the moves.

Values, where they apply:

    played       the player's move, if there was one, and `card` the card that it moved
    helped_card  the card of the better line that it shut out
    cards        the cards that the better line moves, in order
    base_card    the card whose leaving turns one, if the line ends so
    key_card     the card of the better line that is easiest to overlook
    habit        the habit that the better line practises, or None
"""

from ...cards import KING, RANK
from ...notation import DRAW, moved_card, target_column
from ...seen import Seen
from ..habits import names
from ..habits.naming import habit_of
from ..hint.actions import within_reach
from ..hint.rivals import fault_of
from ..lines import Action, gist

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...position import Position
    from ...rules import Rules
    from ..hint.purposes import Reason

# Kinds of move, from the easiest to overlook.
_TRICKS = ("take-back", "split", "empty", "stock", "up", "move")
_HABITS = {
    "take-back": (names.TAKE_BACK,),
    "split": (names.SPLIT_RUN,),
    "empty": (names.MAKE_ROOM,),
    "stock": (names.WORK_BACK,),
    "regroup": (names.REGROUP,),
    "hides": (names.REGROUP, names.LAST_FIRST),
    "regroups": (names.REGROUP, names.LAST_FIRST, names.LOOK_FIRST),
    "needed": (names.HOLD_BACK,),
    "early-up": (names.HOLD_BACK,),
    "wrong-king": (names.MAKE_ROOM,),
    "early-king": (names.MAKE_ROOM,),
    "took-place": (names.STOCK_WAITS, names.WORK_BACK),
    "shallower": (names.DIG_DEEP,),
    "weaker": (),
}


def cause_of(position: "Position", rules: "Rules", better: "list[str]", played: str) -> "Reason":
    line = _card_actions(position, rules, better)
    values = _values(line, played)
    code, helped = "drew", None
    if played != DRAW:
        code, helped = _fault(Action(Seen.of(position).position, played, rules), line, rules)
    if helped:
        values["helped_card"] = helped
    values["habit"] = _habit(code, habit_of(position, rules, better, [played]), rules)
    return code, values


def luck_of(position: "Position", rules: "Rules", better: "list[str]", played: str) -> "Reason":
    """Another line, or waiting, wins the real deal, though it is no better a bet."""
    if not better:
        return "wait", _values([], played)
    values = cause_of(position, rules, better, played)[1]
    values["key_card"] = values.get("helped_card") or values["cards"][-1]
    values["habit"] = None
    return "guess", values


def trick_of(
    position: "Position", rules: "Rules", way: "list[str]", played: "str | None"
) -> "Reason":
    """What a player must think of to find a way on."""
    line = _card_actions(position, rules, way)
    values = _values(line, played)
    tricks = [_trick(action) for action in line]
    code = next(trick for trick in _TRICKS if trick in tricks)
    values["key_card"] = moved_card(line[tricks.index(code)].move)
    if code == "stock" and rules.draw == 3:
        at_first = within_reach(line[0].before, rules)
        drawn = [moved_card(each.move) for each in line if _trick(each) == "stock"]
        late = [card for card in drawn if card not in at_first]
        if late:
            code, values["key_card"] = "regroup", late[0]
    values["habit"] = _habit(code, None, rules)
    return code, values


def _trick(action: Action) -> str:
    before, card = action.before, moved_card(action.move)
    column = before.column_of(card)
    if column is None:
        return "take-back" if before.on_foundation(card) else "stock"
    if target_column(action.move) is None:
        return "up"
    if before.face_up(column)[0] != card:
        return "split"
    return "move" if before.hidden[column] else "empty"


def _fault(played: Action, line: "list[Action]", rules: "Rules") -> "tuple[str, str | None]":
    card, goes_up = gist(played.move)
    code, helped = fault_of(played, line, rules)
    for action in line:
        if goes_up and action.parent() == card and code:
            return "needed", moved_card(action.move)
        is_shut_out = code == "blocks" and moved_card(action.move) == helped != card
        if is_shut_out and not goes_up and RANK[helped or card] == RANK[card]:
            return "wrong-king" if RANK[card] == KING else "took-place", helped
    if code != "idle" and helped != card:
        return code or "order", helped
    if goes_up:
        return "early-up", None
    if RANK[card] == KING:
        return "early-king", None
    from_waste = played.before.waste != played.after.waste
    return "regroups" if from_waste and rules.draw == 3 else "idle", None


def _habit(code: str, named: "str | None", rules: "Rules") -> "str | None":
    """The lesson has to fit the cause that the player is told."""
    fitting = [habit for habit in _HABITS.get(code, ()) if habit in names.habits_for(rules.draw)]
    if code not in _HABITS or named in fitting:
        return named
    return fitting[0] if fitting else None


def _card_actions(position: "Position", rules: "Rules", moves: "list[str]") -> "list[Action]":
    actions: list[Action] = []
    for move in moves:
        before = actions[-1].after if actions else Seen.of(position).position
        actions.append(Action(before, move, rules))
    return [action for action in actions if action.move != DRAW]


def _values(line: "list[Action]", played: "str | None") -> "dict[str, Any]":
    values: dict[str, Any] = {"cards": [moved_card(each.move) for each in line], "played": played}
    if line and line[-1].turns_a_card():
        values["base_card"] = moved_card(line[-1].move)
    if played and played != DRAW:
        values["card"] = moved_card(played)
    return values

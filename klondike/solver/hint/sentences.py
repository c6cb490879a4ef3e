"""One sentence for each move of a plan. Every claim is read off the plan's own moves."""

from ...cards import RANK, SUIT, label
from ...notation import DRAW, moved_card, target_column

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from .actions import Action

_SAFE = "can go up safely"


def explain(actions: "list[Action]", index: int, lost: bool) -> "tuple[str, str | None]":
    """The sentence for one action, and the card that it is about."""
    played = index
    while played < len(actions) and actions[played].move == DRAW:
        played += 1
    if played == len(actions):
        return "Draw to see more of the stock: no move is worth making first.", None
    action = actions[played]
    card = moved_card(action.move)
    effect, sequel = _effect(actions, played)
    if played > index:
        drawing = ("you can " if lost else "") + _drawing(actions[index:played])
        text = f"{drawing} to reach the {label(card)}, which {effect}."
    elif effect == _SAFE:
        return explain_safe(card), card
    else:
        text = f"{_subject(action)} {effect}{sequel}."
    return "This game cannot be won, but " + text if lost else text[0].upper() + text[1:], card


def explain_looking(position: "Position") -> str:
    """Why to go on drawing in the first of unlimited passes."""
    count = len(position.stock)
    unseen = "1 card is" if count == 1 else f"{count} cards are"
    return f"Look through the stock before you commit: {unseen} unseen, and you can go round again."


def explain_safe(card: str) -> str:
    return f"The {label(card)} {_SAFE}: no card needs it to build on."


def _drawing(draws: "list[Action]") -> str:
    if not draws[0].before.stock:
        return "turn the waste over and draw " + _times(len(draws) - 1)
    if draws[-1].after.turnovers > draws[0].before.turnovers:
        return "draw on into the next pass"
    return "draw " + _times(len(draws))


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _subject(action: "Action") -> str:
    card, parent = moved_card(action.move), _parent(action)
    if target_column(action.move) is None:
        return f"moving the {label(card)} to its foundation"
    place = f"onto the {label(parent)}" if parent else "to an empty column"
    if action.before.on_foundation(card):
        return f"taking the {label(card)} back {place}"
    return f"moving the {label(card)} {place}"


def _effect(actions: "list[Action]", index: int) -> "tuple[str, str]":
    """What a card's move does, and what that leads to."""
    action, last = actions[index], actions[-1]
    if action.turns_a_card():
        return "turns " + _turned_card(action), ""
    if action.after.won:
        return "wins the game", ""
    if action.safe:
        return _SAFE, ""
    for later in actions[index + 1 :]:
        help_given = _help_given(action, later) if later.move != DRAW else ""
        if help_given and later.turns_a_card():
            return help_given, ", which turns " + _turned_card(later)
        if help_given:
            return help_given, ", on the way to " + _aim(last) if _aim(last) else ""
    if _aim(last):
        return "is a step towards " + _aim(last), ""
    if target_column(action.move) is None:
        return "adds a card to the foundations", ""
    if last.move != DRAW:
        return "is a step towards more cards on the foundations", ""
    if action.before.waste != action.after.waste:
        return "saves it from being buried in the waste", ""
    return "prepares for the next draw", ""


def _aim(last: "Action") -> str:
    if last.turns_a_card():
        return "turning " + _turned_card(last)
    return "a win" if last.after.won else ""


def _turned_card(action: "Action") -> str:
    hidden = action.before.hidden
    column = action.before.column_of(moved_card(action.move)) or 0
    if sum(hidden) == 1:
        return "the last face-down card"
    if hidden[column] == max(hidden) and hidden.count(max(hidden)) == 1:
        return "a card in your deepest column"
    return f"a card in column {column + 1}"


def _help_given(action: "Action", later: "Action") -> str:
    """How one move makes a later one possible, or "" if it does not do so directly."""
    card, helped = moved_card(action.move), moved_card(later.move)
    name = label(helped)
    goes_up = target_column(later.move) is None
    source = action.before.column_of(card)
    if source is None and _parent(later) == card:
        return f"gives the {name} a place to go"
    if source is not None:
        left = action.after.columns[source]
        if not left and target_column(later.move) == source and not _parent(later):
            return f"empties a column for the {name}"
        if left and left[-1] == helped and goes_up:
            return f"frees the {name} for its foundation"
        if left and left[-1] == _parent(later) and helped != card:
            return f"uncovers the {label(left[-1])} for the {name}"
    if SUIT[helped] == SUIT[card]:
        if goes_up and target_column(action.move) is None and RANK[helped] == RANK[card] + 1:
            return f"lets the {name} follow it to the foundation"
        if action.before.on_foundation(card) and RANK[helped] == RANK[card] - 1 and not goes_up:
            return f"lets the {name} come back too"
    if helped in action.brought:
        return f"brings the {name} within reach in the stock"
    return ""


def _parent(action: "Action") -> "str | None":
    """The card that the moved one lands on."""
    column = target_column(action.move)
    pile = () if column is None else action.before.columns[column]
    return pile[-1] if pile else None

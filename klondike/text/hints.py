"""A hint in words: what to do, what that achieves, and where the plan is heading."""

from ..errors import mark
from .catalogue import joined, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LONGEST_LIST = 6
_START_OF_LIST = 3

_ACTIONS = {
    "up": mark("Move the {card} up to its foundation."),
    "onto": mark("Move the {card} onto the {parent_card}."),
    "space": mark("Move the {card} to an empty column."),
    "back": mark("Take the {card} back down, onto the {parent_card}."),
    "back-to-space": mark("Take the {card} back down, to an empty column."),
    "draw": mark("Draw until the {card} shows, then play it."),
}
_PURPOSES = {
    "look": mark("Draw through the stock once, to see what it holds. You can go round again."),
    "draw": mark("Draw. No move is worth making first."),
    "safe": mark("No other card needs it."),
    "turns": mark("That turns a face-down card."),
    "turns-deepest": mark("That turns a card in the column that hides the most."),
    "turns-last": mark("That turns the last face-down card."),
    "wins": mark("That wins the game."),
    "gives-place": mark("That gives the {helped_card} a place to go."),
    "empties": mark("That empties a column for the {helped_card}."),
    "frees": mark("That frees the {helped_card} to go up."),
    "uncovers": mark("That lets the {helped_card} go on the {freed_card}."),
    "lets-follow": mark("That lets the {helped_card} go up too."),
    "lets-back": mark("That lets the {helped_card} come down too."),
    "brings": mark("That lets you reach the {helped_card} in the stock."),
    "collects": mark("The aim is to get more cards up."),
    "saves": mark("The next draw would bury it."),
    "prepares": mark("That prepares for the next draw."),
}
_AIMS = {
    "turn": mark("The aim is to turn the card under the {base_card}."),
    "win": mark("From here you can win."),
}


def hint_text(code: str, values: "dict[str, Any]") -> str:
    sentences = [
        mark("This comes from the solver, which sees every card.") if values.get("peeks") else None,
        mark("This game cannot be won.") if values.get("lost") else None,
        _ACTIONS.get(values.get("action", "")),
        _PURPOSES.get(code),
        _AIMS.get(values.get("aim", "")),
    ]
    return joined([say(sentence, **values) for sentence in sentences if sentence])


def plan_text(cards: "list[str]", turns: bool) -> str:
    """A line of moves, by its cards in order."""
    if len(cards) > _LONGEST_LIST:
        return say("Start with the {cards}.", cards=cards[:_START_OF_LIST])
    if turns:
        return say("Play the {cards} to turn a card.", cards=cards)
    return say("Play the {cards}.", cards=cards)

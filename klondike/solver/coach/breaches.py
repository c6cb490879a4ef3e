"""How a single move can break a lesson's rule. Each test gives a Reason, or None if it is kept.

The other lessons teach something to do, which no single move can break: see reasons.py.
"""

from ...cards import DECK, KING, RANK, SUIT, builds_on, card_of
from ...errors import mark
from ...foundations import ALWAYS_SAFE, rises
from ...notation import DRAW
from ...protocol.reasons import Reason
from ...seen import UNSEEN, is_stock_seen
from .habits import (
    DIG_WASTE,
    HOLD_BACK,
    LAST_FIRST,
    LOOK_FIRST,
    MAKE_ROOM,
    PLAY_NOW,
    STOCK_WAITS,
    habits_for,
)
from .stock import reachable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..lines import Action

ABOUT_THE_WASTE = (PLAY_NOW, DIG_WASTE)


def _room_for_nobody(action: "Action", rules: "Rules") -> "Reason | None":
    if not action.empties_a_column() or action.goes_up():
        return None
    before = action.before
    kings = [card for card in _bases(before) + _seen_stock(before) if RANK[card] == KING]
    if kings:
        return None
    sentence = mark("The {card} empties a column, but no king is waiting for it.")
    return Reason("room-for-nobody", sentence, {"card": action.card}, MAKE_ROOM)


def _rushed_up(action: "Action", rules: "Rules") -> "Reason | None":
    # In Draw 3 a stock card may not come round again, so it cannot be said to be kept.
    if not action.goes_up() or (action.is_from_stock() and rules.draw == 3):
        return None
    if action.turns_a_card() or _is_awaited(action, rules):
        return None
    before = action.before
    settled = [card for card in _face_up(before) if card not in _bases(before)]
    for card in _bases(before) + _seen_stock(before) + list(DECK):
        is_down = RANK[card] > before.foundations[SUIT[card]] + 1
        if builds_on(card, action.card) and is_down and card not in settled:
            sentence = mark("The {card} goes up while the {helped_card} may still need it.")
            values = {"card": action.card, "helped_card": card}
            return Reason("rushed-up", sentence, values, HOLD_BACK)
    return None


def _needless_stock_card(action: "Action", rules: "Rules") -> "Reason | None":
    if not action.is_from_stock() or action.goes_up() or _is_awaited(action, rules):
        return None
    sentence = mark(
        "No card in the columns is waiting for the {card}, so it can stay in the stock."
    )
    return Reason("needless", sentence, {"card": action.card}, STOCK_WAITS)


def _taken_before_looking(action: "Action", rules: "Rules") -> "Reason | None":
    if is_stock_seen(action.before):
        return None
    if not action.is_from_stock() or RANK[action.card] <= ALWAYS_SAFE or _is_awaited(action, rules):
        return None
    if any([can_be_played(action.after, card) for card in action.after.waste[-1:]]):
        return None  # It uncovers a card that may help.
    sentence = mark(
        "No card in the columns is waiting for the {card}, and part of the stock is still unseen."
    )
    return Reason("before-looking", sentence, {"card": action.card}, LOOK_FIRST)


def _taken_out_of_turn(action: "Action", rules: "Rules") -> "Reason | None":
    before = action.before
    if not action.is_from_stock():
        return None
    playable = [
        (at, card) for card, _, at in reachable(before, rules) if can_be_played(before, card)
    ]
    last = max(playable)[1]
    if last == action.card:
        return None
    sentence = mark(
        "The {helped_card} can be played too, and lies nearer the stock's end than the {card}."
    )
    return Reason("out-of-turn", sentence, {"card": action.card, "helped_card": last}, LAST_FIRST)


def _drawn_over(action: "Action", rules: "Rules") -> "Reason | None":
    before = action.before
    if action.move != DRAW or not (before.stock and before.waste):
        return None
    if not can_be_played(before, before.waste[-1]):
        return None
    sentence = mark("The {helped_card} can be played now, and drawing covers it.")
    return Reason("drawn-over", sentence, {"helped_card": before.waste[-1]}, PLAY_NOW)


def _left_in_the_way(action: "Action", rules: "Rules") -> "Reason | None":
    """The waste's card covers a useful one, and this move buries it or leaves it no place."""
    if action.is_from_stock() or not digging_move(action.before, rules):
        return None
    under, top = action.before.waste[-2:]
    if action.after.waste[-1:] == (top,) and can_be_played(action.after, top):
        return None
    sentence = mark(
        "Playing the {base_card} first uncovers the {helped_card}, which can then be played too."
    )
    return Reason("in-the-way", sentence, {"base_card": top, "helped_card": under}, DIG_WASTE)


BREACHES = (
    (MAKE_ROOM, _room_for_nobody),
    (HOLD_BACK, _rushed_up),
    (STOCK_WAITS, _needless_stock_card),
    (LOOK_FIRST, _taken_before_looking),
    (LAST_FIRST, _taken_out_of_turn),
    (DIG_WASTE, _left_in_the_way),
    (PLAY_NOW, _drawn_over),
)


def breach_of(habit: str, action: "Action", rules: "Rules") -> "Reason | None":
    """How a move breaks a habit's rule. A draw can break only those about the waste's card."""
    for name, test in BREACHES:
        if name == habit and (action.move != DRAW or habit in ABOUT_THE_WASTE):
            return test(action, rules)
    return None


def breakable(rules: "Rules") -> "list[str]":
    """The habits taught under these rules that one move can break, in the order of telling."""
    return [habit for habit, _ in BREACHES if habit in habits_for(rules.draw, rules.passes)]


def digging_move(position: "Position", rules: "Rules") -> "str | None":
    """The waste's card to a column, if it cannot go up and the one under it can then be played."""
    if len(position.waste) < 2 or rises(position, position.waste[-1]):
        return None
    under, top = position.waste[-2:]
    for move in [] if top == UNSEEN else rules.moves_of(position, top):
        if can_be_played(rules.after(position, move), under):
            return move
    return None


def can_be_played(position: "Position", card: str) -> bool:
    """Whether a stock card would have a place, if it were on top of the waste."""
    if card == UNSEEN:
        return False
    tops = [pile[-1] for pile in position.columns if pile and pile[-1] != UNSEEN]
    has_room = RANK[card] == KING and not all(position.columns)
    return has_room or rises(position, card) or any([builds_on(card, top) for top in tops])


def _is_awaited(action: "Action", rules: "Rules") -> bool:
    """Whether a card in the columns could follow this one, at once or after other seen cards.

    It errs towards yes, since only a no is ever said.
    """
    position, card = action.after, action.card
    at_hand = _seen_stock(position) + _face_up(position)
    waiting = _bases(position)
    if action.goes_up():
        for rank in range(RANK[card] + 1, KING + 1):
            following = card_of(rank, SUIT[card])
            if following in waiting or following not in at_hand:
                return following in waiting
        return False
    # What lies on a card that may go up is waiting to leave it.
    for column in range(7):
        run = position.face_up(column)
        waiting += [
            run[at + 1] for at in range(len(run) - 1) if _may_rise(position, run[at], at_hand)
        ]
    links = _seen_stock(position)
    links += [each for each in DECK if rules.take_back and position.on_foundation(each)]
    holders = [card]
    while holders and not any([builds_on(each, holders[0]) for each in waiting]):
        holders = [link for link in links if builds_on(link, holders[0])]
    return bool(holders)


def _may_rise(position: "Position", card: str, at_hand: "list[str]") -> bool:
    if card == UNSEEN:
        return False
    ranks = range(position.foundations[SUIT[card]] + 1, RANK[card])
    return all([card_of(rank, SUIT[card]) in at_hand for rank in ranks])


def _bases(position: "Position") -> "list[str]":
    """The cards whose leaving would turn a card or empty a column. A king stays in its own."""
    bases = [(pile[down], down) for pile, down in zip(position.columns, position.hidden) if pile]
    return [card for card, down in bases if card != UNSEEN and (down or RANK[card] != KING)]


def _face_up(position: "Position") -> "list[str]":
    return [card for column in range(7) for card in position.face_up(column) if card != UNSEEN]


def _seen_stock(position: "Position") -> "list[str]":
    cards = position.waste + (position.stock if is_stock_seen(position) else ())
    return [card for card in cards if card != UNSEEN]

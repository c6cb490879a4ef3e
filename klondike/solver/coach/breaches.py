"""How a single move can break a lesson's rule. Each test gives a Reason, or None if it is kept.

The other lessons teach something to do, which no single move can break: see reasons.py.
"""

from ...cards import DECK, KING, RANK, SUIT, builds_on, card_of
from ...errors import mark
from ...foundations import ALWAYS_SAFE, rises
from ...protocol.reasons import Reason
from ...rules import UNLIMITED
from ...seen import UNSEEN, is_stock_seen
from .habits import HOLD_BACK, LAST_FIRST, LOOK_FIRST, MAKE_ROOM, STOCK_WAITS
from .stock import reachable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..lines import Action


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
    if rules.draw != 1 or rules.passes != UNLIMITED or not action.is_from_stock():
        return None
    if action.goes_up() or _is_awaited(action, rules):
        return None
    sentence = mark(
        "No card in the columns is waiting for the {card}, so it can stay in the stock."
    )
    return Reason("needless", sentence, {"card": action.card}, STOCK_WAITS)


def _taken_before_looking(action: "Action", rules: "Rules") -> "Reason | None":
    if rules.draw != 3 or rules.passes != UNLIMITED or is_stock_seen(action.before):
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
    if rules.draw != 3 or rules.passes != UNLIMITED or not action.is_from_stock():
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


BREACHES = (
    (MAKE_ROOM, _room_for_nobody),
    (HOLD_BACK, _rushed_up),
    (STOCK_WAITS, _needless_stock_card),
    (LOOK_FIRST, _taken_before_looking),
    (LAST_FIRST, _taken_out_of_turn),
)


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

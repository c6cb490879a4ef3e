"""More features for limited passes: how deep a stock card lies, and how far a suit can go."""

from .features import EASE, REACHABLE, WAIT, examined, set_aside
from .forecast import NEVER, WITH_UNSEEN, Forecast
from .sketch import BASE, EMPTY_COLUMN, PAIR, PARENT, STOCK, TWINS, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sketch import Sketch

# A stock card's access: one of six depths in the waste or three places ahead, by turnovers left.
_BY_DEPTH = (0, 1, 2, 3, 3, 4, 4, 4, 4, 5)
_AHEAD = 6
_ACCESSES = 9
# A wait in fewer classes: for seen cards, for unseen ones, or for ever. The second has "none" too.
_WAITS_FOR = (0, 0, 0, 0, 1, 1, 2)
_RISING = (0, 1, 1, 1, 2, 2, 3)
# A stock card's dig: how hard the cards on it are to clear away, in classes of their summed cost.
_DIGS = 7
_HOPELESS = 25
_DIG = [0] + [1] * 2 + [2] * 2 + [3] * 4 + [4] * 6 + [5] * 10 + [6]
_SLOT_IS_OPEN = 3 * (_DIGS + 1)
_CHILDREN = [[card for card in range(52) if PARENT[card] == pair] for pair in range(27)]

_ACCESS_BY_RANK = set_aside(3 * _ACCESSES * 13)
_ACCESS_BY_WAITS = set_aside(3 * _ACCESSES * 7 * 3)
_DIG_BY_RANK = set_aside(3 * _DIGS * 13)
_WASTE_BY_COVER = set_aside(4 * 4 * 4 * 3)
_RANK_BY_RISING = set_aside(7 * 13 * 4)
_RANK_BY_OBSTACLES = set_aside(13 * 4 * _DIGS * 2)
_CARD_BY_PARENTS = set_aside((_DIGS + 7) * 25)
_SUIT_WITH_SEEN = set_aside(14 * 6)
_SUIT_WITH_UNSEEN = set_aside(14 * 14)
_CARDS_UP = set_aside(53)
_CARDS_UNSEEN = set_aside(25 * 11)
_OPEN_SLOTS = set_aside(14 * 2 * 3 * 3)
LIMITED_FEATURE_COUNT = set_aside(0)


def limited_features(sketch: "Sketch") -> "list[int]":
    forecast = Forecast(sketch)
    found, places, grades = examined(sketch, forecast)
    digs = _add_digs(found, sketch, forecast, places, grades)
    _add_accesses(found, sketch, forecast, grades)
    _add_suits(found, sketch, forecast, places, digs)
    found.append(_CARDS_UP + sum(sketch.heights))
    found.append(_CARDS_UNSEEN + sketch.undrawn * 11 + sketch.hidden // 2)
    _add_open_slots(found, sketch)
    return found


def _add_digs(
    found: "list[int]",
    sketch: "Sketch",
    forecast: Forecast,
    places: "list[int]",
    grades: "list[int]",
) -> "list[int]":
    """Returns each card's dig."""
    digs = [0] * 52
    cost = 0
    for card in reversed(sketch.stock):
        if places[card] == REACHABLE:
            cost = 0
        digs[card] = _DIG[min(cost, _HOPELESS)]
        cost += _HOPELESS if forecast.moves[card] == NEVER else 1 + EASE[grades[card]]
        found.append(_DIG_BY_RANK + (sketch.turnovers * _DIGS + digs[card]) * 13 + (card >> 2))
    return digs


def _add_accesses(
    found: "list[int]", sketch: "Sketch", forecast: Forecast, grades: "list[int]"
) -> None:
    stock = sketch.stock
    for index, card in enumerate(stock):
        ahead = index - sketch.waste
        if ahead < 0:
            access = _BY_DEPTH[min(-ahead - 1, 9)]
        elif sketch.draw == 1:
            access = _AHEAD + min(ahead // 4, 2)
        else:
            access = _AHEAD + min(2 - ahead % 3, len(stock) - 1 - index)
        access += sketch.turnovers * _ACCESSES
        landing, rising = WAIT[forecast.slot_opens[PARENT[card]]], WAIT[forecast.is_next[card]]
        found.append(_ACCESS_BY_RANK + access * 13 + (card >> 2))
        found.append(_ACCESS_BY_WAITS + (access * 7 + landing) * 3 + _WAITS_FOR[rising])
        if ahead < -1 and sketch.draw == 1:
            cover = stock[index + 1]
            eases = (min(-ahead - 2, 3) * 4 + EASE[grades[card]]) * 4 + EASE[grades[cover]]
            blocks = 0 if cover >> 2 <= card >> 2 else 2 if cover & 3 == card & 3 else 1
            found.append(_WASTE_BY_COVER + eases * 3 + blocks)


def _add_suits(
    found: "list[int]", sketch: "Sketch", forecast: Forecast, places: "list[int]", digs: "list[int]"
) -> None:
    """A card's obstacles are the worst of its own and of the lower cards of its suit."""
    is_next, where, slots = forecast.is_next, sketch.where, sketch.slots
    for suit, height in enumerate(sketch.heights):
        with_seen = with_unseen = unseen = deepest = covered = 0
        for card in range(height * 4 + suit, 52, 4):
            with_seen += is_next[card + 4] < WITH_UNSEEN
            with_unseen += is_next[card + 4] < NEVER
            place, rank = where[card], card >> 2
            if place == UNKNOWN:
                unseen = min(unseen + 1, 3)
            elif place == STOCK:
                deepest = max(deepest, digs[card])
            elif not slots[PAIR[card]]:
                covered = 1
            rising = _RISING[WAIT[is_next[card]]]
            found.append(_RANK_BY_RISING + (places[card] * 13 + rank) * 4 + rising)
            found.append(_RANK_BY_OBSTACLES + ((rank * 4 + unseen) * _DIGS + deepest) * 2 + covered)
            if card < 48 and (place == STOCK or place >= BASE):
                kind = digs[card] if place == STOCK else _DIGS + sketch.under[card]
                found.append(_CARD_BY_PARENTS + kind * 25 + _supply(sketch, PARENT[card], digs))
        found.append(_SUIT_WITH_SEEN + height * 6 + min(with_seen, 5))
        found.append(_SUIT_WITH_UNSEEN + height * 14 + with_unseen)


def _supply(sketch: "Sketch", pair: int, digs: "list[int]") -> int:
    """Where a slot of this pair could come from: its unseen cards, and its nearest in the stock."""
    if sketch.slots[pair]:
        return _SLOT_IS_OPEN
    unseen, nearest = 0, _DIGS
    for card in TWINS[pair]:
        if sketch.where[card] == UNKNOWN:
            unseen += 1
        elif sketch.where[card] == STOCK:
            nearest = min(nearest, digs[card])
    return unseen * (_DIGS + 1) + nearest


def _add_open_slots(found: "list[int]", sketch: "Sketch") -> None:
    """Each by the unseen cards that it could take, and the part of the stock still to come."""
    to_come = (sketch.undrawn + 11) // 12
    for pair in range(2, EMPTY_COLUMN + 1):
        if sketch.slots[pair]:
            takers = [sketch.where[card] for card in _CHILDREN[pair]].count(UNKNOWN)
            kind = (pair >> 1) * 2 + (sketch.slots[pair] > 1)
            found.append(_OPEN_SLOTS + (kind * 3 + min(takers, 2)) * 3 + to_come)

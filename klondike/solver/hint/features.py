"""What the learned weights look at: a sketch at the end of a plan, as indexes into one table.

Most features cross where a card lies with how hard it is to move, in two grades:
`landing` for getting onto a column, and `climb` for getting to the foundation.
"""

from .forecast import NEVER, WITH_UNSEEN, Forecast
from .sketch import (
    BASE,
    DRAW_UNSEEN,
    EMPTY_COLUMN,
    ENDLESS,
    FOUNDATION,
    PAIR,
    PARENT,
    STOCK,
    TWINS,
    UNKNOWN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sketch import Sketch

REACHABLE = 6  # Beside sketch's six places: in the stock, and drawing brings it to the top.
_PLACES = 7
_PAIR_CODES = 28
_PAIR_CODE = [
    max(one, other) * (max(one, other) + 1) // 2 + min(one, other)
    for one in range(_PLACES)
    for other in range(_PLACES)
]

# Landing grades: what a card needs before a slot is open to it.
_TWO_OPEN, _ONE_OPEN, _REACHABLE_CARDS, _STOCK_CARDS = range(4)
_EITHER_UNKNOWN, _ONE_UNKNOWN, _STOCK_AND_UNKNOWN, _SLOT_FREED = range(4, 8)
_LANDINGS = 8
# Climb grades: which lower cards of its suit are still to go up.
_NEXT, _AT_HAND, _ONE_BURIED, _MORE_BURIED, _ONE_UNSEEN, _ONE_UNSEEN_FAR = range(6)
_TWO_UNSEEN, _MORE_UNSEEN = range(6, 8)
_CLIMBS = 8
_GRADES = _LANDINGS * _CLIMBS

# Both grades in one, from 0 (moves now) to 3 (waits for an unseen card, or worse).
_EASES = 4
EASE = [
    min(by_landing, by_climb)
    for by_landing in (0, 0, 1, 2, 3, 3, 3, 3)
    for by_climb in (0, 1, 2, 2, 3, 3, 3, 3)
]

# A forecast's rounds, in seven classes.
_WAITS = 7
WAIT = [0, 1, 2, 2] + [3] * (WITH_UNSEEN - 4) + [4] * 3 + [5] * (NEVER - WITH_UNSEEN - 3) + [6]

_sizes: "list[int]" = []


def set_aside(size: int) -> int:
    """Set aside this many weights, and return the index of the first."""
    _sizes.append(size)
    return sum(_sizes) - size


_PAIR_BY_PARENTS = set_aside(_PAIR_CODES * _PAIR_CODES)
_KINGS_BY_SPACES = set_aside(_PAIR_CODES * 3)
_PAIR_BY_RANK = set_aside(13 * _PAIR_CODES)
_CARD_BY_GRADE = set_aside(_PLACES * _GRADES)
_CARD_BY_PREDECESSOR = set_aside(_PLACES * _PLACES * _CLIMBS)
_BASE_BY_GRADE = set_aside(6 * _GRADES)
_BASE_BY_RANK = set_aside(6 * 13)
_STOCK_BY_COVER = set_aside(3 * _EASES * _EASES * _EASES)
_STOCK_BY_SHIFTS = set_aside(4 * 3 * _EASES * 4)
_STOCK_BY_RANK = set_aside(13 * 4 * 2)
_STOCK_BY_PASS = set_aside(3 * 6 * _EASES * 3)
_STOCK_SIZE = set_aside(25 * 6)
_PLAYABLE = set_aside(6 * 4 * 6)
_TURNING = set_aside(7 * 22)
_LUCK = set_aside(7 * 8 * 3)
_BASES = set_aside(7 * 4 * 6)
_PASS = set_aside(3 * 9 * 6)
_CARD_BY_WAITS = set_aside(_PLACES * _WAITS * _WAITS)
_STOCK_BY_WAITS = set_aside(_WAITS * _WAITS * 4)
_BASE_BY_WAITS = set_aside(6 * _WAITS * _WAITS)
_PROSPECTS = set_aside(4 * 8 * 6)
_STOCK_WAITING = set_aside(25 * 6)
_STOCK_DEAD = set_aside(9 * 6)
FEATURE_COUNT = set_aside(0)


def features(sketch: "Sketch", foreseeing: bool = False) -> "list[int]":
    """`foreseeing` adds the forecast in Draw 1 too, which is slower."""
    return examined(sketch, Forecast(sketch) if foreseeing or sketch.draw == 3 else None)[0]


def examined(
    sketch: "Sketch", forecast: "Forecast | None"
) -> "tuple[list[int], list[int], list[int]]":
    """The features, and each card's place and grades."""
    places = sketch.where[:]
    for index in sketch.reachable(past_unseen=True):
        places[sketch.stock[index]] = REACHABLE
    found: list[int] = []
    landings = _add_pairs(found, sketch, places)
    grades = _add_cards(found, sketch, places, landings)
    stage = sketch.hidden // 4
    playable = _add_stock(found, sketch, places, grades)
    found.append(_STOCK_SIZE + (len(sketch.stock) + sketch.undrawn) * 6 + stage)
    movable = _add_bases(found, sketch, grades)
    found.append(_PLAYABLE + (min(playable, 5) * 4 + movable) * 6 + stage)
    _add_next_card(found, sketch, grades, min(movable, 2))
    if sketch.turnovers != ENDLESS:
        left = len(sketch.stock) - sketch.waste + sketch.undrawn
        found.append(_PASS + (sketch.turnovers * 9 + (left + 2) // 3) * 6 + stage)
    if forecast:
        _add_forecast(found, sketch, forecast, places, stage)
    return found, places, grades


def _add_pairs(found: "list[int]", sketch: "Sketch", places: "list[int]") -> "list[int]":
    """Returns, for each pair, the landing grade of the cards that build on it."""
    slots = sketch.slots
    spaces = min(slots[EMPTY_COLUMN], 2)
    codes = [0] * 26
    landings = [0] * 27
    landings[EMPTY_COLUMN] = (_SLOT_FREED, _ONE_OPEN, _TWO_OPEN)[spaces]
    for pair in range(25, -1, -1):
        card, twin = TWINS[pair]
        one, other, parent = places[card], places[twin], PARENT[card]
        code = codes[pair] = _PAIR_CODE[one * _PLACES + other]
        found.append(_PAIR_BY_RANK + (pair >> 1) * _PAIR_CODES + code)
        if parent == EMPTY_COLUMN:
            found.append(_KINGS_BY_SPACES + code * 3 + spaces)
        else:
            found.append(_PAIR_BY_PARENTS + code * _PAIR_CODES + codes[parent])

        reachable = one == REACHABLE or other == REACHABLE
        in_stock = reachable or one == STOCK or other == STOCK
        if slots[pair]:
            landings[pair] = _ONE_OPEN if slots[pair] == 1 else _TWO_OPEN
        elif in_stock and landings[parent] <= _STOCK_CARDS:
            at_hand = reachable and landings[parent] != _STOCK_CARDS
            landings[pair] = _REACHABLE_CARDS if at_hand else _STOCK_CARDS
        elif one == UNKNOWN or other == UNKNOWN:
            landings[pair] = _EITHER_UNKNOWN if one == other else _ONE_UNKNOWN
        elif in_stock and landings[parent] != _SLOT_FREED:
            landings[pair] = _STOCK_AND_UNKNOWN
        else:
            landings[pair] = _SLOT_FREED
    return landings


def _add_cards(
    found: "list[int]", sketch: "Sketch", places: "list[int]", landings: "list[int]"
) -> "list[int]":
    """Returns each card's two grades as one number."""
    slots = sketch.slots
    grades = [0] * 52
    for suit in range(4):
        climb, below = _NEXT, FOUNDATION
        for card in range(sketch.heights[suit] * 4 + suit, 52, 4):
            place = places[card]
            grade = grades[card] = landings[PARENT[card]] * _CLIMBS + climb
            found.append(_CARD_BY_GRADE + place * _GRADES + grade)
            found.append(_CARD_BY_PREDECESSOR + (place * _PLACES + below) * _CLIMBS + climb)
            if place == UNKNOWN:
                climb = _CLIMB_PAST_UNSEEN[climb]
            elif place == STOCK or (place != REACHABLE and not slots[PAIR[card]]):
                climb = _CLIMB_PAST_BURIED[climb]
            elif climb == _NEXT:
                climb = _AT_HAND
            below = place
    return grades


_CLIMB_PAST_UNSEEN = (
    (_ONE_UNSEEN, _ONE_UNSEEN, _ONE_UNSEEN_FAR, _ONE_UNSEEN_FAR)
    + (_TWO_UNSEEN, _TWO_UNSEEN)
    + (_MORE_UNSEEN, _MORE_UNSEEN)
)
_CLIMB_PAST_BURIED = (
    (_ONE_BURIED, _ONE_BURIED, _MORE_BURIED, _MORE_BURIED)
    + (_ONE_UNSEEN_FAR, _ONE_UNSEEN_FAR)
    + (_TWO_UNSEEN, _MORE_UNSEEN)
)


def _add_stock(
    found: "list[int]", sketch: "Sketch", places: "list[int]", grades: "list[int]"
) -> int:
    """Returns how many stock cards can be played now."""
    if sketch.stock_is_free():
        return 0
    stock = sketch.stock
    eases = [EASE[grades[card]] for card in stock] + [0, 0]
    # Each card played ahead of another shifts that one's place in its fan of three.
    playable = 0
    for index, card in enumerate(stock):
        ease, reachable = eases[index], places[card] == REACHABLE
        needed = _need(sketch, card)
        if sketch.draw == 3:
            fan = index % 3
            covers = eases[index + 1] * _EASES + (eases[index + 2] if fan == 0 else 0)
            found.append(_STOCK_BY_COVER + (fan * _EASES + ease) * _EASES * _EASES + covers)
            kind = 3 if reachable and fan != 2 else fan
            shifts = min(playable, 2)
            found.append(_STOCK_BY_SHIFTS + ((kind * 3 + shifts) * _EASES + ease) * 4 + needed)
            found.append(_STOCK_BY_RANK + ((card >> 2) * 4 + kind) * 2 + (index < 6))
        if sketch.turnovers != ENDLESS:
            depth = max(0, min(sketch.waste - index, 5))
            kind = (sketch.turnovers * 6 + depth) * _EASES + ease
            found.append(_STOCK_BY_PASS + kind * 3 + min(needed, 2))
        if reachable and not ease:
            playable += 1
    return playable


def _need(sketch: "Sketch", card: int) -> int:
    """Who waits for a stock card: 3 a base, 2 an unseen card, 1 a stock card, 0 nobody."""
    need = 0
    if card >= 4 and not sketch.slots[PAIR[card]]:
        where = sketch.where
        need = max(_NEED[where[(card - 4) ^ 1]], _NEED[where[(card - 4) ^ 2]])
    return need


_NEED = (2, 0, 1, 0, 3, 1)


def _add_bases(found: "list[int]", sketch: "Sketch", grades: "list[int]") -> int:
    """Returns how many bases, up to 3, could leave with the cards at hand."""
    count = movable = 0
    for card in sketch.bases:
        if sketch.where[card] == BASE:
            depth = sketch.under[card] - 1
            found.append(_BASE_BY_GRADE + depth * _GRADES + grades[card])
            found.append(_BASE_BY_RANK + depth * 13 + (card >> 2))
            count += 1
            if EASE[grades[card]] <= 1:
                movable += 1
    movable = min(movable, 3)
    found.append(_BASES + (count * 4 + movable) * 6 + sketch.hidden // 4)
    return movable


def _add_next_card(found: "list[int]", sketch: "Sketch", grades: "list[int]", movable: int) -> None:
    """The card about to be seen: how many lie with it, and the chance that it can move on."""
    depth = 0 if sketch.uncovered == DRAW_UNSEEN else sketch.under[sketch.uncovered]
    found.append(_TURNING + depth * 22 + sketch.hidden)
    where = sketch.where
    lucky = len([card for card in range(52) if where[card] == UNKNOWN and EASE[grades[card]] <= 1])
    chance = lucky * 7 // (sketch.hidden + sketch.undrawn)
    found.append(_LUCK + (depth * 8 + chance) * 3 + movable)


def _add_forecast(
    found: "list[int]", sketch: "Sketch", forecast: Forecast, places: "list[int]", stage: int
) -> None:
    slot_opens, is_next, moves = forecast.slot_opens, forecast.is_next, forecast.moves
    bases = waiting = dead = lucky = 0
    for card, place in enumerate(places):
        if place == FOUNDATION:
            continue
        landing, rising = WAIT[slot_opens[PARENT[card]]], WAIT[is_next[card]]
        waits = landing * _WAITS + rising
        found.append(_CARD_BY_WAITS + place * _WAITS * _WAITS + waits)
        if place == STOCK:
            waits = WAIT[forecast.in_hand[card]] * _WAITS + min(landing, rising)
            found.append(_STOCK_BY_WAITS + waits * 4 + (card >> 4))
            waiting += moves[card] >= WITH_UNSEEN
            dead += moves[card] == NEVER
        elif place == UNKNOWN:
            lucky += moves[card] == WITH_UNSEEN
        elif place == BASE:
            found.append(_BASE_BY_WAITS + (sketch.under[card] - 1) * _WAITS * _WAITS + waits)
            bases += moves[card] < WITH_UNSEEN
    chance = lucky * 7 // (sketch.hidden + sketch.undrawn)
    found.append(_PROSPECTS + (min(bases, 3) * 8 + chance) * 6 + stage)
    found.append(_STOCK_WAITING + waiting * 6 + stage)
    found.append(_STOCK_DEAD + min(dead, 8) * 6 + stage)

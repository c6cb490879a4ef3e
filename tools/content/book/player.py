"""The book player: it makes the first move that its book allows, and sees no hidden card.

The plain book is: an ace or two up; a run that turns a card, deepest column first; any card up;
the waste's card down; a column emptied for a waiting king; a draw. Habits amend it.
"""

from collections.abc import Collection

from klondike.cards import KING, RANK
from klondike.foundations import ALWAYS_SAFE, is_safe, rises
from klondike.notation import DRAW, to_foundation
from klondike.position import Position
from klondike.rules import UNLIMITED, Rules
from klondike.seen import is_stock_seen
from klondike.solver.coach.habits import (
    HOLD_BACK,
    LAST_FIRST,
    LOOK_FIRST,
    REGROUP,
    SPLIT_RUN,
    STOCK_WAITS,
    TAKE_BACK,
    WORK_BACK,
)
from klondike.solver.coach.stock import reachable

from . import columns, stock
from .slips import LEFT_FIRST, NO_ROOM, ROOM_FOR_NOBODY, STOCK_FIRST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from klondike.solver.steps import Steps

# When a stock card is played.
_NOW = 0
_AFTER_THE_COLUMNS = 1
_WHEN_STUCK = 2
_LAST_OF_ALL = 3


def book_playing(
    position: Position, rules: Rules, habits: Collection[str] = ()
) -> "Steps[tuple[list[str], Position]]":
    """Every move until the book player wins or gives up, and the position that they lead to."""
    played: list[str] = []
    while True:
        moves = book_plan(position, rules, habits)
        if not moves:
            return played, position
        for move in moves:
            position = rules.after(position, move)
        played += moves
        yield


def book_plan(position: Position, rules: Rules, habits: Collection[str] = ()) -> list[str]:
    """The moves of the book's next idea, draws included. None are left when it wins or gives up."""
    if position.won:
        return []
    return _plain_moves(position, habits) or _considered_moves(position, rules, habits)


def _plain_moves(position: Position, habits: Collection[str]) -> list[str]:
    """The moves that need no thought about the stock."""
    waste = list(position.waste[-1:])
    for card in columns.tops(position) + waste:
        if RANK[card] <= ALWAYS_SAFE and rises(position, card):
            return [to_foundation(card)]
    hasty = columns.placing(position, waste[0]) if waste and STOCK_FIRST in habits else []
    moves = hasty or columns.turning(position, LEFT_FIRST not in habits)
    if moves:
        return moves
    for card in columns.tops(position):
        if rises(position, card) and not _is_held(position, card, habits):
            return [to_foundation(card)]
    return []


def _considered_moves(position: Position, rules: Rules, habits: Collection[str]) -> list[str]:
    when, taking = _best_offer(position, rules, habits)
    if when == _NOW and len(taking) == 1:
        return taking
    moves = _making_room(position, rules, habits)
    if not moves and TAKE_BACK in habits and rules.take_back:
        moves = columns.taking_back(position)
    if moves:
        return moves
    splits = columns.splits(position) if SPLIT_RUN in habits else []
    for card, moves in splits:
        if not _is_held(position, card, habits):
            return moves
    if not is_stock_seen(position):
        return [DRAW]
    if when <= _AFTER_THE_COLUMNS:
        return taking
    held = [to_foundation(card) for card in columns.tops(position) if rises(position, card)]
    return held[:1] or taking or (splits[0][1] if splits else [])


def _is_held(position: Position, card: str, habits: Collection[str]) -> bool:
    return HOLD_BACK in habits and not (
        is_safe(position, card) or stock.frees_a_cover(position, card)
    )


def _making_room(position: Position, rules: Rules, habits: Collection[str]) -> list[str]:
    moves = [] if NO_ROOM in habits else columns.emptying(position)
    if not moves or ROOM_FOR_NOBODY in habits:
        return moves
    waiting = columns.covers(position) + [card for card, _, _ in reachable(position, rules)]
    return moves if KING in [RANK[card] for card in waiting] else []


def _best_offer(position: Position, rules: Rules, habits: Collection[str]) -> tuple[int, list[str]]:
    """When to play from the stock next, and the moves."""
    offers = stock.offers(position, rules, WORK_BACK in habits)
    if not offers:
        return _LAST_OF_ALL, []
    if rules.passes != UNLIMITED:  # A card that is passed over may never come back.
        return _NOW, offers[0].moves()
    ranked = []
    for index, offer in enumerate(offers):
        when, gain = _timing(position, offer, habits), 0
        if REGROUP in habits and not offer.needs and is_stock_seen(position):
            later = stock.offers(
                stock.after_taking(position, rules, offer), rules, WORK_BACK in habits
            )
            helpful = [other.card for other in offers if other.needs]
            brings_help = any([other.needs and other.card not in helpful for other in later])
            when, gain = _NOW if brings_help else max(when, _AFTER_THE_COLUMNS), len(later)
        is_aimless = not offer.needs and (WORK_BACK in habits or REGROUP in habits)
        chain = offer.needs if WORK_BACK in habits else 0
        place = offer.place if LAST_FIRST in habits else 0
        ranked.append((when, is_aimless, chain, -gain, -place, index))
    best = min(ranked)
    return best[0], offers[best[-1]].moves()


def _timing(position: Position, offer: stock.Offer, habits: Collection[str]) -> int:
    if offer.needs:
        return _NOW
    if offer.goes_up and HOLD_BACK in habits and not is_safe(position, offer.card):
        return _LAST_OF_ALL
    if not offer.goes_up and STOCK_WAITS in habits:
        return _WHEN_STUCK
    return _AFTER_THE_COLUMNS if LOOK_FIRST in habits and not is_stock_seen(position) else _NOW

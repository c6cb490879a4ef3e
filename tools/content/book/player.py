"""The book player: it makes the first move that its book allows, and sees no hidden card.

The plain book is: an ace or two up; a run that turns a card, deepest column first; any card up;
the waste's card down; a column emptied for a waiting king; a draw. Habits amend it.
"""

from collections.abc import Collection

from klondike.cards import KING, RANK
from klondike.foundations import ALWAYS_SAFE, is_safe, rises
from klondike.notation import DRAW, moved_card, to_foundation
from klondike.position import Position
from klondike.rules import Rules
from klondike.seen import is_stock_seen
from klondike.solver.coach.breaches import can_be_played, digging_move
from klondike.solver.coach.habits import (
    DIG_WASTE,
    HOLD_BACK,
    LAST_FIRST,
    LOOK_AHEAD,
    LOOK_FIRST,
    MAKE_PLACE,
    REGROUP,
    SPLIT_RUN,
    STOCK_WAITS,
    TAKE_BACK,
    WORK_BACK,
)
from klondike.solver.coach.stock import reachable
from klondike.solver.lines import after_line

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
    moves = _plain_moves(position, rules, habits) or _considered_moves(position, rules, habits)
    return [DRAW] if LOOK_AHEAD in habits and _spoils(position, rules, habits, moves) else moves


def _spoils(position: Position, rules: Rules, habits: Collection[str], moves: list[str]) -> bool:
    """Whether the book would turn another card only if it left the waste's card where it is."""
    if not (moves and is_stock_seen(position) and rules.can_draw(position)):
        return False
    if moved_card(moves[-1]) not in position.waste[-1:] or not any(position.hidden):
        return False
    others = [habit for habit in habits if habit != LOOK_AHEAD]
    if turns_a_card(after_line(position, rules, moves), rules, others):
        return False
    return turns_a_card(rules.after(position, DRAW), rules, others)


def turns_a_card(position: Position, rules: Rules, habits: Collection[str]) -> bool:
    """Whether the book turns one more card before it gives up."""
    hidden = position.hidden
    while position.hidden == hidden and (moves := book_plan(position, rules, habits)):
        position = after_line(position, rules, moves)
    return position.hidden != hidden


def _plain_moves(position: Position, rules: Rules, habits: Collection[str]) -> list[str]:
    """The moves that need no thought about the stock."""
    top = list(position.waste[-1:])
    for card in columns.tops(position) + top:
        if RANK[card] <= ALWAYS_SAFE and rises(position, card):
            return [to_foundation(card)]
    hasty = columns.placing(position, top[0]) if top and STOCK_FIRST in habits else []
    digging = digging_move(position, rules) if DIG_WASTE in habits else None
    moves = [digging] if digging else hasty or columns.turning(position, LEFT_FIRST not in habits)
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
    if MAKE_PLACE in habits and rules.passes and rules.take_back:
        top = position.waste[-1] if position.waste else ""
        moves = (
            columns.making_a_place(position, top)
            if top and not can_be_played(position, top)
            else []
        )
        if moves:
            return moves
        # Any card on the way may be one to make a place for.
        if rules.can_draw(position) and not (len(taking) == 1 and when <= _AFTER_THE_COLUMNS):
            return [DRAW]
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

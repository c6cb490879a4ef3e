"""Whether a lesson fits: the better line follows its rule, and the rival does not."""

from collections.abc import Callable

from klondike.cards import RANK, builds_on

from .replay import Case, Move, face_down, first_cards, in_order, seen_stock

Breaks = Callable[[Case, Move], bool]


def only_rival(breaks: Breaks, case: Case, card: "str | None" = None) -> bool:
    guilty = [move for move in case.rival if card in (None, move.card) and breaks(case, move)]
    shared = {move.what for move in case.better}
    return any(move.what not in shared for move in guilty)


def empties_for_nobody(case: Case, move: Move) -> bool:
    waiting = first_cards(move.before) + list(seen_stock(move.before))
    return move.empties and move.is_down and all(RANK[card] < 13 for card in waiting)


def may_need(move: Move, card: str) -> bool:
    """The card fits on the one that goes up, cannot go up itself, and has no card to sit on."""
    before = move.before
    is_settled = any(card in before.face_up(column)[1:] for column in range(7))
    height = before.foundations["CDHS".index(card[1])]
    return builds_on(card, move.card) and RANK[card] > height + 1 and not is_settled


def rushes_up(case: Case, move: Move) -> bool:
    is_needed = any(each.onto == move.card for each in case.better)
    is_wanted = is_needed or any(may_need(move, card) for card in RANK)
    return move.is_up and not move.turns and is_wanted


def holds_back(case: Case) -> bool:
    """The better line may send the same card up, once it has served."""
    used = [move.onto for move in case.better]
    is_too_soon = any(move.card in used and rushes_up(case, move) for move in case.rival)
    return is_too_soon or only_rival(rushes_up, case)


def plays_needlessly(case: Case, move: Move) -> bool:
    comes_again = case.rules.draw == 1 and not case.rules.passes
    return comes_again and move.from_stock and move.is_down and not case.is_waited_for(move)


def takes_before_looking(case: Case, move: Move) -> bool:
    is_looking = bool(move.before.stock) and not move.before.turnovers and not case.rules.passes
    is_taken = case.rules.draw == 3 and move.from_stock and RANK[move.card] > 2
    return is_looking and is_taken and not case.is_waited_for(move)


def digs_deeper(case: Case) -> bool:
    if not (case.better and case.rival):
        return False
    deep, shallow = case.better[-1], case.rival[-1]
    return deep.turns and shallow.turns and len(deep.under) > len(shallow.under)


def starts_with_the_last(case: Case) -> bool:
    if case.rules.draw != 3 or not (case.better and case.rival):
        return False
    start = case.start
    playable = [card for card in seen_stock(start) if case.can_play(start, card)]
    return case.better[0].card == playable[-1] and case.rival[0].card in playable[:-1]


def rooms_made(case: Case) -> list[tuple[str, str]]:
    if any(move.empties for move in case.rival):
        return []
    return [
        (move.card, king.card)
        for move, king in in_order(case.better)
        if move.empties and all(move.before.columns) and king.is_down and not king.onto
        if king.after.column_of(king.card) == move.column
    ]


def splits(case: Case) -> list[tuple[str, str]]:
    if any(move.splits for move in case.rival):
        return []
    pairs = in_order(case.better)
    return [(a.card, b.card) for a, b in pairs if a.splits and b.what == (a.under[-1], True)]


def take_backs(case: Case) -> list[tuple[str, str]]:
    if any(move.from_foundation for move in case.rival):
        return []
    pairs = in_order(case.better)
    return [(a.card, b.card) for a, b in pairs if a.from_foundation and b.onto == a.card]


def brought_into_reach(case: Case) -> list[tuple[str, str]]:
    return [
        (move.card, later.card)
        for move, later in in_order(case.better)
        if move.from_stock and later.from_stock and case.in_reach(move.after, later.card)
        if not any(case.in_reach(each, later.card) for each in (case.start, move.before))
        if not any(case.in_reach(each.after, later.card) for each in case.rival)
    ]


def is_needed(case: Case, card: str) -> bool:
    """Whether the better line fails without this stock card, which the rival does not play."""
    if card not in [move.card for move in case.better if move.from_stock]:
        return False
    positions = {case.start}
    for move in case.better:
        if move.card != card:
            positions = {after for each in positions for after in case.plays(each, *move.what)}
    return not positions and card not in [move.card for move in case.rival]


def waste_first(case: Case) -> "tuple[Move, Move] | None":
    """The better line plays the waste's card, and the rival makes this other move in its place."""
    for move in case.rival_all if case.rules.passes and case.better else ():
        first = case.better[0]
        if first.from_stock and first.before == move.before and move.card != first.card:
            return first, move
    return None


def plays_now(case: Case) -> bool:
    moves = waste_first(case)
    return moves is not None and moves[1].is_draw


def dug_out(case: Case) -> "tuple[str, str] | None":
    """The waste's card and the one under it, if the rival buries the first or takes its move."""
    moves = waste_first(case)
    if moves is None or not moves[0].after.waste:
        return None
    first, other = moves
    under = first.after.waste[-1]
    is_stranded = not case.rules.moves_of(other.after, first.card)
    return (first.card, under) if is_stranded and case.can_play(first.after, under) else None


def makes_a_place(case: Case) -> bool:
    from_stock = [move.card for move in case.better if move.from_stock]
    return bool(case.rules.passes) and any(card in from_stock for _, card in take_backs(case))


def looks_ahead(case: Case) -> bool:
    is_known = case.start.turnovers or not case.start.stock
    if not (case.rules.passes and is_known and _turns(case)) or any(m.turns for m in case.rival):
        return False
    return any(move.from_stock and case.stopped_by(move) for move in case.rival)


def _turns(case: Case) -> bool:
    return bool(case.better) and face_down(case.better[-1].after) != face_down(case.start)


LESSONS: dict[str, Callable[[Case], bool]] = {
    "dig-deep": digs_deeper,
    "make-room": lambda case: bool(rooms_made(case)) or only_rival(empties_for_nobody, case),
    "split-run": lambda case: bool(splits(case)),
    "hold-back": lambda case: holds_back(case),
    "take-back": lambda case: _turns(case) and bool(take_backs(case)),
    "work-back": lambda case: _turns(case) and any(is_needed(case, m.card) for m in case.better),
    "stock-waits": lambda case: only_rival(plays_needlessly, case),
    "look-first": lambda case: only_rival(takes_before_looking, case),
    "last-first": starts_with_the_last,
    "regroup": lambda case: case.rules.draw == 3 and bool(brought_into_reach(case)),
    "play-now": plays_now,
    "make-place": makes_a_place,
    "dig-waste": lambda case: dug_out(case) is not None,
    "look-ahead": looks_ahead,
}

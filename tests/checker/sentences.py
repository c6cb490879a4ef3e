"""Every sentence that a reason can be, with the test of what it says. X and Y stand for cards."""

import re
from collections.abc import Callable, Iterator

from klondike.cards import RANK, builds_on, parse_card

from . import lessons
from .replay import Case, Move, face_down, seen_stock

_CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
_SLOTS = {"X": _CARD, "Y": _CARD, "XS": rf"{_CARD}(?:(?:,? and|,) {_CARD})*", "N": r"\d+"}


def untrue_in(text: str, case: Case) -> list[str]:
    return [sentence for sentence in re.findall(r"\S[^.]*\.?", text) if not _holds(sentence, case)]


def _holds(sentence: str, case: Case) -> bool:
    for wording, test in SENTENCES.items():
        pattern = re.sub(r"\b(XS|X|Y|N)\b", lambda slot: _SLOTS[slot[0]], re.escape(wording))
        if re.fullmatch(pattern, sentence):
            words = re.findall(rf"{_CARD}|\d+", sentence)
            return test(case, *[word if word.isdigit() else parse_card(word) for word in words])
    return False


def _deeper(case: Case, deep: str, shallow: str, more: str, fewer: str) -> bool:
    if not lessons.digs_deeper(case):
        return False
    ends = [(line[-1].card, str(len(line[-1].under))) for line in (case.better, case.rival)]
    return ends == [(deep, more), (shallow, fewer)]


def _stopping(case: Case, card: str, victim: str) -> Iterator[tuple[Move, Move]]:
    """The rival's moves of one card that stop the better line at its move of another."""
    for move in case.rival:
        stop = case.stopped_by(move) if move.card == card else None
        if stop and stop[0].card == victim:
            yield move, stop[0]


def _needed(case: Case, card: str, other: str) -> bool:
    return any(move.is_up and then.onto == card for move, then in _stopping(case, card, other))


def _buries(case: Case, card: str, other: str) -> bool:
    return any(
        move.is_up
        and other in move.before.foundation_tops()
        and card[1] == other[1]
        and then.is_down
        for move, then in _stopping(case, card, other)
    )


def _takes_last_column(case: Case, card: str) -> bool:
    def takers(line: list[Move]) -> list[str]:
        moves = [move for move in line if move.is_down and not move.onto and not move.turns]
        return [move.card for move in moves if () not in move.after.columns]

    return card in takers(case.rival) and not takers(case.better)


def _covers(case: Case, card: str, other: str) -> bool:
    return any(move.onto == other and then.is_up for move, then in _stopping(case, card, other))


def _takes_column(case: Case, card: str, other: str) -> bool:
    pairs = _stopping(case, card, other)
    return RANK[card] == RANK[other] == 13 and any(a.is_down and b.is_down for a, b in pairs)


def _takes_place(case: Case, card: str, other: str) -> bool:
    pairs = _stopping(case, card, other)
    return any(a.onto is not None and builds_on(other, a.onto) and b.is_down for a, b in pairs)


def _loses(case: Case, card: str, moves: list[Move]) -> bool:
    """The better line plays the card, or leaves it ready to be played."""
    is_played = card in [move.card for move in case.better]
    is_kept = card in seen_stock(case.start) and case.can_play(case.better[-1].after, card)
    return (is_played or is_kept) and any(
        case.in_reach(move.before, card) and not case.in_reach(move.after, card) for move in moves
    )


def _drawn_past(case: Case, card: str) -> bool:
    draws = [move for move in case.rival_all if move.is_draw]
    return _loses(case, card, [move for move in draws if not _is_last_pass(case, move)])


def _buried(case: Case, card: str) -> bool:
    draws = [move for move in case.rival_all if move.is_draw and card in move.after.waste[:-1]]
    return _loses(case, card, [move for move in draws if _is_last_pass(case, move)])


def _is_last_pass(case: Case, move: Move) -> bool:
    return move.before.turnovers + 1 == case.rules.passes


def _drawn_over(case: Case, card: str) -> bool:
    moves = lessons.waste_first(case)
    if moves is None or not moves[1].is_draw:
        return False
    return moves[0].card == card and card in moves[1].after.waste[:-1]


def _out_of_reach(case: Case, card: str, other: str) -> bool:
    taking = [move for move in case.rival if move.card == card and move.from_stock]
    return card != other and _loses(case, other, taking)


def _regroups(case: Case, card: str, other: str) -> bool:
    for move, then in _stopping(case, card, other):
        stop = case.stopped_by(move)
        is_regrouped = case.rules.draw == 3 and not _is_last_pass(case, move)
        if stop and is_regrouped and move.from_stock and then.from_stock:
            return not any(case.in_reach(position, other) for position in stop[1])
    return False


def _leads_to(case: Case, cards: tuple[str, ...], is_up: bool) -> bool:
    last = case.better[-1]
    is_named = last.turns and last.what == (cards[-1], is_up)
    return is_named and all(lessons.is_needed(case, card) for card in cards[:-1])


def _rushed(case: Case, card: str, other: str) -> bool:
    def breaks(case: Case, move: Move) -> bool:
        return move.is_up and lessons.may_need(move, other)

    return lessons.only_rival(breaks, case, card)


def _out_of_turn(case: Case, last: str, card: str) -> bool:
    firsts = [line[0].card for line in (case.better, case.rival) if line]
    is_seen = last not in face_down(case.start)
    return is_seen and firsts == [last, card] and lessons.starts_with_the_last(case)


SENTENCES: dict[str, Callable[..., bool]] = {
    "Both ways turn a card, but the X hides more than the Y: N against N.": _deeper,
    "The X could go up, but the Y needs it to sit on.": _needed,
    "The X goes up on the Y, which needs to come back down.": _buries,
    "The X takes the last empty column without turning a card.": _takes_last_column,
    "The X covers the Y, which needs to go up.": _covers,
    "The X takes the empty column that the Y needs.": _takes_column,
    "The X takes the place that the Y needs.": _takes_place,
    "Drawing puts the X out of reach in the stock.": _drawn_past,
    "Drawing buries the X, and this is the last pass.": _buried,
    "The X can be played now, and drawing covers it.": _drawn_over,
    "Playing the X first uncovers the Y, which can then be played too.": (
        lambda case, *cards: cards == lessons.dug_out(case)
    ),
    "Taking the X puts the Y out of reach in the stock.": _out_of_reach,
    "Taking the X changes the threes, so the Y is out of reach when it is needed.": _regroups,
    "Taking the X back from its foundation gives the Y a place.": (
        lambda case, *cards: cards in lessons.take_backs(case)
    ),
    "Moving the X off the Y frees that card to go up.": (
        lambda case, *cards: cards in lessons.splits(case)
    ),
    "Moving the X empties a column for the Y.": (
        lambda case, *cards: cards in lessons.rooms_made(case)
    ),
    "Taking the X brings the Y into reach in the stock.": (
        lambda case, *cards: cards in lessons.brought_into_reach(case)
    ),
    "Playing the XS from the stock gives the Y a place.": (
        lambda case, *cards: _leads_to(case, cards, is_up=False)
    ),
    "Playing the XS from the stock lets the Y go up.": (
        lambda case, *cards: _leads_to(case, cards, is_up=True)
    ),
    "The X empties a column, but no king is waiting for it.": (
        lambda case, card: lessons.only_rival(lessons.empties_for_nobody, case, card)
    ),
    "The X goes up while the Y may still need it.": _rushed,
    "No card in the columns is waiting for the X, so it can stay in the stock.": (
        lambda case, card: lessons.only_rival(lessons.plays_needlessly, case, card)
    ),
    "No card in the columns is waiting for the X, and part of the stock is still unseen.": (
        lambda case, card: lessons.only_rival(lessons.takes_before_looking, case, card)
    ),
    "The X can be played too, and lies nearer the stock's end than the Y.": _out_of_turn,
}

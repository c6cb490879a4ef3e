"""What the book player looks for in the columns. Each idea is a few moves, or none."""

from klondike.cards import KING, RANK, builds_on
from klondike.foundations import rises
from klondike.notation import to_column, to_foundation
from klondike.position import Position


def tops(position: Position) -> list[str]:
    return [pile[-1] for pile in position.columns if pile]


def covers(position: Position, deepest_first: bool = True) -> list[str]:
    """The cards that lie directly on face-down ones."""
    columns = [(-count, column) for column, count in enumerate(position.hidden) if count]
    if deepest_first:
        columns.sort()
    return [position.columns[column][-count] for count, column in columns]


def placing(position: Position, card: str) -> list[str]:
    """The move to the first column that takes the card."""
    for column, pile in enumerate(position.columns):
        if builds_on(card, pile[-1]) if pile else RANK[card] == KING:
            return [to_column(card, column)]
    return []


def turning(position: Position, deepest_first: bool) -> list[str]:
    for card in covers(position, deepest_first):
        moves = placing(position, card)
        if moves:
            return moves
    return []


def emptying(position: Position) -> list[str]:
    """Empty a column, unless one is empty already."""
    if all(position.columns):
        for pile, hidden in zip(position.columns, position.hidden):
            moves = [] if hidden else placing(position, pile[0])
            if moves:
                return moves
    return []


def taking_back(position: Position) -> list[str]:
    """Bring a card down from its foundation, and turn a card by moving a run on to it."""
    for cover in covers(position):
        for card in position.foundation_tops():
            moves = placing(position, card) if builds_on(cover, card) else []
            if moves:
                return moves + [cover + moves[0][len(card) :]]
    return []


def making_a_place(position: Position, card: str) -> list[str]:
    """Bring down as many foundation cards as it takes to hold this one, and play it on them."""
    for holder in position.foundation_tops():
        if builds_on(card, holder):
            moves = placing(position, holder) or making_a_place(position, holder)
            if moves:
                return moves + [card + moves[0][len(card) :]]
    return []


def splits(position: Position) -> list[tuple[str, list[str]]]:
    """Each card inside a run that can be freed and sent up, with the moves that do it."""
    found = []
    for column in range(7):
        run = position.face_up(column)
        for index, card in enumerate(run[:-1]):
            moves = placing(position, run[index + 1]) if rises(position, card) else []
            if moves:
                found.append((card, moves + [to_foundation(card)]))
    return found

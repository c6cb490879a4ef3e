"""Moves that the page picks for the player: on a tap, for safe cards, and to finish."""

from ..cards import KING, RANK, SUIT, is_red
from ..notation import DRAW, target_column, to_foundation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..position import Position
    from ..rules import Rules


def tap_move(rules: "Rules", position: "Position", card: str) -> "str | None":
    """The foundation if it takes the card, else the next column to the right that does."""
    moves = rules.moves_of(position, card)
    source = position.column_of(card)
    if not moves or target_column(moves[0]) is None:
        return moves[0] if moves else None
    if source is None:
        return moves[0]
    if RANK[card] == KING and position.columns[source][0] == card:
        return None  # One empty column is as good as another.
    onward = [move for move in moves if (target_column(move) or 0) > source]
    return (onward or moves)[0]


def safe_move(rules: "Rules", position: "Position") -> "str | None":
    """A move to a foundation of a card that no column can still need."""
    clubs, diamonds, hearts, spades = position.foundations
    cards = [pile[-1] for pile in position.columns if pile]
    if rules.draw == 1:  # In Draw 3, taking a card from the waste regroups the stock.
        cards += position.waste[-1:]
    for card in cards:
        other_colour = min(clubs, spades) if is_red(card) else min(diamonds, hearts)
        is_next = RANK[card] == position.foundations[SUIT[card]] + 1
        if is_next and RANK[card] <= max(2, other_colour + 1):
            return to_foundation(card)
    return None


def finishing_line(rules: "Rules", position: "Position") -> "list[str] | None":
    """Moves that win by only drawing and playing to the foundations, with no card face down."""
    if any(position.hidden) or position.won:
        return None
    line = []
    idle_turnovers = 0
    while not position.won:
        cards = [pile[-1] for pile in position.columns + (position.waste,) if pile]
        ready = [card for card in cards if RANK[card] == position.foundations[SUIT[card]] + 1]
        if ready:
            move = to_foundation(min(ready, key=lambda card: RANK[card]))
            idle_turnovers = 0
        else:
            move = DRAW
            idle_turnovers += not position.stock
            if idle_turnovers > 1 or not rules.can_draw(position):
                return None
        line.append(move)
        position = rules.after(position, move)
    return line

"""Piles and moves in words, for screen readers and for the review."""

from ..cards import DECK, SUIT_NAMES, card_of, label, spoken
from ..notation import DRAW, moved_card, target_column
from .scene import COLUMNS, FOUNDATIONS, STOCK, WASTE
from .texts import capital, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Game
    from ..position import Position
    from ..rules import Rules

_MOST_FOLLOWERS_NAMED = 4


def pile_label(rules: "Rules", position: "Position", pile: str) -> str:
    if pile == STOCK:
        return "Stock, " + _stock_state(rules, position)
    if pile == WASTE:
        fan = [spoken(card) for card in reversed(position.waste[-rules.draw :])]
        return "Waste, " + (", over ".join(fan) or "empty")
    if pile in FOUNDATIONS:
        suit = FOUNDATIONS.index(pile)
        height = position.foundations[suit]
        top = spoken(card_of(height, suit)) if height else "empty"
        return f"{capital(SUIT_NAMES[suit])} foundation, {top}"
    column = COLUMNS.index(pile)
    hidden = position.hidden[column]
    cards = [f"{hidden} face down"] if hidden else []
    cards += [spoken(card) for card in position.face_up(column)]
    return f"Column {column + 1}, " + (", ".join(cards) or "empty")


def move_phrase(position: "Position", move: str, name: "Callable[[str], str]" = label) -> str:
    """A move that is about to be made, as a noun phrase: "the 7♣ onto the 8♥"."""
    if move == DRAW:
        return "drawing from the stock" if position.stock else "turning the waste over"
    card, column = name(moved_card(move)), target_column(move)
    if column is None:
        return f"the {card} to its foundation"
    pile = position.columns[column]
    if pile:
        return f"the {card} onto the {name(pile[-1])}"
    return f"the {card} to empty column {column + 1}"


def moves_made(game: "Game", start: int) -> str:
    """What happened since cursor `start`: a move, any that followed, and cards turned up."""
    before, after = game.position_at(start), game.position
    move = game.move_at(start)
    if move != DRAW:
        sentences = ["Moved " + move_phrase(before, move, spoken)]
    elif before.stock:
        drawn = [spoken(card) for card in before.stock[: game.rules.draw]]
        sentences = ["Drew " + ", ".join(drawn) + (" on top" if len(drawn) > 1 else "")]
    else:
        sentences = ["Turned the waste over"]
    followers = [game.move_at(index) for index in range(start + 1, game.cursor)]
    if game.won:
        sentences.append("You won")
    elif len(followers) > _MOST_FOLLOWERS_NAMED:
        sentences.append(f"{len(followers)} cards went up")
    else:
        sentences += [f"The {spoken(moved_card(each))} went up" for each in followers]
    for column, pile in enumerate(after.columns):
        if pile and after.hidden[column] < before.hidden[column]:
            sentences.append(f"Turned up the {spoken(after.face_up(column)[0])}")
    if after.waste and len(after.waste) < len(before.waste):
        sentences.append(f"The waste shows the {spoken(after.waste[-1])}")
    return ". ".join(sentences) + "."


def moves_retraced(game: "Game", start: int) -> str:
    """What undo, redo or a rewind did since cursor `start`."""
    if game.cursor > start:
        return "Redone. " + moves_made(game, start)
    if game.cursor == start:
        return ""
    return f"Back to before {move_phrase(game.position, game.move_at(game.cursor), spoken)}."


def read_aloud(text: str) -> str:
    """Text with each "Q♥" spelled out."""
    for card in DECK:
        text = text.replace(label(card), spoken(card))
    return text


def _stock_state(rules: "Rules", position: "Position") -> str:
    if position.stock:
        return counted(len(position.stock), "card")
    if rules.can_draw(position):
        return "empty, turns the waste over"
    return "empty, no passes left" if position.waste else "empty"

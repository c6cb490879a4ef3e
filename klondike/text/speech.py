"""Piles and moves in words. `aloud` spells their cards out for a screen reader."""

from ..cards import card_of
from ..errors import mark
from ..notation import DRAW, moved_card, target_column
from .catalogue import joined, say, say_counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..game import Game
    from ..position import Position
    from ..rules import Rules

_MOST_FOLLOWERS_NAMED = 4
_FOUNDATIONS = (
    mark("Clubs foundation"),
    mark("Diamonds foundation"),
    mark("Hearts foundation"),
    mark("Spades foundation"),
)


def stock_label(rules: "Rules", position: "Position") -> str:
    if position.stock:
        stock = say_counted("Stock, {count} card", "Stock, {count} cards", len(position.stock))
        if not rules.passes:
            return stock
        number, passes = position.turnovers + 1, rules.passes
        return say("{stock}, pass {number} of {passes}", stock=stock, number=number, passes=passes)
    if rules.can_draw(position):
        return say("Stock, empty, turns the waste over")
    return say("Stock, empty, no passes left") if position.waste else _pile(say("Stock"), ())


def waste_label(rules: "Rules", position: "Position") -> str:
    fan = position.waste[-rules.draw :]
    if len(fan) < 2:
        return _pile(say("Waste"), fan)
    return say("Waste, {card}, over {cards}", card=fan[-1], cards=list(reversed(fan[:-1])))


def foundation_label(position: "Position", suit: int) -> str:
    height = position.foundations[suit]
    return _pile(say(_FOUNDATIONS[suit]), [card_of(height, suit)] if height else [])


def column_label(position: "Position", column: int) -> str:
    name, hidden = say("Column {number}", number=column + 1), position.hidden[column]
    if hidden:
        name += ", " + say_counted("{count} face down", "{count} face down", hidden)
    return _pile(name, position.face_up(column))


def move_made(position: "Position", move: str, draw: int) -> str:
    """What a move from this position did."""
    if move == DRAW:
        drawn = position.stock[:draw]
        if len(drawn) > 1:
            return say("Drew {cards}, with the {card} on top.", cards=drawn[:-1], card=drawn[-1])
        return say("Drew {card}.", card=drawn[0]) if drawn else say("Turned the waste over.")
    card, column = moved_card(move), target_column(move)
    if column is None:
        return say("Moved the {card} to its foundation.", card=card)
    pile = position.columns[column]
    if pile:
        return say("Moved the {card} onto the {parent_card}.", card=card, parent_card=pile[-1])
    return say("Moved the {card} to empty column {number}.", card=card, number=column + 1)


def moves_made(game: "Game", start: int) -> str:
    """What happened since cursor `start`: a move, any that followed, and cards turned up."""
    before, after = game.position_at(start), game.position
    sentences = [move_made(before, game.move_at(start), game.rules.draw)]
    followers = [game.move_at(index) for index in range(start + 1, game.cursor)]
    risen = [moved_card(move) for move in followers if move != DRAW and target_column(move) is None]
    if game.won:
        sentences.append(say("You won!"))
    elif len(risen) > _MOST_FOLLOWERS_NAMED:
        sentences.append(say_counted("{count} card went up.", "{count} cards went up.", len(risen)))
    else:
        sentences += [say("The {card} went up.", card=card) for card in risen]
    for column, pile in enumerate(after.columns):
        if pile and after.hidden[column] < before.hidden[column]:
            sentences.append(say("Turned up the {card}.", card=after.face_up(column)[0]))
    if after.waste and (len(after.waste) < len(before.waste) or DRAW in followers):
        sentences.append(say("The waste shows the {card}.", card=after.waste[-1]))
    return joined(sentences)


def moves_retraced(game: "Game", start: int) -> str:
    """What undo, redo or a rewind did since cursor `start`."""
    if game.cursor > start:
        return say("Redone. {what}", what=moves_made(game, start))
    if game.cursor == start:
        return ""
    undone = move_made(game.position, game.move_at(game.cursor), game.rules.draw)
    return say("Undone: {what}", what=undone)


def run_text(run: "Sequence[str]") -> str:
    if len(run) == 1:
        return say("{card:Name}.", card=run[0])
    return say_counted(
        "{card:Name}, with {count} card on it.",
        "{card:Name}, with {count} cards on it.",
        len(run) - 1,
        card=run[0],
    )


def _pile(name: str, cards: "Sequence[str]") -> str:
    names = [say("{card}", card=card) for card in cards]
    return ", ".join([name] + names) if cards else say("{pile}, empty", pile=name)

"""Which cards the player has seen. The hint and the coach's advice are given nothing else."""

from .cards import DECK, RANK, card_of
from .position import Position

UNSEEN = "??"


def is_stock_seen(position: Position) -> bool:
    """Whether every card of the stock has been drawn once, so that its order is known."""
    return not position.undrawn


def with_stock_seen(position: Position) -> Position:
    """The same cards, as if the stock had been drawn through. Only for unlimited passes."""
    seen = position.copy()
    seen.turnovers = max(1, position.turnovers)
    return seen


def unseen_cards(position: Position) -> "list[str]":
    """The face-down cards, then those of the stock that have never been drawn."""
    down = [
        card for pile, hidden in zip(position.columns, position.hidden) for card in pile[:hidden]
    ]
    return down if is_stock_seen(position) else down + list(position.stock)


def shows_a_card(before: Position, after: Position) -> bool:
    """Whether the moves between two positions turned a card, or drew one for the first time."""
    return after.unseen < before.unseen


class Seen:
    """`position` has UNSEEN for each card that is face down or has never been drawn."""

    def __init__(self, position: Position) -> None:
        columns = [
            (UNSEEN,) * hidden + pile[hidden:]
            for pile, hidden in zip(position.columns, position.hidden)
        ]
        self.position = Position(
            tuple(columns),
            position.hidden,
            position.stock if is_stock_seen(position) else (UNSEEN,) * len(position.stock),
            position.waste,
            position.foundations,
            position.turnovers,
        )

    @staticmethod
    def of(position: Position) -> "Seen":
        return Seen(position)

    def text(self) -> str:
        """The columns, stock, waste, foundation heights and turnovers, with "/" between."""
        shown = self.position
        fields = [" ".join(pile) for pile in shown.columns + (shown.stock, shown.waste)]
        return "/".join(fields + [str(count) for count in shown.foundations + (shown.turnovers,)])


def write_seen(position: Position) -> str:
    return Seen.of(position).text()


def read_seen(text: str) -> Seen:
    """The inverse of `write_seen`."""
    fields = text.split("/")
    if len(fields) != 14 or not all([field.isdigit() for field in fields[9:]]):
        raise ValueError("a position needs 9 piles and 5 numbers")
    piles = tuple([tuple(field.split()) for field in fields[:9]])
    heights = tuple([int(field) for field in fields[9:13]])
    cards = [card for pile in piles for card in pile]
    for suit, height in enumerate(heights):
        cards += [card_of(rank % 13 + 1, suit) for rank in range(min(height, 14))]
    known = {card for card in cards if card in RANK}
    if not len(cards) == len(known) + cards.count(UNSEEN) == len(DECK):
        raise ValueError("a position needs 52 different cards")
    hidden = tuple([pile.count(UNSEEN) for pile in piles[:7]])
    return Seen(Position(piles[:7], hidden, piles[7], piles[8], heights, int(fields[13])))

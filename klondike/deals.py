"""Deals: where the 52 cards start, and PySolFC's numbering of them."""

from .cards import DECK, RANKS, parse_card
from .errors import BadInputError, quoted
from .twister import Twister

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

COLUMNS = 7
STOCK_SIZE = 24
MOST_DIGITS = 20
_FIRST_TWISTER_DEAL = 32000


class Deal:
    """Seven columns, bottom card first, and a stock, first drawn first.

    `number` is only a label; it is None for a deal that was given card by card.
    """

    def __init__(
        self,
        tableau: "Sequence[Sequence[str]]",
        stock: "Sequence[str]",
        number: "int | None" = None,
    ) -> None:
        self.tableau = tuple([tuple([parse_card(card) for card in pile]) for pile in tableau])
        self.stock = tuple([parse_card(card) for card in stock])
        self.number = number
        self._check()

    @staticmethod
    def numbered(number: int) -> "Deal":
        """PySolFC's Klondike deal with this number, from 1 to twenty digits."""
        number = parse_deal_number(number)
        deck = _shuffled(number)
        tableau: list[list[str]] = [[] for _ in range(COLUMNS)]
        # Six face-down rows, each one column shorter, then the face-up row; all right to left.
        for leftmost in (1, 2, 3, 4, 5, 6, 0):
            for column in range(COLUMNS - 1, leftmost - 1, -1):
                tableau[column].append(deck.pop())
        deck.reverse()
        return Deal(tableau, deck, number)

    @staticmethod
    def from_cards(cards: "Sequence[str]", number: "int | None" = None) -> "Deal":
        """The inverse of `cards`."""
        if len(cards) != len(DECK):
            raise BadInputError(f"A deal has 52 cards, but {len(cards)} were found.")
        starts = [size * (size + 1) // 2 for size in range(COLUMNS + 1)]
        tableau = [cards[starts[column] : starts[column + 1]] for column in range(COLUMNS)]
        return Deal(tableau, cards[starts[COLUMNS] :], number)

    def cards(self) -> "list[str]":
        """All 52 cards: column by column, then the stock."""
        return [card for pile in self.tableau for card in pile] + list(self.stock)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deal) and self.cards() == other.cards()

    def __hash__(self) -> int:
        return hash("".join(self.cards()))

    def __repr__(self) -> str:
        return f"Deal({self.tableau!r}, {self.stock!r}, {self.number!r})"

    def _check(self) -> None:
        cards = self.cards()
        distinct = set(cards)
        if len(cards) != len(DECK) or len(distinct) != len(DECK):
            raise BadInputError(_deck_fault(cards, distinct))
        if len(self.tableau) != COLUMNS:
            raise BadInputError(f"A deal has 7 columns, but {len(self.tableau)} were found.")
        for index, pile in enumerate(self.tableau):
            if len(pile) != index + 1:
                raise BadInputError(
                    f"Column {index + 1} starts with {index + 1} cards, but has {len(pile)} here. "
                    "A position in mid-play is not a deal."
                )


def parse_deal_number(value: object) -> int:
    """Read a deal number from an int or from decimal digits."""
    digits = str(value).strip(" \t\r\n") if isinstance(value, (int, str)) else ""
    is_decimal = 0 < len(digits) <= MOST_DIGITS and not digits.strip("0123456789")
    if not is_decimal or int(digits) == 0:
        raise BadInputError(
            f"{quoted(value)} is not a deal number: use a whole number from 1, of up to 20 digits."
        )
    return int(digits)


def _deck_fault(cards: "list[str]", distinct: "set[str]") -> str:
    faults = []
    if len(cards) != len(DECK):
        faults.append(f"{len(cards)} were found")
    doubled = [card for card in DECK if cards.count(card) > 1]
    missing = [card for card in DECK if card not in distinct]
    for group, fault in ((doubled, "doubled"), (missing, "missing")):
        if 0 < len(group) <= 6:
            faults.append(", ".join(group) + (" is " if len(group) == 1 else " are ") + fault)
        elif group:
            faults.append(f"{len(group)} are {fault}")
    return "A deal has 52 different cards, but " + " and ".join(faults) + "."


def _shuffled(number: int) -> "list[str]":
    if number < _FIRST_TWISTER_DEAL:
        deck = list(DECK)
        state = number
        for place in range(51, 0, -1):
            state = (214013 * state + 2531011) & 0x7FFFFFFF
            other = (state >> 16) % (place + 1)
            deck[place], deck[other] = deck[other], deck[place]
        return deck
    deck = [rank + suit for suit in "CSHD" for rank in RANKS]
    twister = Twister(number)
    for place in range(51, 0, -1):
        other = int(twister.random() * (place + 1))
        deck[place], deck[other] = deck[other], deck[place]
    return deck

"""PySolFC's Microsoft-style deals, ms1 to ms8589934591."""

from ..cards import DECK
from ..deals import COLUMNS, Deal
from ..errors import BadInputError

PREFIX = "ms"
_LAST_SHARED_DEAL = 31_999  # Up to here, every numbered deal is a Microsoft-style one.
_LAST_DEAL = 2**33 - 1


def microsoft_name(number: int) -> str:
    if number > _LAST_DEAL:
        raise BadInputError("Microsoft-style deals end at {last}.", last=PREFIX + str(_LAST_DEAL))
    return PREFIX + str(number)


def microsoft_deal(name: str) -> Deal:
    number = int(name[len(PREFIX) :])
    if number <= _LAST_SHARED_DEAL:
        return Deal.numbered(number)
    deck = list(DECK)
    state = number % 2**32
    for place in range(len(deck) - 1, 0, -1):
        state = (214013 * state + 2531011) % 2**32
        # Bits 31 and 32 of the number each choose a variation of Microsoft's generator.
        draw = (state >> 16) + 1 if number >> 32 else (state >> 16) & 0x7FFF | number >> 31 << 15
        other = draw % (place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    # PySolFC deals from the end: face-down rows from the right, then the face-up row.
    tableau: list[list[str]] = [[] for _ in range(COLUMNS)]
    for first in list(range(1, COLUMNS)) + [0]:
        for pile in tableau[first:][::-1]:
            pile.append(deck.pop())
    return Deal(tableau, deck[::-1])

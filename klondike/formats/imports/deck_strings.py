"""Klondike-Solver's deck strings: three digits for each card, on one line or several."""

from ...cards import DECK, RANK, SUIT
from ...deals import COLUMNS, MOST_DIGITS, Deal
from ...errors import BadInputError, quoted
from .entry import DECK_STRING, Entry
from .lines import AROUND, DIGITS, Lines, count_digits, is_digits, words_of

_CARDS = {f"{RANK[card]:02}{SUIT[card] + 1}": card for card in DECK}
_LENGTH = 3 * len(DECK)
_TELLING_CARDS = 10  # No list of deal numbers spells so many different cards by chance.


def take_deck_string(lines: Lines) -> "list[Entry]":
    if not _starts_deck_string(lines):
        return []
    line = lines.take()
    digits = _bare((line[4:] if line.lower().startswith("deal") else line).rpartition(":")[2])
    while len(digits) < _LENGTH:
        more = _bare(lines.peek())
        if not is_digits(more) or len(more) == _LENGTH:
            break
        digits += more
        lines.take()
    cards = _cards(digits)
    tableau: list[list[str]] = [[] for _ in range(COLUMNS)]
    for row in range(COLUMNS):
        for column in range(row, COLUMNS):
            tableau[column].append(cards.pop(0))
    return [Entry(DECK_STRING, Deal(tableau, cards))]


def _starts_deck_string(lines: Lines) -> bool:
    line = lines.peek()
    if not is_digits(_bare(line)):
        # No title has this many digits, so it is a deck string with a label or a slip.
        return count_digits(line) >= len(DECK)
    if len(line) > MOST_DIGITS and max([len(word) for word in _words(line)]) > MOST_DIGITS:
        return True
    if _bare(line)[:3] not in _CARDS and len(line) >= 3:
        return False  # The quick answer for a long list of numbers.
    spelt = "".join([_bare(text) for text in lines.texts[lines.number - 1 : lines.number + 60]])
    return (
        len({code for code in _codes(spelt)[:_TELLING_CARDS] if code in _CARDS}) == _TELLING_CARDS
    )


def _words(line: str) -> "list[str]":
    return words_of(line[: 20 * _LENGTH], AROUND + "[]")


def _bare(line: str) -> str:
    return line if is_digits(line) else "".join(_words(line))


def _codes(digits: str) -> "list[str]":
    return [digits[at : at + 3] for at in range(0, len(digits), 3)]


def _cards(digits: str) -> "list[str]":
    if not is_digits(digits):
        raise BadInputError(
            "A deck string is all digits, but this has {text} in it.",
            text=quoted(digits.lstrip(DIGITS)[:1] or ":"),
        )
    if len(digits) != _LENGTH:
        raise BadInputError(
            "A deck string has 52 cards (156 digits), but {count} cards ({digits} digits) "
            "were found. A deal number has up to 20 digits.",
            count=len(digits) // 3,
            digits=len(digits),
        )
    for index, code in enumerate(_codes(digits)):
        if code not in _CARDS:
            raise BadInputError(
                "Card {number} of the deck string is {text}: "
                "it must be a rank from 01 to 13, then a suit from 1 to 4.",
                number=index + 1,
                text=code,
            )
    return [_CARDS[code] for code in _codes(digits)]

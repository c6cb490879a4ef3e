"""Boards as PySolFC and Klondike-Solver print them: the stock after "Talon:", then the columns."""

from ...cards import DECK, RANKS, parse_card
from ...deals import COLUMNS, STOCK_SIZE, Deal
from ...errors import BadInputError, KlondikeError
from .entry import BOARD, Entry
from .lines import DIGITS, Lines, count_digits, on_line, words_of

PLAYED_PILES = ("waste", "foundation", "foundations")

_SUITS = "CDHS♣♦♥♠♧♢♡♤"
_SIZES = [STOCK_SIZE] + list(range(1, COLUMNS + 1))


class _Pile:
    def __init__(self, line: int, text: str) -> None:
        self.line = line
        self.face_down = text.count("<") - text.count("<==")
        try:
            self.cards = [parse_card(word) for word in _words(text)]
        except BadInputError as error:
            raise on_line(line, error) from None


def take_board(lines: Lines) -> "list[Entry]":
    if _heading(lines) != "talon":
        # A title such as "As played" is half cards.
        if _share_of_cards(lines.peek()) > 0.5:
            raise BadInputError('The stock is missing: a board starts with "Talon:" and its cards.')
        return []
    piles = [_Pile(lines.number, lines.take().partition(":")[2])]
    while lines.peek() and _heading(lines) != "talon":
        line = lines.peek()
        is_whole = len(piles) > COLUMNS and sum([len(pile.cards) for pile in piles]) >= len(DECK)
        is_damaged = "<" in line or (len(line) <= 3 and line.strip(DIGITS))
        if not is_whole and (_share_of_cards(line) >= 0.5 or is_damaged):
            piles.append(_Pile(lines.number, line))
        elif _heading(lines) not in PLAYED_PILES and (is_whole or count_digits(line)):
            break
        lines.take()
    while len(piles) > len(_SIZES) and len(piles[0].cards) < STOCK_SIZE:
        piles[0].cards += piles.pop(1).cards  # Mail wraps the long first line.
    try:
        deal = Deal([pile.cards for pile in piles[1:]], piles[0].cards)
    except BadInputError as error:
        raise _placed(error, piles) from None
    for column, pile in enumerate(piles[1:]):
        if pile.face_down != column and any([other.face_down for other in piles[1:]]):
            raise on_line(pile.line, wrongly_face_down(column, pile.face_down))
    return [Entry(BOARD, deal)]


def mid_play() -> BadInputError:
    return BadInputError(
        "A position in mid-play is not a deal: this has cards on the waste or the foundations."
    )


def wrongly_face_down(column: int, count: int) -> BadInputError:
    return BadInputError(
        "A position in mid-play is not a deal: "
        "column {column} starts with {dealt} face down, not {count}.",
        column=column + 1,
        dealt=column,
        count=count,
    )


def _placed(error: BadInputError, piles: "list[_Pile]") -> KlondikeError:
    """The error with the line of the first pile of a wrong size, or else of a doubled card."""
    cards = [card for pile in piles for card in pile.cards]
    doubled = [card for card in DECK if cards.count(card) > 1][:1]
    at = [pile.line for pile, size in zip(piles, _SIZES) if len(pile.cards) != size][:1]
    at = at or [pile.line for pile in piles if doubled and doubled[0] in pile.cards]
    if len(at) > 1:
        return BadInputError(
            "Line {line} or {other}: {cause}", line=at[0], other=at[1], cause=error
        )
    return on_line(at[0] if at else piles[-1].line, error)


def _heading(lines: Lines) -> str:
    """What stands before the next line's colon. Cards that have been played are refused here."""
    name, colon, rest = lines.peek().partition(":")
    name = name.strip(' \t>"').lower() if colon else ""
    # Klondike-Solver puts the waste before "==>". An empty foundation is written "H-0".
    played = rest.rpartition("==>")[0] if name == "talon" else rest if name in PLAYED_PILES else ""
    if any([word != "-" and not word.endswith("-0") for word in _words(played)]):
        raise on_line(lines.number, mid_play())
    return name


def _words(line: str) -> "list[str]":
    return words_of(line, '<>,;:="\ufe0f\ufffd')  # U+FFFD was a no-break space in a code page.


def _share_of_cards(line: str) -> float:
    words = _words(line[:1000].upper().replace("10", "T")) if line[0] not in "[{" else []
    cards = [word for word in words if len(word) == 2 and word[0] in RANKS and word[1] in _SUITS]
    return len(cards) / max(len(words), 1)

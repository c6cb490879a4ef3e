"""Cards, deals, rules, moves and times as a few letters and digits, for links and statistics."""

from binascii import crc32

from ..cards import DECK
from ..deals import MOST_DIGITS, Deal, parse_deal_number
from ..errors import BadInputError, quoted
from ..notation import DRAW, FOUNDATION, moved_card
from ..rules import Rules

CARD_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"  # In the order of DECK.
CHECKSUM_LENGTH = 8
DIGITS = "0123456789"
JOINED = "+"
_TO_FOUNDATION = "0"
_LONGEST_DRAW_RUN = 9

_SCORINGS = {
    "s": ("standard", False),
    "w": ("windows", False),
    "t": ("windows", True),
    "v": ("vegas", False),
    "n": ("none", False),
}
# Every choice of rules, by its code: draw, passes, take-back, scoring.
_RULES = {
    f"{draw}{passes}{'y' if take_back else 'n'}{letter}": (draw, take_back, passes) + scoring
    for draw in (1, 3)
    for passes in (0, 1, 3)
    for take_back in (True, False)
    for letter, scoring in _SCORINGS.items()
}


def checksum(text: str) -> str:
    """CRC-32, in hexadecimal. It shows damage; it is no defence against forgery."""
    return f"{crc32(text.encode()):08x}"


def pack_card(card: str) -> str:
    return CARD_LETTERS[DECK.index(card)]


def unpack_card(letter: str) -> str:
    if letter not in CARD_LETTERS:
        raise BadInputError("{text} stands for no card.", text=quoted(letter))
    return DECK[CARD_LETTERS.index(letter)]


def pack_deal(deal: Deal) -> str:
    """The deal's number, or a letter for each card if no number is known to give them."""
    if deal.number is not None and Deal.numbered(deal.number) == deal:
        return str(deal.number)
    return "".join([pack_card(card) for card in deal.cards()])


def unpack_deal(code: str) -> Deal:
    if len(code) == len(DECK):
        return Deal.from_cards([unpack_card(letter) for letter in code])
    return Deal.numbered(parse_deal_number(code))


def is_packed_deal(code: str) -> bool:
    """Whether `pack_deal` could have written this; far quicker than dealing it."""
    if len(code) == len(DECK):
        return all(letter in code for letter in CARD_LETTERS)
    return 0 < len(code) <= MOST_DIGITS and code[0] != "0" and not code.strip(DIGITS)


def pack_rules(rules: Rules) -> str:
    options = (rules.draw, rules.take_back, rules.passes, rules.scoring, rules.timed)
    return next(code for code in _RULES if _RULES[code] == options)


def unpack_rules(code: str) -> Rules:
    if code not in _RULES:
        raise BadInputError("{text} stands for no rules.", text=quoted(code))
    return Rules(*_RULES[code])


def is_packed_rules(code: str) -> bool:
    return code in _RULES


def rules_codes(draw: int, scoring: str) -> "set[str]":
    """The code of every choice of rules with this draw and scoring."""
    return {code for code, options in _RULES.items() if (options[0], options[3]) == (draw, scoring)}


def pack_moves(moves: "list[str]") -> str:
    """A move may start with JOINED, as in a transcript."""
    pieces: list[str] = []
    for move in moves:
        if move[0] == JOINED:
            pieces.append(JOINED)
            move = move[1:]
        if move == DRAW:
            add_draw(pieces)
        else:
            pieces.append(
                pack_card(moved_card(move)) + move[-1].replace(FOUNDATION, _TO_FOUNDATION)
            )
    # No moves are written as no draws: some programs turn a double hyphen into a dash.
    return "".join(pieces) or "0"


def add_draw(pieces: "list[str]") -> None:
    """A run of draws is one digit. No other piece of a line is made of digits alone."""
    if pieces and pieces[-1].isdigit() and int(pieces[-1]) < _LONGEST_DRAW_RUN:
        pieces[-1] = str(int(pieces[-1]) + 1)
    else:
        pieces.append("1")


def unpack_moves(code: str, most: int) -> str:
    """A transcript."""
    moves = []
    card = joined = ""
    for char in code:
        if card:
            if char not in "01234567":
                break
            moves.append(joined + card + "-" + char.replace(_TO_FOUNDATION, FOUNDATION))
            card = joined = ""
        elif char in DIGITS:
            for _ in range(int(char)):
                moves.append(joined + DRAW)
                joined = ""
        elif char == JOINED:
            joined = JOINED
        else:
            card = unpack_card(char)
        if len(moves) > most:
            raise BadInputError("It has more than {limit:,} moves.", limit=most)
    if card:
        raise BadInputError("Move {number} goes nowhere.", number=len(moves) + 1)
    return " ".join(moves)


def pack_times(times: "list[int]") -> str:
    """The seconds before each move: a letter for up to 51, after digits for any further 52s."""
    pieces, last = [], 0
    for time in times:
        rounds, rest = divmod(max(0, time - last), len(CARD_LETTERS))
        pieces.append(str(rounds or "") + CARD_LETTERS[rest])
        last = max(time, last)
    return "".join(pieces)


def unpack_times(code: str) -> "list[int]":
    times, last, rounds = [], 0, 0
    for char in code:
        if char in DIGITS:
            rounds = min(10 * rounds + int(char), 10**9)
        else:
            last, rounds = last + rounds * len(CARD_LETTERS) + CARD_LETTERS.index(char), 0
            times.append(last)
    return times

"""Deal numbers, as people and PySolFC write them: 5, #5, Deal 5, #00005, ms5."""

from ...deals import MOST_DIGITS, parse_deal_number
from ...errors import BadInputError, quoted
from ..microsoft import PREFIX, microsoft_name
from .entry import NUMBER, Entry
from .lines import AROUND, DIGITS, Lines, count_digits, is_digits, tidied, words_of

# The top bar's word in each language. A page holds only one catalogue, so they are listed, and a
# test compares them. MicroPython changes the case of ASCII letters only.
LABELS = "deal verteilung reparto donne mano distribuição расклад Расклад 配札 牌局"
_SOLVERS_LABEL = "game:"
_EVERY_LABEL = LABELS.split() + [_SOLVERS_LABEL, "game", "#"]
_NUMBER_SIGNS = ("nº", "n°", "№", "no.")
_WIDE = "０１２３４５６７８９＃：–"  # As East Asian keyboards and word processors type them.
_MARKS = AROUND + "#:.-+_/()[]*=>|"


def take_number(lines: Lines) -> "list[Entry]":
    """A line that starts with a number. If words follow, it can only be a heading."""
    line = lines.peek()
    if is_digits(line):
        return [Entry(NUMBER, parse_deal_number(lines.take()))]
    label, value = unlabelled(line)
    start = _without_style(value) if label else _without_style(value).lstrip(_MARKS)
    if not is_digits(start[:1]) or is_date(start):
        return []
    if label == _SOLVERS_LABEL:
        raise BadInputError(
            "{text} is Klondike-Solver's own number, which gives other cards here. "
            "Give that game's deck string.",
            text=quoted(line),
        )
    digits = words_of(_without_style(value), AROUND)[0].rstrip(".:)")
    if not is_digits(digits) or not (digits == start or start.strip(DIGITS + _MARKS)):
        raise not_a_number(line)
    lines.take()
    number = parse_deal_number(digits)
    return [Entry(NUMBER, microsoft_name(number) if value.startswith(PREFIX) else number)]


def is_number(text: str) -> bool:
    """Whether a text is a deal number and no more, with or without a label."""
    return is_digits(text) or is_digits(_without_style(unlabelled(text)[1]))


def unlabelled(line: str) -> "tuple[str, str]":
    """The label before a deal number or "", and the rest, in lower case."""
    if line and max(line) >= "\x80":
        line = tidied(line)
        for wide, plain in zip(_WIDE, DIGITS + "#:-"):
            line = line.replace(wide, plain)
    line = line.lower().strip(AROUND)
    # Spreadsheets write 5 as 5.0, and lists as "5." or "5)".
    line = line[:-2] if line.endswith(".0") else line.rstrip(".:)")
    for label in _EVERY_LABEL:
        if line.startswith(label):
            value = line[len(label) :]
            for sign in _NUMBER_SIGNS:
                value = value.replace(sign, "#")
            return label, value.lstrip(" \t#:")
    return "", line


def is_date(value: str) -> bool:
    """Whether it starts with a day, a month and a full year in any order."""
    lengths = sorted([len(part) for part in words_of(value.partition(" ")[0], "-/.")])
    is_short = count_digits(value) < MOST_DIGITS
    return is_short and len(lengths) == 3 and lengths[1] <= 2 and lengths[2] == 4


def not_a_number(line: str) -> BadInputError:
    return BadInputError(
        "{text} is not a deal number. Give one column, with a number in plain digits on each "
        "line, and put // before any remark.",
        text=quoted(line),
    )


def _without_style(value: str) -> str:
    return value[len(PREFIX) :] if value.startswith(PREFIX) else value

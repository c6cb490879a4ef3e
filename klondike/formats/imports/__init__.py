"""Games from text, in whichever forms it turns out to hold. docs/cli.md shows each form.

Every deal in a text is read, or the text is refused with the cause and the line.
"""

from ...errors import BadInputError, KlondikeError
from .addresses import take_addresses
from .boards import take_board
from .deck_strings import take_deck_string
from .entry import Entry, check_count
from .json_deals import take_json
from .lines import Lines, is_digits, on_line, too_long, without_line
from .numbers import take_number
from .titles import check_titles, not_a_deal, without_headings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ...rules import Rules

LONGEST_PASTE = 20_000  # Characters; a deal with one card to a line takes under 2,000.
_MOST_TITLES_A_DEAL = 1_000  # With more, it is some other kind of file.
# Each takes its form from the lines if that comes next, and otherwise gives no entries.
_FORMS = (take_json, take_addresses, take_board, take_deck_string, take_number)


def read_game(text: str, rules: "Rules") -> "Game":
    """The one game in a text, after any moves that it gives. Its own rules prevail over `rules`.

    Anything else raises BadInputError, with a message for the player.
    """
    if len(text) > LONGEST_PASTE:
        raise too_long(LONGEST_PASTE)
    try:
        entries = read_entries(text)
    except KlondikeError as error:
        raise (error if "\n" in text.strip() else without_line(error)) from None
    if len(entries) > 1:
        raise BadInputError("That holds {count} deals: give one at a time.", count=len(entries))
    return entries[0].game(rules)


def read_entries(text: str) -> "list[Entry]":
    """Every deal in a text, in order. Their moves are checked once the rules are known."""
    lines = Lines(text)
    if not lines.peek():
        raise BadInputError("It is empty: there is no deal to read.")
    entries: list[Entry] = []
    titles: list[tuple[int, str]] = []
    while lines.peek():
        taken = _take_entries(lines)
        entries += taken
        check_count(len(entries) // 2)  # Half of them may prove to be headings.
        if not taken:
            titles.append((lines.number, lines.take()))
        if len(titles) > _MOST_TITLES_A_DEAL * (len(entries) + 1):
            raise not_a_deal(*titles[0])
    deals = without_headings(entries)
    check_count(len(deals))
    check_titles(titles, deals)
    return deals


def _take_entries(lines: Lines) -> "list[Entry]":
    number, text = lines.number, lines.peek()
    for take in _FORMS[-2:] if is_digits(text) else _FORMS:
        try:
            entries = take(lines)
        except KlondikeError as error:
            raise on_line(number, error) from None
        for entry in entries:
            entry.line, entry.text = entry.line or number, text
        if entries:
            break
    return entries

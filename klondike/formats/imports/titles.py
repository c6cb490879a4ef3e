"""Which lines are only titles. One that could as well be a deal is refused, never guessed at."""

from ...errors import BadInputError, KlondikeError, quoted
from .entry import BOARD, JSON, LINK, NUMBER, Entry
from .lines import AROUND, DIGITS, count_digits, is_digits, on_line, words_of
from .numbers import is_date, is_number, not_a_number, unlabelled

_FAILED_CELLS = ("nan", "na", "n/a", "null", "none", "inf", "infinity")


def without_headings(entries: "list[Entry]") -> "list[Entry]":
    """A number heads the deal below it if it is that deal's, or if all are headed 1, 2, 3…."""
    is_mixed = any([entry.form != NUMBER for entry in entries])
    if is_mixed and len(entries) > 2 and _are_counted(entries):
        return entries[1::2]
    deals = []
    for entry, below in zip(entries, entries[1:] + entries[-1:]):
        is_above = below is not entry and below.form != NUMBER
        is_labelled = is_mixed and unlabelled(entry.text[:20])[0]
        # `klondike deal` heads a board with "Deal" and its id, which may be any form of that deal.
        may_head = entry.form == NUMBER or (is_labelled and below.form == BOARD)
        if is_above and may_head and entry.deal == below.deal:
            continue
        if entry.form == NUMBER and is_mixed and (is_above or not is_labelled):
            error = BadInputError(
                "{text} could be a deal or a title. Write a deal as {example}, "
                "or put // before a title.",
                text=quoted(entry.text),
                example='{"deal": 5}',
            )
            raise on_line(entry.line, error)
        if entry.form == NUMBER and not is_number(entry.text):
            raise on_line(entry.line, not_a_number(entry.text))
        deals.append(entry)
    return deals


def check_titles(titles: "list[tuple[int, str]]", deals: "list[Entry]") -> None:
    """Refuse words where they are more likely a damaged deal."""
    if not deals:
        rows = [title for title in titles if is_digits(words_of(title[1], ",;\t")[-1])]
        raise on_line(rows[0][0], not_a_number(rows[0][1])) if rows else not_a_deal(*titles[0])
    has_numbers = any([it.form == NUMBER or (len(deals) > 1 and it.is_by_number) for it in deals])
    below = 0
    for line, text in titles:
        while below < len(deals) and deals[below].line < line:
            below += 1
        beside = [deal.form for deal in deals[max(below - 1, 0) : below + 1]]
        if beside == [NUMBER, NUMBER] or (has_numbers and _may_be_number(text)):
            raise on_line(line, not_a_number(text))
        has_parameter = any(["=" in word.strip("=") for word in text.split()])
        if beside == [JSON, JSON] or (LINK in beside and has_parameter):
            raise not_a_deal(line, text)


def not_a_deal(line: int, text: str) -> KlondikeError:
    error = BadInputError(
        "{text} is not a deal. Give a deal number, a link, deal JSON, Solvitaire JSON, "
        "a PySolFC board or a deck string.",
        text=quoted(text),
    )
    return on_line(line, error)


def _are_counted(entries: "list[Entry]") -> bool:
    places = [entry.name if entry.form == NUMBER else 0 for entry in entries]
    return places == [it for place in range(len(entries) // 2) for it in (place + 1, 0)]


def _may_be_number(text: str) -> bool:
    """Whether it has digits that are no date or time, or is what a table has for a lost value."""
    label, value = unlabelled(text)
    if label == "#" or value.lstrip("-") in _FAILED_CELLS:
        return True
    words = [word for word in words_of(value, AROUND + "()") if count_digits(word)]
    return not all([is_date(it) or it.lstrip(DIGITS)[:1] == ":" for it in words])

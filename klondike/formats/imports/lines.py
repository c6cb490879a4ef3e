"""A text as tidy lines, and errors that name one of them."""

from ...errors import BadInputError, KlondikeError

DIGITS = "0123456789"
AROUND = " \t\"'`,;"  # What a spreadsheet or Markdown leaves around a value.

_INVISIBLE = "\ufeff\u00ad\u200b\u200e\u200f\u2060\x1a"
# Every space and line break that CPython knows and MicroPython does not.
_SPACES = "\x1f\xa0\u1680\u202f\u205f\u3000" + "".join([chr(0x2000 + step) for step in range(11)])
_BREAKS = "\r\x0b\x0c\x1c\x1d\x1e\x85\u2028\u2029"


class Lines:
    """A cursor over the lines, which passes over blank ones, empty rows, rules and remarks.

    texts   every line without the spaces around it; a remark is ""
    number  of the next line, from 1
    """

    def __init__(self, text: str) -> None:
        stripped = [line.strip() for line in tidied(text).split("\n")]
        self.texts = ["" if line[:1] in "#/`" and _is_remark(line) else line for line in stripped]
        self.data = "\n".join(self.texts).encode()
        self.number = 1
        self.place = 0  # Of the next line in `data`.
        self._next = ""
        self.pass_to(0)

    def peek(self) -> str:
        """The next line; "" past the end."""
        return self._next

    def take(self) -> str:
        line = self._next
        self.pass_to(self.place + 1)
        return line

    def pass_to(self, place: int) -> None:
        """Go on to the first line that starts at this place in `data` or after it."""
        while self.number <= len(self.texts):
            self._next = self.texts[self.number - 1]
            if self.place >= place and self._next.strip(AROUND + "-=*_"):
                return
            self.place += len(self._next.encode()) + 1
            self.number += 1
        self._next = ""


def on_line(line: int, error: KlondikeError) -> KlondikeError:
    """The error with this line before it, unless it names one already."""
    if "line" in error.values:
        return error
    return BadInputError("Line {line}: {cause}", line=line, cause=error)


def without_line(error: KlondikeError) -> KlondikeError:
    """For a text of one line."""
    cause = error.values.get("cause")
    return cause if "line" in error.values and isinstance(cause, KlondikeError) else error


def too_long(limit: int) -> BadInputError:
    return BadInputError("That is too long: the limit is {limit:,} characters.", limit=limit)


def is_digits(text: str) -> bool:
    return bool(text) and not text.strip(DIGITS)


def count_digits(text: str) -> int:
    return sum([text.count(digit) for digit in DIGITS])


def words_of(line: str, marks: str) -> "list[str]":
    """Split at spaces and at these marks."""
    for mark in marks:
        line = line.replace(mark, " ")
    return line.split()


def _is_remark(line: str) -> bool:
    """Markdown's headings and fences are remarks too, but "# 5" and "```5```" are deals."""
    if line.startswith("#"):
        rest = line.lstrip("#")
        return rest[:1] in (" ", "\t") and not is_digits(rest.strip()[:1])
    return line.startswith("//") or (line.startswith("```") and not count_digits(line))


def tidied(text: str) -> str:
    """The text with plain spaces, line breaks and quotes."""
    text = text.replace("\r\n", "\n")
    # A word processor curls every quote; one inside a straight-quoted id is the user's own.
    curly_quotes = "" if '"' in text else "“”„"
    for odd, plain in ((_INVISIBLE, ""), (_SPACES, " "), (_BREAKS, "\n"), (curly_quotes, '"')):
        for char in odd:
            text = text.replace(char, plain)
    return text

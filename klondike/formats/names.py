"""A player's name: any script, on one line, and as letters and digits in a link."""

from ..errors import BadInputError, one_line
from .packing import pack_times, unpack_times

LONGEST_NAME = 24  # In Unicode code points.
# These would turn round the text that follows the name.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def tidy_name(typed: str) -> str:
    """Without control characters or spare spaces, and cut to the limit."""
    text = "".join([char for char in one_line(typed) if char not in _DIRECTION_CONTROLS])
    return " ".join([word for word in text.split(" ") if word])[:LONGEST_NAME].rstrip(" ")


def pack_name(name: str) -> str:
    return pack_numbers([ord(char) for char in name])


def unpack_name(code: str) -> str:
    points = unpack_numbers(code)
    if all([point <= 0x10FFFF and not 0xD800 <= point <= 0xDFFF for point in points]):
        name = "".join([chr(point) for point in points])
        if name == tidy_name(name):
            return name
    raise BadInputError(
        "A name must be one line of at most {limit} characters.", limit=LONGEST_NAME
    )


def pack_numbers(numbers: "list[int]") -> str:
    """Each as `pack_times` writes a gap."""
    return "".join([pack_times([number]) for number in numbers])


def unpack_numbers(code: str) -> "list[int]":
    sums = unpack_times(code)
    return [after - before for before, after in zip([0] + sums, sums)]

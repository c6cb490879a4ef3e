"""A game in play, on its way to another device as the token in `#continue=TOKEN`.

It is the game's entry in the statistics, so it has the same id, clock and marks there.
"""

from binascii import a2b_base64, b2a_base64

from ..errors import BadInputError, KlondikeError, quoted
from .entries import entry_of, read_entry
from .journal import LOST, OPEN, note_for
from .links import LONGEST_LINK, checked_fields, damaged, sealed, too_long
from .saves import read_save, write_save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Save

FRAGMENT = "#continue="
FORMAT = 1


def write_continuation(save: "Save") -> str:
    """Of an unfinished game with a move in it."""
    entry = entry_of(note_for(save, LOST if save.counted else OPEN, None))
    # Without a question mark, and in whole threes, its Base64 has only letters and digits.
    text = entry.replace("?", "!") + " " * (-len(entry) % 3)
    token = sealed(FORMAT, [b2a_base64(text.encode()).decode().strip()])
    if len(token) > LONGEST_LINK:
        raise too_long()
    return token


def read_continuation(token: str) -> "Save":
    """BadInputError, or its NewerFormatError, says why it cannot be read."""
    (code,) = checked_fields(token, FORMAT, lambda _: 1)
    data = b"" if len(code) % 4 else a2b_base64(code.encode())
    entry = "".join([chr(byte) for byte in data]).rstrip(" ").replace("!", "?")
    try:
        record, plays = read_entry(entry if max(data + b" ") < 128 else "", None)
        save = plays[0].save(record) if len(plays) == 1 and not record.won else None
        if save is None or save.game.won or not save.game.length:
            raise BadInputError("{text} is not the record of a game.", text=quoted(entry))
        return read_save(write_save(save))  # What is accepted can be stored and read again.
    except KlondikeError as error:
        raise damaged(error) from None

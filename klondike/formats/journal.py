"""A game that has ended, noted under a key of its own until it is filed in the archive.

No two notes share a key, so tabs cannot overwrite each other's, and making one needs no more code
than this. entries.py reads it.
"""

from binascii import crc32

from .saves import write_save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Save

FORMAT = 3  # Of the statistics, wherever they are stored.
KEY_PREFIX = "result:"
WON, LOST, OPEN = "w", "l", "o"
CARRIED = "c"


def note_for(save: "Save", outcome: str, carried_since: "int | None") -> str:
    """`outcome` is LOST or OPEN, and holds unless the game is won."""
    game = save.game
    is_carried = carried_since is not None and save.played_at_ms >= carried_since and game.length
    score = game.score_at(save.elapsed_ms // 1000)
    marks = CARRIED if is_carried else "-"
    return f"{WON if game.won else outcome} {score} {marks} {write_save(save)}"


def keyed(game_id: str, note: str) -> "tuple[str, str]":
    """The key and text to store. Storing them twice does no harm."""
    return f"{KEY_PREFIX}{game_id}:{crc32(note.encode()):08x}", f"{FORMAT} {note}"

"""A game's result, noted under a key of its own until the ledger files it in the statistics.

No two results share a key, so tabs cannot overwrite each other's, and noting one needs no more
code than this. records.py reads the line.
"""

from .packing import checksum, pack_deal, pack_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Save

FORMAT = 2  # Of a record's line, wherever it is stored.
KEY_PREFIX = "result:"
TIME_DIGITS = 14
LARGEST_NUMBER = 10**9 - 1
GRADE_LETTERS = {"easy": "e", "medium": "m", "hard": "h"}


def entry_for(save: "Save") -> "tuple[str, str]":
    """The key and text to store when a game is won or left. Storing them twice does no harm."""
    line = line_for(save)
    return f"{KEY_PREFIX}{save.game_id}:{checksum(line)}", f"{FORMAT} {line}"


def id_in_key(key: str) -> str:
    return key[len(KEY_PREFIX) :].split(":")[0]


def line_for(save: "Save") -> str:
    """The game as it stands, which is a loss unless it is won."""
    game = save.game
    seconds = min(save.elapsed_ms // 1000, LARGEST_NUMBER)
    fields = (
        f"{min(save.played_at_ms, 10**TIME_DIGITS - 1):0{TIME_DIGITS}d}",
        save.game_id,
        pack_rules(game.rules),
        pack_deal(game.deal),
        ("w" if game.won else "l") + ("a" if save.assisted else ""),
        seconds,
        game.cursor,
        game.score_at(seconds),
        save.daily or "-",
        0,
        GRADE_LETTERS.get(save.difficulty or "", "-"),
        "y" if game.won or save.difficulty or save.daily else "?",
    )
    return " ".join([str(field) for field in fields])

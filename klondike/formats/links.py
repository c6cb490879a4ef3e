"""A game as the token in `#game=TOKEN`. docs/formats.md describes the format."""

from ..errors import BadInputError, KlondikeError, mark
from ..game import Game
from .packing import (
    CARD_LETTERS,
    CHECKSUM_LENGTH,
    checksum,
    is_packed_deal,
    pack_deal,
    pack_moves,
    pack_rules,
    unpack_deal,
    unpack_moves,
    unpack_rules,
)
from .saves import NewerFormatError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FRAGMENT = "#game="
FORMAT = 1
MOST_MOVES = 5_000
LONGEST_LINK = 2 * MOST_MOVES + 100

_DIGITS = "0123456789"
_SENTENCE_MARKS = " \t\r\n.,;:!?)]>\"'"  # What a link picks up from the text around it.
_DAMAGED = mark("This link is damaged.")


def write_link(game: Game) -> str:
    """The rules, the deal and the moves up to the cursor, in letters, digits and hyphens.

    Raises BadInputError for a game of more than MOST_MOVES moves.
    """
    if game.cursor > MOST_MOVES:
        raise BadInputError("A link holds at most {limit:,} moves.", limit=MOST_MOVES)
    return sealed(FORMAT, [pack_rules(game.rules), pack_deal(game.deal), pack_moves(game.moves)])


def read_link(token: str) -> Game:
    """The whole game, with its cursor after the last move; `seek(0)` goes back to the deal.

    Anything else raises BadInputError (or its NewerFormatError), with a message for the player.
    """
    rules, deal, moves = checked_fields(token, FORMAT, lambda _: 3)
    if not is_packed_deal(deal):
        raise BadInputError(_DAMAGED)
    try:
        return Game.from_transcript(
            unpack_deal(deal), unpack_rules(rules), unpack_moves(moves, MOST_MOVES)
        )
    except BadInputError as error:
        raise damaged(error) from None


def sealed(version: int, fields: "list[str]") -> str:
    """The token of any kind of link: its fields, between a version and a checksum."""
    body = "-".join([str(version)] + fields)
    return body + "-" + checksum(body)


def checked_fields(token: str, newest: int, count: "Callable[[list[str]], int]") -> "list[str]":
    """What was `sealed`. `count` tells from the first fields how many there should be."""
    if len(token) > LONGEST_LINK:
        raise too_long()
    token = token.strip(_SENTENCE_MARKS)
    fields = token.split("-")
    version, expected = fields[0], count(fields[1:]) + 2
    if len(version) > 3 or version.strip(_DIGITS):
        raise BadInputError(_DAMAGED)
    if version and int(version) > newest and len(fields) > 1:
        raise NewerFormatError("This link was made by a newer version of the game.")
    if token.strip(CARD_LETTERS + _DIGITS + "-") or len(fields) > expected:
        raise BadInputError(_DAMAGED)
    if len(fields) < expected or len(fields[-1]) < CHECKSUM_LENGTH:
        raise BadInputError("This link was cut short: its end is missing.")
    if fields[-1] != checksum("-".join(fields[:-1])) or version != str(newest):
        raise BadInputError(_DAMAGED)
    return fields[1:-1]


def damaged(cause: KlondikeError) -> BadInputError:
    return BadInputError("This link is damaged. {cause}", cause=cause)


def too_long() -> BadInputError:
    return BadInputError(
        "This link is too long: the limit is {limit:,} characters.", limit=LONGEST_LINK
    )

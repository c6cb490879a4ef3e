"""A game as the token in `#game=TOKEN`. docs/formats.md describes the format."""

from ..errors import BadInputError, mark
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

FRAGMENT = "#game="
FORMAT = 1
MOST_MOVES = 5_000
LONGEST_LINK = 2 * MOST_MOVES + 100

_DIGITS = "0123456789"
_FIELDS = 5
_SENTENCE_MARKS = " \t\r\n.,;:!?)]>\"'"  # What a link picks up from the text around it.
_DAMAGED = mark("This link is damaged.")


def write_link(game: Game) -> str:
    """The rules, the deal and the moves up to the cursor, in letters, digits and hyphens.

    Raises BadInputError for a game of more than MOST_MOVES moves.
    """
    if game.cursor > MOST_MOVES:
        raise BadInputError("A link holds at most {limit:,} moves.", limit=MOST_MOVES)
    body = f"{FORMAT}-{pack_rules(game.rules)}-{pack_deal(game.deal)}-{pack_moves(game.moves)}"
    return body + "-" + checksum(body)


def read_link(token: str) -> Game:
    """The whole game, with its cursor after the last move; `seek(0)` goes back to the deal.

    Anything else raises BadInputError (or its NewerFormatError), with a message for the player.
    """
    if len(token) > LONGEST_LINK:
        raise BadInputError(
            "This link is too long: the limit is {limit:,} characters.", limit=LONGEST_LINK
        )
    rules, deal, moves = _checked_fields(token.strip(_SENTENCE_MARKS))
    try:
        return Game.from_transcript(
            unpack_deal(deal), unpack_rules(rules), unpack_moves(moves, MOST_MOVES)
        )
    except BadInputError as error:
        raise BadInputError("This link is damaged. {cause}", cause=error) from None


def _checked_fields(token: str) -> "list[str]":
    fields = token.split("-")
    version = fields[0]
    if len(version) > 3 or version.strip(_DIGITS):
        raise BadInputError(_DAMAGED)
    if version and int(version) > FORMAT and len(fields) > 1:
        raise NewerFormatError("This link was made by a newer version of the game.")
    if token.strip(CARD_LETTERS + _DIGITS + "-") or len(fields) > _FIELDS:
        raise BadInputError(_DAMAGED)
    if len(fields) < _FIELDS or len(fields[-1]) < CHECKSUM_LENGTH:
        raise BadInputError("This link was cut short: its end is missing.")
    is_intact = fields[-1] == checksum("-".join(fields[:-1]))
    if not is_intact or version != str(FORMAT) or not is_packed_deal(fields[2]):
        raise BadInputError(_DAMAGED)
    return fields[1:-1]

"""The game's own links: a game after `#game=`, games after `#challenge=`, or a deal after `?`."""

from ...deals import parse_deal_number
from ...errors import BadInputError
from ...game import Game
from ..challenges import FRAGMENT as CHALLENGE
from ..challenges import read_challenge
from ..links import FRAGMENT, read_link
from ..packing import is_packed_rules
from .entry import LINK, Entry, options_in
from .lines import Lines, is_digits, words_of

_GAME_PARAMETERS = ("deal", "daily", "difficulty", "puzzle")


def take_addresses(lines: Lines) -> "list[Entry]":
    entries: list[Entry] = []
    for address in addresses_in(lines.peek()):
        entries += _read_results(address) if CHALLENGE in address else [_read_address(address)]
    if entries:
        lines.take()
    return entries


def addresses_in(line: str) -> "list[str]":
    """Its words that ask for a game, without what mail, Markdown or HTML puts around them."""
    if "=" not in line and "-" not in line:
        return []
    found: list[str] = []
    for word in words_of(line.replace("&amp;", "&"), "\"'`<>()[],;"):
        address = word.rstrip(".:!?*")
        query = _query(address)
        is_game = _token(address) or any([name in query for name in _GAME_PARAMETERS])
        is_game = is_game or CHALLENGE in address
        # A link in Markdown or HTML often shows its own address.
        if is_game and [address] != found[-1:]:
            found.append(address)
    return found


def _token(address: str) -> str:
    """A game link's token, which may also stand by itself; "" if there is none."""
    if FRAGMENT in address:
        return address.partition(FRAGMENT)[2] or "-"
    fields = address.split("-")
    is_token = len(fields) > 2 and is_digits(fields[0]) and is_packed_rules(fields[1])
    return address if is_token else ""


def _query(address: str) -> "dict[str, str]":
    pairs = address.partition("?")[2].partition("#")[0].lower().split("&")
    return {pair.partition("=")[0]: pair.partition("=")[2] for pair in pairs}


def _read_results(address: str) -> "list[Entry]":
    """Each player's game, best first and under their name; or the deal, if nobody has played."""
    challenge = read_challenge(address.partition(CHALLENGE)[2])
    entries = []
    for _, result in challenge.table():
        entries.append(Entry.of_game(LINK, challenge.game_of(result)))
        entries[-1].name = result.name or entries[-1].name
    return entries or [Entry.of_game(LINK, Game(challenge.deal, challenge.rules))]


def _read_address(address: str) -> Entry:
    if _token(address):
        return Entry.of_game(LINK, read_link(_token(address)))
    query = _query(address)
    if "deal" not in query:
        raise BadInputError("This link does not give the cards. Open it, and use Share.")
    entry = Entry(LINK, parse_deal_number(query["deal"]))
    entry.options = options_in(query)
    return entry

"""A game in progress as text. docs/formats.md describes the format."""

import json

from ..deals import Deal, parse_deal_number
from ..errors import BadInputError
from ..game import Game
from ..rules import Rules
from .jsontext import is_whole, read_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMAT = 3
LARGEST_SAVE = 1_000_000  # Characters: about 100,000 moves.
STOCK_CARDS = 24
UNGRADED = "ungraded"
GRADES = ("easy", "medium", "hard")
DIFFICULTIES = GRADES + (UNGRADED,)
_LARGEST_TIME = 10**15
_DIGITS = "0123456789"
_NOTATION = _DIGITS + "ATJQKCDHSFd+- "
_ID_LETTERS = _DIGITS + "abcdefghijklmnopqrstuvwxyz"
_NEW_IN_3 = {
    "began_at_ms": 0,
    "began_on": None,
    "peeked": None,
    "stock_seen": 0,
    "gave_up": False,
    "counted": False,
    "returns": 0,
    "outdates": "",
}
# The members that a Save holds under the same names.
_FACTS = ["elapsed_ms", "played_at_ms", "assisted", "paused", "daily", "difficulty"]
_FACTS += _NEW_IN_3


class NewerFormatError(BadInputError):
    """Stored data that a later release wrote."""


class Save:
    """A game, and what the page knows about it besides the cards."""

    def __init__(self, game: Game, game_id: str) -> None:
        self.game = game
        self.game_id = game_id  # Statistics count each id once.
        self.head = ""  # The start of its text, which no move changes, once it is written.
        self.elapsed_ms = 0
        self.played_at_ms = 0  # When the player last acted, by `Session.stamp`.
        self.began_at_ms = 0
        self.began_on: str | None = None  # The local date. Earlier releases did not note it.
        self.peeked: bool | None = False  # Whether Undo hid a card again; None if not known.
        self.stock_seen = 0  # How many of the deal's stock cards have ever been drawn.
        self.gave_up = False  # Whether it had no help until it was stuck or reviewed.
        self.counted = False  # Whether the statistics have it as won or lost already.
        self.returns = 0  # How often the loss for leaving it was taken back.
        self.outdates = ""  # The `played_at_ms` of each copy that it went on from, and a comma.
        self.assisted = False
        self.paused = False
        self.daily: str | None = None  # The date, as YYYY-MM-DD, if this is a daily deal.
        self.difficulty: str | None = None  # Set only for a deal that is known to be winnable.


def write_save(save: Save) -> str:
    game = save.game
    if not save.head:
        deal = game.deal
        save.head = json.dumps(
            {
                "format": FORMAT,
                "rules": game.rules.options(),
                "deal": None if deal.number is None else str(deal.number),
                "cards": " ".join(deal.cards()),
            }
        )[:-1]
    facts = json.dumps({name: getattr(save, name) for name in _FACTS})[1:-1]
    # Moves need no escaping, and json.dumps would be slow on thousands of them.
    times = str(game.times())[1:-1].replace(",", "")
    return (
        f'{save.head}, "id": "{save.game_id}", "cursor": {game.cursor}, {facts}, '
        f'"times": "{times}", "moves": "{game.transcript()}"}}'
    )


def read_save(text: str) -> Save:
    """Read a whole save by replaying it, or raise BadInputError or NewerFormatError."""
    return save_from_fields(read_save_fields(text))


def read_save_fields(text: str) -> "dict[str, Any]":
    """The fields of a save with their types checked: enough to list it without replaying it."""
    if len(text) > LARGEST_SAVE:
        raise BadInputError("The save is too large.")
    fields = read_versioned(text, FORMAT)
    if fields["format"] == 1:
        fields.update({"paused": False, "times": ""})
    if fields["format"] < 3:
        fields.update(_NEW_IN_3)
    checks = [
        ("id", is_game_id(fields.get("id"))),
        ("rules", isinstance(fields.get("rules"), dict)),
        ("deal", fields.get("deal") is None or _is_made_of(fields["deal"], _DIGITS)),
        ("cards", _is_made_of(fields.get("cards"), _NOTATION)),
        ("moves", _is_made_of(fields.get("moves"), _NOTATION)),
        ("cursor", is_whole(fields.get("cursor"), 0, LARGEST_SAVE)),
        ("stock_seen", is_whole(fields.get("stock_seen"), 0, STOCK_CARDS)),
        ("peeked", fields.get("peeked") is None or isinstance(fields["peeked"], bool)),
        ("outdates", _is_made_of(fields.get("outdates"), _DIGITS + ",")),
        ("times", _are_times(fields.get("times"))),
        ("daily", fields.get("daily") is None or is_date(fields["daily"])),
        ("began_on", fields.get("began_on") is None or looks_like_a_date(fields["began_on"])),
        ("difficulty", fields.get("difficulty") is None or fields["difficulty"] in DIFFICULTIES),
    ]
    for name in ("elapsed_ms", "played_at_ms", "began_at_ms", "returns"):
        checks.append((name, is_whole(fields.get(name), 0, _LARGEST_TIME)))
    for name in ("assisted", "paused", "gave_up", "counted"):
        checks.append((name, isinstance(fields.get(name), bool)))
    for name, is_sound in checks:
        if name not in fields or not is_sound:
            raise BadInputError('The field "{name}" is missing or wrong.', name=name)
    # Whoever lists a save reads these too.
    Rules.from_options(fields["rules"])
    if fields["deal"] is not None:
        parse_deal_number(fields["deal"])
    return fields


def save_from_fields(fields: "dict[str, Any]") -> Save:
    number = None if fields["deal"] is None else int(fields["deal"])
    deal = Deal.from_cards(fields["cards"].split(), number)
    times = [int(seconds) for seconds in fields["times"].split()]
    game = Game.from_transcript(deal, Rules.from_options(fields["rules"]), fields["moves"], times)
    game.seek(fields["cursor"])
    save = Save(game, fields["id"])
    for name in _FACTS:
        setattr(save, name, fields[name])
    save.paused = save.paused and not game.won
    if fields["format"] < 3:
        save.began_at_ms = max(0, save.played_at_ms - save.elapsed_ms)
        save.stock_seen = STOCK_CARDS - game.position_at(game.length).undrawn
    return save


def read_versioned(text: str, newest: int) -> "dict[str, Any]":
    """Read a JSON object whose "format" this release knows."""
    fields = read_json(text)
    if not isinstance(fields, dict) or not is_whole(fields.get("format"), 1, 10**9):
        raise BadInputError("It has no format version.")
    if fields["format"] > newest:
        raise NewerFormatError("It was written by a newer version of the game.")
    return fields


def is_game_id(value: object) -> bool:
    return _is_made_of(value, _ID_LETTERS) and 0 < len(str(value)) <= 24


def _are_times(value: object) -> bool:
    return _is_made_of(value, _DIGITS + " ") and all([len(t) < 14 for t in str(value).split()])


def _is_made_of(value: object, alphabet: str) -> bool:
    return isinstance(value, str) and not value.strip(alphabet)


def looks_like_a_date(value: object) -> bool:
    """As `is_date`, but it lets 30 February pass, and so needs no `datetime`."""
    month, day = str(value)[4:8], str(value)[8:]
    is_shaped = _is_made_of(value, _DIGITS + "-") and len(day) == 2 and str(value).count("-") == 2
    return is_shaped and "-01-" <= month <= "-12-" and month[3] == "-" and "01" <= day <= "31"


def is_date(value: object) -> bool:
    """Whether a value is a real date written as YYYY-MM-DD."""
    from .dates import (
        read_date,  # Most starts have no date to check, and `datetime` is slow to load.
    )

    try:
        read_date(value)
    except BadInputError:
        return False
    return True

"""The messages between an embedded game and its host page, as JSON text."""

import json

from ..deals import parse_deal_number
from ..errors import BadInputError, quoted
from ..formats.jsontext import is_whole, read_json
from .address import LOOK_CHOICES

SOURCE = "klondike"
VERSION = 1
LONGEST_COMMAND = 500
_LARGEST_EXACT_NUMBER = 2**53 - 1  # JavaScript has already rounded anything larger
_ENVELOPE = ("source", "version", "type")
_LOOK = LOOK_CHOICES + ("table", "lang")
_ARGUMENTS = {"new-game": ("deal",), "pause": (), "resume": (), "look": _LOOK}


class BadCommandError(ValueError):
    """Its message is for the host page's developer, so it is not in the catalogue."""


class Command:
    """`look` has every parameter of the look, empty where the host names none."""

    def __init__(self, name: str, deal: "int | None", look: "dict[str, str]") -> None:
        self.name = name
        self.deal = deal
        self.look = look


def write_event(name: str, detail: "dict[str, object]") -> str:
    """The message that tells the host of an event."""
    message = dict(detail)
    message.update({"source": SOURCE, "version": VERSION, "type": name})
    return json.dumps(message)


def read_command(text: str) -> Command:
    try:
        return _read_command(text)
    except BadInputError as error:
        raise BadCommandError(str(error)) from None


def _read_command(text: str) -> Command:
    if len(text) > LONGEST_COMMAND:
        raise BadCommandError(f"A command has at most {LONGEST_COMMAND} characters.")
    message = read_json(text)
    if not isinstance(message, dict) or message.get("source") != SOURCE:
        raise BadCommandError(f'A command is an object whose "source" is "{SOURCE}".')
    if not is_whole(message.get("version"), VERSION, VERSION):
        raise BadCommandError(f'A command\'s "version" must be the number {VERSION}.')
    name = message.get("type")
    if not isinstance(name, str) or name not in _ARGUMENTS:
        raise BadCommandError(
            'A command\'s "type" must be "new-game", "pause", "resume" or "look".'
        )
    for key in sorted(message):
        if key not in _ENVELOPE and key not in _ARGUMENTS[name]:
            raise BadCommandError(f'The command "{name}" takes no {quoted(key)}.')
    look = {key: str(message.get(key, "")) for key in _LOOK}
    return Command(name, _deal_number(message.get("deal")), look)


def _deal_number(deal: object) -> "int | None":
    if deal is None:
        return None
    if isinstance(deal, str) or is_whole(deal, 1, _LARGEST_EXACT_NUMBER):
        return parse_deal_number(deal)
    raise BadCommandError(
        '"deal" must be a string of digits, or a whole number from 1 to 2^53 - 1.'
    )

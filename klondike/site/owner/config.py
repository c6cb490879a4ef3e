"""An owner's config file: TOML with a title, pictures, a link, and defaults for the address."""

import datetime
import difflib
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from ...data.puzzle_lines import LINES
from ...errors import BadInputError, one_line, quoted
from ...formats.puzzles import read_puzzle
from ...ui.address import GAME_PARAMETERS, Address

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_TITLE = 80
PARAMETERS = (*GAME_PARAMETERS, "theme", "table", "back", "deck", "lang", "name")
KEYS = ("title", "logo", "back_image", "link", *PARAMETERS)

_BACKSLASH = "write a path with / in place of \\"


@dataclass
class Owner:
    """With nothing given, it is the plain site's."""

    title: str = ""
    link: str = ""
    logo: "Image | None" = None
    back_image: "Image | None" = None
    defaults: dict[str, str] = field(default_factory=dict)


def read_owner(text: str, folder: Path) -> Owner:
    """`folder` is where the pictures' paths start. An error names the key and the cause."""
    owner = Owner()
    for key, value in _parsed(text).items():
        try:
            _adopt(owner, key, value, folder)
        except BadInputError as error:
            raise BadInputError(f"{key}: {error}") from None
    if owner.defaults.get("timed") == "1" and owner.defaults.get("scoring") != "windows":
        raise BadInputError('timed: it needs scoring = "windows"')
    return owner


def _parsed(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        line = lines[min(int(place[1]), len(lines)) - 1] if place else lines[-1]
        key = re.match(r"\s*(\w*)", line)[1]  # type: ignore[index]
        if "overwrite" in str(error):
            advice = "give each key once"
        else:
            advice = _BACKSLASH if "\\" in line else 'write key = "value", in straight quotes'
        raise BadInputError(f"{key + ': ' if key else ''}{error}; {advice}") from None
    except (RecursionError, ValueError):
        raise BadInputError("it is not a config file") from None


def _adopt(owner: Owner, key: str, value: object, folder: Path) -> None:
    if key not in KEYS:
        near = difflib.get_close_matches(key.lower(), KEYS, 1)
        advice = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(KEYS)}"
        raise BadInputError(f"there is no such key; {advice}")
    if key in PARAMETERS:
        owner.defaults[key] = _parameter(key, value)
        _check_address(owner.defaults)
        if key == "puzzle":
            _check_puzzle(owner.defaults[key])
    elif not isinstance(value, str) or not value.strip():
        raise BadInputError("it must be some text, in quotes")
    elif key == "title":
        owner.title = _title(value.strip())
    elif key == "link":
        owner.link = _link(value.strip())
    elif one_line(value) != value:
        raise BadInputError(_BACKSLASH)  # In double quotes, \n and \t are control characters.
    else:
        from .pictures import read_picture  # Its libraries are slow to import.

        setattr(owner, key, read_picture(folder / value.replace("\\", "/")))


def _parameter(key: str, value: object) -> str:
    """The value as an address would give it."""
    if isinstance(value, bool) and key in ("takeback", "timed"):
        return str(int(value))
    if type(value) not in (str, int, datetime.date):
        raise BadInputError("it must be text in quotes, or a whole number")
    text = str(value).strip()
    # The page's first paint takes these as they are written.
    return text if key in ("name", "lang") else text.lower().lstrip("#")


def _check_address(defaults: dict[str, str]) -> None:
    for problem in Address(list(defaults.items())).problems:
        raise BadInputError(problem.partition(". ")[2])


def _check_puzzle(name: str) -> None:
    if name != "today" and all(read_puzzle(line).id != name for line in LINES):
        raise BadInputError(
            'there is no such puzzle; give "today", or an id from `klondike puzzles`'
        )


def _title(title: str) -> str:
    if len(title) > LONGEST_TITLE or one_line(title) != title:
        raise BadInputError(f"it must be one line of up to {LONGEST_TITLE} characters")
    return title


def _link(link: str) -> str:
    try:
        host = urlsplit(link).hostname
    except ValueError:
        host = None
    if not host or not re.fullmatch(r"(?i)https?://\S+", one_line(link)):
        raise BadInputError(f"it must look like https://example.org/, not {quoted(link)}")
    return link

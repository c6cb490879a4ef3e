"""An owner's config file: TOML with a title, pictures, a link, and defaults for the address."""

import datetime
import difflib
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from ...errors import BadInputError, one_line, quoted
from ...ui.address import GAME_PARAMETERS, LOOK_CHOICES, Address
from .combinations import check_options

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST = {"title": 80, "description": 300}
PARAMETERS = (*GAME_PARAMETERS, *LOOK_CHOICES, "table", "lang", "name")
KEYS = ("title", "description", "logo", "logo_ground", "back_image", "link", *PARAMETERS)
NO_GROUND = "none"

_BACKSLASH = "write a path with / in place of \\"


@dataclass
class Owner:
    """With nothing given, it is the plain site's."""

    title: str = ""
    link: str = ""
    logo: "Image | None" = None
    back_image: "Image | None" = None
    defaults: dict[str, str] = field(default_factory=dict)
    description: str = ""
    logo_ground: str = ""  # A colour, NO_GROUND, or "" for whichever suits the logo.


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
    check_options(owner.defaults, {})
    if owner.logo_ground and not owner.logo:
        raise BadInputError("logo_ground: it needs a logo")
    if "back" in owner.defaults and owner.back_image and _covers_the_back(owner.back_image):
        raise BadInputError("back: it would not show, since back_image has no transparent parts")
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
        elif "\r" in line.rstrip("\r"):
            advice = "save it with Windows or Unix line endings"
        elif "\xa0" in line:
            advice = "the line has a no-break space: type a plain one"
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
    elif not isinstance(value, str) or not value.strip():
        raise BadInputError("it must be some text, in quotes")
    elif key in LONGEST:
        setattr(owner, key, _line(value.strip(), LONGEST[key]))
    elif key == "logo_ground":
        owner.logo_ground = _ground(value.strip().lower())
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
    if key == "lang":
        return Address([(key, text)]).look.get(key, text)
    # The page's first paint takes these as they are written.
    return text if key == "name" else text.lower().lstrip("#")


def _line(text: str, longest: int) -> str:
    if len(text) > longest or one_line(text) != text:
        raise BadInputError(f"it must be one line of up to {longest} characters")
    return text


def _ground(text: str) -> str:
    if text != NO_GROUND and not re.fullmatch(r"#?[0-9a-f]{6}", text):
        raise BadInputError(f'it must be a colour such as "#1b6b45", or "none", not {quoted(text)}')
    return text if text == NO_GROUND else "#" + text.lstrip("#")


def _covers_the_back(picture: "Image") -> bool:
    from .artwork import page_back

    return page_back(picture)[0] == "jpg"


def _link(link: str) -> str:
    try:
        host = urlsplit(link).hostname
    except ValueError:
        host = None
    if not host or not re.fullmatch(r"(?i)https?://\S+", one_line(link)):
        raise BadInputError(f"it must look like https://example.org/, not {quoted(link)}")
    return link

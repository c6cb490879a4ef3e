"""Fill in what embed.js and the builder page must know of their site."""

import functools
import itertools
import json
import re
from collections.abc import Mapping

from ..errors import BadInputError
from ..formats.saves import GRADES
from ..ui.address import LOOK_CHOICES, RULES
from ..ui.storage.settings import CHOICES
from .marks import filled
from .owner.combinations import check_options
from .owner.config import Owner
from .scripts import BOOT

WORDS = "static/vendor/locales/embed.json"
_ELEMENT = "static/embed.js"
_BUILDER = "static/builder.js"
_CLOSEST_MARK = '/* closest language */ () => ""'
_LISTS = (*LOOK_CHOICES, "lang", "scoring")
_FIRST_GAMES = ("", "daily=today", "puzzle=today", *(f"difficulty={grade}" for grade in GRADES))


def embedding_scripts(static: Mapping[str, bytes], owner: Owner) -> dict[str, bytes]:
    element = {
        "title": owner.title,
        "lang": owner.defaults.get("lang", ""),
        "isRecoloured": bool({"theme", "table"} & set(owner.defaults)),
        "words": json.loads(static.get(WORDS, b"{}")),
    }
    choices = {name: [each for each in CHOICES[name] if each != "auto"] for name in _LISTS}
    if "static/owner/back.jpg" in static:
        choices["back"] = []  # The owner's picture covers every colour.
    rules = tuple((name, value) for name, value in owner.defaults.items() if name in RULES)
    builder = {"title": owner.title or "Klondike solitaire", "choices": choices, **_refusals(rules)}
    script = filled(static[_ELEMENT].decode(), _CLOSEST_MARK, _closest_language(static)).encode()
    return {_ELEMENT: _with(script, element), _BUILDER: _with(static[_BUILDER], builder)}


@functools.cache
def _refusals(site_rules: tuple[tuple[str, str], ...]) -> dict[str, object]:
    """What is wrong, if anything, with each choice of a first game and rules on this site.

    `verdicts` has an index into `causes` for each combination of `axes`, the last running fastest.
    """
    axes = {"first": _FIRST_GAMES} | {name: ("", *values) for name, (_, values) in RULES.items()}
    causes, verdicts = {"": 0}, []
    for first, *values in itertools.product(*axes.values()):
        pairs = [first.partition("=")[::2], *zip(RULES, values, strict=True)]
        try:
            check_options({name: value for name, value in pairs if value}, dict(site_rules))
            verdicts.append(0)
        except BadInputError as error:
            verdicts.append(causes.setdefault(str(error), len(causes)))
    return {"axes": list(axes.items()), "causes": list(causes), "verdicts": verdicts}


def _closest_language(static: Mapping[str, bytes]) -> str:
    """The page's own rule, so that the Play button and the game choose alike."""
    pattern = r"(?s)(function closestLanguage\(.*?)\s*const languageAmong"
    return str(re.findall(pattern, static[BOOT].decode())[0])


def _with(script: bytes, site: Mapping[str, object]) -> bytes:
    # JSON in ASCII reads the same whatever encoding a host page has.
    return filled(
        script.decode(), "/* site */ {}", json.dumps(site, separators=(",", ":"))
    ).encode()

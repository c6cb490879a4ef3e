"""Words a whole sentence in the language in use. Babel extracts the literals given to these.

A slot is filled by its value's kind. A number and a list are written as the language writes them,
an error gives its own sentence, and a slot whose name ends in "card" or "cards" names cards.
"""

from ..errors import KlondikeError
from .cards import card_name
from .language import CONTEXT_END, language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import ParamSpec, TypeVar

    Arguments = ParamSpec("Arguments")
    Words = TypeVar("Words")

_is_aloud = False


def say(sentence: str, **values: object) -> str:
    return _filled(language().translation(sentence) or sentence, values)


def say_as(context: str, sentence: str, **values: object) -> str:
    """For English that has two meanings. `context` tells the translator which one this is."""
    return _filled(language().translation(context + CONTEXT_END + sentence) or sentence, values)


def say_counted(singular: str, plural: str, count: int, **values: object) -> str:
    """A sentence whose form depends on its {count}."""
    values["count"] = count
    sentence = language().translation(singular, count)
    return _filled(sentence or (singular if language().is_singular(count) else plural), values)


def joined(sentences: "list[str]") -> str:
    """The only way to put sentences together. A full-width stop has its own space built in."""
    text = ""
    for sentence in sentences:
        text += (" " if text and sentence and text[-1] not in "。！？）」" else "") + sentence
    return text


def worded(error: KlondikeError) -> str:
    return say(error.sentence, **error.values)


def aloud(
    words: "Callable[Arguments, Words]", *arguments: "Arguments.args", **named: "Arguments.kwargs"
) -> "Words":
    """What `words` gives when each card is spelled out, as a screen reader needs it."""
    global _is_aloud
    was_aloud, _is_aloud = _is_aloud, True
    try:
        return words(*arguments, **named)
    finally:
        _is_aloud = was_aloud


def _filled(sentence: str, values: "dict[str, object]") -> str:
    if not values:
        return sentence
    pieces = sentence.split("{")
    for index in range(1, len(pieces)):
        slot, rest = pieces[index].split("}", 1)
        name, _, form = slot.partition(":")
        pieces[index] = _slot_text(name, form, values[name]) + rest
    return "".join(pieces)


def _slot_text(name: str, form: str, value: object) -> str:
    if isinstance(value, str):
        return card_name(value, _is_aloud, form) if name.rstrip("s").endswith("card") else value
    if isinstance(value, (int, float)):
        return language().number(value)
    if isinstance(value, (list, tuple)):
        return language().listed([_slot_text(name, form, item) for item in value])
    return worded(value) if isinstance(value, KlondikeError) else str(value)

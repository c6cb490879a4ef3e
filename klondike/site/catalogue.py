"""Extract every sentence that a player can meet, and compile the translations for the page.

`python -m klondike.site.catalogue` writes static/locales/messages.pot and updates each .po from it.
"""

import gettext
import io
import json
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from ..text.language import CONTEXT_END, PLURAL_MARK
from .modules import ROOT, needed_by
from .parts import modules_by_part, read_config

LOCALES = "static/locales"
TEMPLATE = "messages.pot"
_SCRIPTS = ("static/boot.js", "static/embed.js")
_KEYWORDS = {
    **dict.fromkeys(("say", "mark"), (1,)),
    **dict.fromkeys(("KlondikeError", "BadInputError", "NewerFormatError"), (1,)),
    **dict.fromkeys(("say_as", "mark_as"), ((1, "c"), 2)),
    "say_counted": (1, 2),
}
_WORDED_ATTRIBUTES = ("aria-label", "title", "alt", "placeholder")
_VOID_TAGS = ("meta", "link", "input", "img", "br", "hr")

Found = tuple[str | tuple[str, ...], str | None]  # A sentence or its two forms, and its context.


def extracted(page: Path = ROOT) -> Catalog:
    """Every sentence, with the files that hold it."""
    catalog = Catalog(
        project="Klondike", version="1", msgid_bugs_address="none", fuzzy=False, header_comment=""
    )
    parts = modules_by_part(page)
    del parts["worker"], parts["weights"]
    markup = [page / "index.html", *sorted((page / "static").glob("dialogs*.html"))]
    markup += sorted((page / "static/features").glob("*.html"))
    sources = [(file.relative_to(page).as_posix(), file) for file in markup]
    sources += [(path, page / path) for path in _SCRIPTS]
    sources += [(path, ROOT / path) for path in sorted(set().union(*parts.values()))]
    for path, file in sources:
        for sentence, context in _sentences_in(file):
            catalog.add(sentence, locations=[(path, 0)], context=context)
    return catalog


def translations(page: Path) -> dict[str, Catalog]:
    """By language tag."""
    files = sorted((page / LOCALES).glob("*.po"))
    return {file.stem: read_po(io.BytesIO(file.read_bytes()), abort_invalid=True) for file in files}


def compiled(page: Path, catalogs: dict[str, Catalog]) -> dict[str, bytes]:
    """For each language: TAG.json for the start, TAG.later.json, and embed.json for the element."""
    if not catalogs:
        return {}
    start = needed_by([read_config(page)["klondike"]["start"]]) | {"index.html", _SCRIPTS[0]}
    template = extracted(page)
    files: dict[str, dict[str, object]] = {"embed.json": {}}
    for tag, catalog in catalogs.items():
        first, later, embed = (dict[str, object]() for _ in range(3))
        for wanted in template:
            message = catalog.get(wanted.id, wanted.context)
            paths = {path for path, _ in wanted.locations}
            if wanted.id and message and not message.fuzzy:
                entries = dict(_entries(message, catalog, tag))
                (first if paths & start else later).update(entries)
                if _SCRIPTS[1] in paths:
                    embed.update(entries)
        files |= {f"{tag}.json": first, f"{tag}.later.json": later}
        files["embed.json"][tag] = embed
    return {
        name: json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode()
        for name, words in files.items()
    }


def updated(catalog: Catalog, template: Catalog) -> bytes:
    """A sentence whose English has changed keeps its translation, marked as fuzzy."""
    catalog.update(template, update_creation_date=False)
    return po_text(catalog)


def po_text(catalog: Catalog) -> bytes:
    for message in catalog:
        # Or gettext's tools would call {card:dat} a wrong slot.
        message.flags -= {"python-brace-format", "python-format"}
    output = io.BytesIO()
    write_po(output, catalog, 100, ignore_obsolete=True, include_lineno=False)
    return output.getvalue()


def _entries(message: Message, catalog: Catalog, tag: str) -> Iterator[tuple[str, str]]:
    """A plural has an entry for each of `Intl`'s categories, which gettext knows only by number."""
    prefix = message.context + CONTEXT_END if message.context else ""
    if isinstance(message.id, str):
        if message.string:
            yield prefix + message.id, str(message.string)
    elif message.string and all(message.string):
        form_of, category_of = (
            gettext.c2py(catalog.plural_expr),
            Locale.parse(tag, sep="-").plural_form,
        )
        for category, count in {
            category_of(count): count for count in [1_000_000, *range(200)]
        }.items():
            yield prefix + message.id[0] + PLURAL_MARK + category, message.string[form_of(count)]


def _sentences_in(file: Path) -> Iterator[Found]:
    if file.suffix == ".html":
        parser = _Markup()
        parser.feed(file.read_text("utf-8"))
        yield from parser.found
        return
    method = "python" if file.suffix == ".py" else "javascript"
    for _, sentence, _, context in extract(method, io.BytesIO(file.read_bytes()), _KEYWORDS):
        if _has_words(sentence if isinstance(sentence, str) else sentence[0]) or context:
            yield sentence, context


def _has_words(text: str) -> bool:
    """A lone slot, a sign or a number is the same in every language."""
    return not re.fullmatch(r"\{\w+\}|[\W\d_]*", text)


class _Markup(HTMLParser):
    """Finds what `translate` in static/boot.js will look up."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Found] = []
        self._open: list[dict[str, str | None]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        self._open.append(values)
        is_description = tag == "meta" and values.get("name") == "description"
        for name in ("content",) if is_description else _WORDED_ATTRIBUTES:
            self.handle_data(values.get(name) or "")
        if tag in _VOID_TAGS:
            self._open.pop()

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID_TAGS:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if _has_words(data) and all(each.get("translate") != "no" for each in self._open):
            self.found.append((data.strip(), self._open[-1].get("data-context")))


if __name__ == "__main__":
    every_sentence = extracted()
    (ROOT / LOCALES).mkdir(exist_ok=True)
    (ROOT / LOCALES / TEMPLATE).write_bytes(po_text(every_sentence))
    for language_tag, translated in translations(ROOT).items():
        (ROOT / LOCALES / f"{language_tag}.po").write_bytes(updated(translated, every_sentence))

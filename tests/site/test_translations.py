"""Every language has every sentence, with the right slots."""

import gettext
import io
import re

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from klondike.site.catalogue import LOCALES, TEMPLATE, compiled, extracted, translations, updated
from klondike.site.modules import ROOT
from klondike.ui.storage.settings import LANGUAGES

TAGS = [tag for tag in LANGUAGES if tag != "en"]
SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


@pytest.fixture(scope="module")
def template():
    return extracted()


@pytest.fixture(scope="module")
def catalogs():
    return translations(ROOT)


def keys(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def as_list(text):
    return [text] if isinstance(text, str) else list(text)


def forms_of_cards(catalog):
    """The forms that every card's name has."""
    names = [message.string for message in catalog if message.context == "card"]
    return set.intersection(*({"name", *re.findall(r"\| *(\w+):", name)} for name in names))


def fault(message, forms, catalog):
    english, texts = as_list(message.id), as_list(message.string)
    if (
        message.fuzzy
        or not all(texts)
        or len(texts) != (catalog.num_plurals if message.pluralizable else 1)
    ):
        return "not translated"
    wanted = {name for name, _ in SLOT.findall(english[-1])}
    form_of = gettext.c2py(catalog.plural_expr)
    for index, text in enumerate(texts):
        slots = SLOT.findall(text)
        is_just_one = message.pluralizable and [n for n in range(200) if form_of(n) == index] == [1]
        spared = {"count"} if is_just_one else set()
        if not wanted - spared <= {name for name, _ in slots} <= wanted:
            return f"the slots are {sorted(wanted)}"
        if re.search("[{}]", SLOT.sub("", text)):
            return "a stray brace"
        if re.search("[。！？：、，] ", text):
            return "a space after a full-width sign"
        if any(form not in ("", ",") and form.lower() not in forms for _, form in slots):
            return f"the forms are {sorted(forms)}"
    return None


def test_the_template_is_up_to_date(template):
    """If not, run `python -m klondike.site.catalogue`."""
    with (ROOT / LOCALES / TEMPLATE).open("rb") as file:
        assert keys(read_po(file)) == keys(template)


def test_settings_offer_just_the_languages_that_there_are(catalogs):
    markup = (ROOT / "static/features/settings.html").read_text("utf-8")
    assert sorted(catalogs) == sorted(TAGS)
    assert re.findall(r'<option [^>]*\blang="([\w-]+)"', markup) == list(LANGUAGES)


@pytest.mark.parametrize("tag", TAGS)
def test_every_sentence_is_translated_with_its_slots(template, catalogs, tag):
    catalog = catalogs[tag]
    assert keys(catalog) == keys(template)
    forms = forms_of_cards(catalog)
    faults = {each.id: fault(each, forms, catalog) for each in catalog if each.id}
    assert {sentence: why for sentence, why in faults.items() if why} == {}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "not translated"),
        ("{cart}", "slots"),
        ("{card} {", "brace"),
        ("{card:abl}", "forms"),
        ("。 {card}", "space"),
    ],
)
def test_a_missing_sentence_or_a_wrong_slot_is_found(template, text, why):
    message = template["The {card} is not face up."].clone()
    message.string = text
    assert why in fault(message, {"name"}, template)


def test_a_mended_sentence_keeps_its_translation_as_fuzzy():
    german, template = Catalog("de"), Catalog()
    german.add("That crad has nowhere to go.", "Diese Karte passt nirgends.")
    template.add("That card has nowhere to go.")
    template.add("Shuffling…")
    for _ in range(2):
        german = read_po(io.BytesIO(updated(german, template)))
        kept = [(message.string, message.fuzzy) for message in german if message.id]
        assert kept == [("Diese Karte passt nirgends.", True), ("", False)]


def test_a_plural_is_compiled_for_each_of_the_browsers_categories(catalogs):
    words = compiled(ROOT, {"ru": catalogs["ru"]})["ru.json"].decode()
    forms = dict(re.findall(r'"\{count\} move\\u0005(\w+)":"\{count\} ([^"]+)"', words))
    assert forms == {"one": "ход", "few": "хода", "many": "ходов"}

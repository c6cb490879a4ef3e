"""Closest languages and regional formats: boot.js's functions, under the page's Python."""

import json
import re

from tests.wasm import ROOT, run_on_wasm

BOOT = (ROOT / "static/boot.js").read_text("utf-8")
FUNCTIONS = re.findall(
    r"(?ms)^  function (?:attempt|closestLanguage|regionalLocale)\(.*?^  }$", BOOT
)
HOST = f"""(() => {{
  const page = {{}}, navigator = {{}};
  {"".join(FUNCTIONS)}
  globalThis.document = null;
  globalThis.klondikeHost = {{
    attempt, closestLanguage, regionalLocale, words: null, locale: "en-GB",
  }};
  globalThis.visit = (languages, lang) => {{
    navigator.languages = languages.split(" ");
    navigator.language = navigator.languages[0];
    page.lang = lang;
  }};
}})()"""
FORGET_WEEKS = "delete Intl.Locale.prototype.getWeekInfo; delete Intl.Locale.prototype.weekInfo"
PRELUDE = f"""
import js, json
js.eval({HOST!r})
from klondike.web.platform.language import BrowserLanguage
from klondike.web.platform.weeks import first_weekday
def visit(languages, lang="en"):
    js.visit(languages, lang)
    return BrowserLanguage()
"""


def on_the_page(source):
    return json.loads(run_on_wasm(PRELUDE + source))


def test_a_tag_gets_the_closest_language():
    offered = ("en", "de", "es", "es-419", "fr", "fr-CA", "pt-BR", "pt-PT", "zh-Hans", "zh-Hant")
    closest = {
        **dict.fromkeys(("zh", "zh_CN", "zh-SG", "zh-Hans-HK"), "zh-Hans"),
        **dict.fromkeys(("zh-Hant", "zh-TW", "zh_hk"), "zh-Hant"),
        **dict.fromkeys(("pt", "PT-br", "pt-"), "pt-BR"),
        **dict.fromkeys(("pt-PT", "pt-AO"), "pt-PT"),
        **{"es-ES": "es", "es-MX": "es-419", "fr-BE": "fr", "fr-CA": "fr-CA", "de-AT": "de"},
        **dict.fromkeys(("nl", "auto", ""), None),
    }
    source = f"{{tag: visit('en').closest(tag, {offered}) for tag in {list(closest)}}}"
    assert on_the_page(f"print(json.dumps({source}))") == closest


def test_dates_numbers_and_weeks_are_the_browsers_regions():
    visits = {
        ("en-US", "en"): ["December 1, 2026", "125,000", 6],
        ("en-GB", "en"): ["1 December 2026", "125,000", 0],
        ("en en-IN", "en"): ["1 December 2026", "1,25,000", 6],
        ("de en-US", "en"): ["1 December 2026", "125.000", 0],
        ("es-ES", "es"): ["1 de diciembre de 2026", "125.000", 0],
        ("es-MX", "es"): ["1 de diciembre de 2026", "125,000", 6],
        ("pt-BR", "pt-BR"): ["1 de dezembro de 2026", "125.000", 6],
        ("ja-JP", "ja"): ["2026年12月1日", "125,000", 6],
        ("ar-EG", "fr"): ["1 décembre 2026", "125\u202f000", 5],
        ("en-US@posix", "en"): ["1 December 2026", "125,000", 0],
    }
    source = f"""
def written(language):
    return [language.date("2026-12-01"), language.number(125_000), first_weekday()]
print(json.dumps([written(visit(*each)) for each in {list(visits)}]))
"""
    assert on_the_page(source) == list(visits.values())


def test_a_browser_that_knows_no_weeks_starts_them_on_the_same_day():
    source = f"""
regions = "US CA BR MX JP IN PT GB DE RU CN AU EG MV".split()
def days():
    return [visit("en-" + region) and first_weekday() for region in regions]
known = days()
js.eval({FORGET_WEEKS!r})
print(json.dumps([known, days()]))
"""
    known, without = on_the_page(source)
    assert without == known == [6] * 7 + [0] * 5 + [5, 4]

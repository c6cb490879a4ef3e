"""The language that boot.js has loaded. Its numbers, dates, lists and plurals are `Intl`'s."""

import json

import js

from ...text.language import PLURAL_MARK, Language
from .browser import attempt, host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DATE_STYLES = {
    "long": {"dateStyle": "long"},
    "short": {"dateStyle": "medium"},
    "month": {"year": "numeric", "month": "long"},
    "weekday": {"weekday": "narrow"},
}


class BrowserLanguage(Language):
    def __init__(self) -> None:
        self._locale = host.locale
        self._words = host.words  # They stay in JavaScript, where they slow no collection.
        self._formats: dict[str, Any] = {}

    def translation(self, key: str, count: "int | None" = None) -> "str | None":
        if self._words is None:
            return None
        found = self._words.get(key if count is None else key + PLURAL_MARK + self._plural(count))
        return found if isinstance(found, str) else None

    def closest(self, tag: str, offered: "tuple[str, ...]") -> "str | None":
        return str(host.closestLanguage(js.Array.of(tag), js.Array.of(*offered))) or None

    def is_singular(self, count: int) -> bool:
        return self._plural(count) == "one"

    def number(self, value: float) -> str:
        return str(self._intl("NumberFormat", {}).format(float(value)))

    def percent(self, share: float) -> str:
        return str(self._intl("NumberFormat", {"style": "percent"}).format(share))

    def listed(self, items: "list[str]") -> str:
        return str(self._intl("ListFormat", {}).format(js.Array.of(*items)))

    def date(self, day: str, style: str = "long") -> str:
        return str(
            self._intl("DateTimeFormat", _DATE_STYLES[style]).format(js.Date.new(day + "T12:00"))
        )

    def capital(self, text: str) -> str:
        # A bare string would come back as Python's, so it is boxed to keep the browser's methods.
        return str(js.Object(text[:1]).toUpperCase()) + text[1:]

    def _plural(self, count: int) -> str:
        return str(self._intl("PluralRules", {}).select(count))

    def _intl(self, kind: str, options: "dict[str, str]") -> "Any":
        """Each is made on first use, which is slow enough to keep out of the start."""
        name = kind + json.dumps(options)
        if name not in self._formats:
            # Plurals and lists are grammar, which is the catalogue's whatever the region.
            is_regional = kind in ("NumberFormat", "DateTimeFormat")
            locale = (is_regional and attempt(host, "regionalLocale").value) or self._locale
            self._formats[name] = getattr(js.Intl, kind).new(
                locale, js.JSON.parse(json.dumps(options))
            )
        return self._formats[name]

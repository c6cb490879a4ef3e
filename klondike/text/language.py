"""The language in use: its translations, and how it writes numbers, dates and lists."""

CONTEXT_END = "\x04"  # As in gettext, a key is the context, this, and the English.
PLURAL_MARK = "\x05"  # In the compiled catalogue, a plural's category follows its key and this.


class Language:
    """Plain English, for the command line. The page's language asks the browser's `Intl`."""

    def translation(self, key: str, count: "int | None" = None) -> "str | None":
        """The catalogue's sentence, in its form for `count`; None leaves the English."""
        return None

    def closest(self, tag: str, offered: "tuple[str, ...]") -> "str | None":
        """The offered tag for someone who asks for this one. Only the page weighs regions."""
        stem = tag.lower().replace("_", "-").split("-")[0]
        related = [each for each in offered if each.split("-")[0] == stem]
        return tag if tag in related else related[0] if related else None

    def is_singular(self, count: int) -> bool:
        return count == 1

    def number(self, value: float) -> str:
        return f"{value:,}"

    def percent(self, share: float) -> str:
        return f"{round(100 * share)}%"

    def listed(self, items: "list[str]") -> str:
        return " and ".join([", ".join(items[:-1]), items[-1]]) if items[1:] else "".join(items)

    def date(self, day: str, style: str = "long") -> str:
        """`day` is YYYY-MM-DD. The styles are "long", "short", "month" and "weekday"."""
        return day

    def capital(self, text: str) -> str:
        return text[:1].upper() + text[1:]


_in_use = Language()


def language() -> Language:
    return _in_use


def use_language(chosen: Language) -> None:
    global _in_use
    _in_use = chosen

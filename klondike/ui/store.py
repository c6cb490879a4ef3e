"""Text kept under keys. This one forgets at the page's end; web/storage.py persists."""

ASIDE = "aside:"


class Store:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> "str | None":
        return self._texts.get(key)

    def set(self, key: str, text: str) -> bool:
        """Keep the text, and say whether that worked."""
        self._texts[key] = text
        return True

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def keys(self) -> "list[str]":
        return list(self._texts)

    def keys_under(self, prefix: str) -> "list[str]":
        names = self.keys()
        return [name for name in names if name.startswith(prefix)]

    def set_aside(self, key: str) -> bool:
        """Move unreadable text to a key that nothing writes again. It stays put if that fails."""
        aside = ASIDE + key
        while self.get(aside) is not None:
            aside += "+"
        moved = self.set(aside, self.get(key) or "")
        if moved:
            self.remove(key)
        return moved

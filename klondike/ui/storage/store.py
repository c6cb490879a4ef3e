"""Text under keys, in storage that may be full, blocked, or shared with other games."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..platform import Area

ASIDE = "aside:"
_LATEST = "latest"


class Store:
    def __init__(self, area: "Area", name: str = "") -> None:
        self._area = area
        self.prefix = f"klondike:{name}:"
        self._held: dict[str, str] = {}
        self._latest = 0

    @property
    def is_full(self) -> bool:
        """Why the last write failed: if not for this, storage is blocked."""
        return self._area.is_full

    def get(self, key: str) -> "str | None":
        return self._held.get(key) or self._area.get(self.prefix + key)

    def set(self, key: str, text: str) -> bool:
        """Store the text, and say whether that worked. If not, nothing has changed."""
        is_stored = self._area.set(self.prefix + key, text)
        if is_stored:
            self._held.pop(key, None)
        return is_stored

    def keep(self, key: str, text: str) -> bool:
        """As `set`, but a text that is refused is held in memory until there is room for it."""
        if not self.set(key, text):
            self._held[key] = text
            return False
        self._store_held()
        return True

    def remove(self, key: str) -> None:
        self._held.pop(key, None)
        self._area.remove(self.prefix + key)
        self._store_held()

    def keys_under(self, prefix: str) -> "list[str]":
        stored, start = self._area.keys(), self.prefix + prefix
        keys = [key[len(self.prefix) :] for key in stored if key.startswith(start)]
        return keys + [key for key in self._held if key.startswith(prefix) and key not in keys]

    def next_time(self, now_ms: int) -> int:
        """Read a clock that never goes back. To keep a move quick, this touches no storage."""
        self._latest = max(now_ms, self._latest + 1)
        return self._latest

    def pass_time(self, time_ms: int = 0) -> None:
        """Move that clock on to a time, and bring it level with other tabs' and later visits'."""
        text = self.get(_LATEST) or ""
        stored = int(text) if text.isdigit() else 0
        self._latest = max(time_ms, stored, self._latest)
        if self._latest > stored:
            self.keep(_LATEST, str(self._latest))

    def set_aside(self, key: str) -> bool:
        """Move unreadable text to a key that nothing writes again. It stays put if that fails."""
        aside = ASIDE + key
        while self.get(aside) is not None:
            aside += "+"
        moved = self.set(aside, self.get(key) or "")
        if moved:
            self.remove(key)
        return moved

    def _store_held(self) -> None:
        for key, text in list(self._held.items()):
            self.set(key, text)

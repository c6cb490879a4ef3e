"""localStorage and sessionStorage, which may be blocked, full, or gone at any moment."""

import js

from ..ui.store import Store
from .browser import attempt


class BrowserStore(Store):
    """Keys are prefixed, because games on one host may share an origin."""

    def __init__(self, area: str, name: str) -> None:
        super().__init__()
        self._prefix = f"klondike:{name}:"
        found = attempt(js.Reflect, "get", js.window, area)
        self._area = found.value
        self.last_error = found.error

    def get(self, key: str) -> "str | None":
        text = attempt(self._area, "getItem", self._prefix + key).value
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        outcome = attempt(self._area, "setItem", self._prefix + key, text)
        self.last_error = outcome.error
        return outcome.ok

    def remove(self, key: str) -> None:
        attempt(self._area, "removeItem", self._prefix + key)

    def keys(self) -> "list[str]":
        found = attempt(js.Object, "keys", self._area)
        names = found.value.join("\n").split("\n") if found.ok else []
        return [name[len(self._prefix) :] for name in names if name.startswith(self._prefix)]

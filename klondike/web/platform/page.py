"""The window, its storage and its clock, as ui/platform.py describes them."""

import json
import time

import js

from .browser import Timer, attempt, callback, host, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


class BrowserArea:
    """It may be blocked, full, or gone at any moment."""

    def __init__(self, name: str) -> None:
        self._area = attempt(js.Reflect, "get", js.window, name).value
        self.is_full = False

    def get(self, key: str) -> "str | None":
        text = attempt(self._area, "getItem", key).value
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        outcome = attempt(self._area, "setItem", key, text)
        if not outcome.ok:
            self.is_full = outcome.error == "QuotaExceededError"
        return outcome.ok

    def remove(self, key: str) -> None:
        attempt(self._area, "removeItem", key)

    def keys(self) -> "list[str]":
        found = attempt(js.Object, "keys", self._area)
        return found.value.join("\n").split("\n") if found.ok else []


class BrowserClock:
    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000  # Date.now() would wrap at 32 bits on its way here.

    def date_of(self, time_ms: int) -> str:
        day = js.Date.new(float(time_ms))
        return f"{day.getFullYear():04}-{day.getMonth() + 1:02}-{day.getDate():02}"

    def timer(self, action: "Callable[[], object]") -> Timer:
        return Timer(action)


class BrowserPage:
    def __init__(self) -> None:
        asked, owners = json.loads(host.parameters)
        self.parameters: list[tuple[str, str]] = [(name, value) for name, value in asked]
        self.owners_parameters: list[tuple[str, str]] = [(name, value) for name, value in owners]
        self.is_framed = bool(host.framed)
        self.site_suffix = str(host.siteSuffix)
        self.frame_suffix = str(host.frameSuffix)
        self.is_reloaded = bool(host.isReloaded)
        self.previewed_deal = int(host.preview.settle())

    def area(self, *, for_tab: bool) -> BrowserArea:
        return BrowserArea("sessionStorage" if for_tab else "localStorage")

    def random_number(self) -> int:
        return 1 + int(js.Math.random() * 999_999_999)

    def dress(self, look: "dict[str, Any]") -> None:
        host.dress(json.dumps(look))

    def remove_preview(self, play: "Callable[[str], object]") -> None:
        host.preview.remove(callback(play))

    def fingerprint(self, save: str) -> str:
        return str(host.preview.fingerprint(save))

    def claim(self, game_id: str) -> None:
        host.claim(game_id)

    def is_claimed(self, game_id: str) -> bool:
        return bool(host.isClaimed(game_id))

    def address(self) -> str:
        return str(js.location.origin + js.location.pathname)

    def fragment(self) -> str:
        return text_of(js.location, "hash")

    def forget_fragment(self) -> None:
        attempt(js.history, "replaceState", None, "", js.location.pathname + js.location.search)

    def forget_parameters(self, names: "Sequence[str]") -> None:
        url = js.URL.new(js.location.href)
        for name in names:
            url.searchParams.delete(name)
        attempt(js.history, "replaceState", None, "", url.href)

    def reload(self) -> None:
        js.location.reload()

"""The browser's promise not to clear the site's storage. Only a secure page can have it."""

import asyncio

import js

from .browser import attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def ask_to_keep() -> None:
    _call("persist", lambda _: None)


def is_installed() -> bool:
    return bool(js.matchMedia("(display-mode: standalone)").matches)


def find_if_kept(heard: "Callable[[bool], object]") -> None:
    _call("persisted", heard)


def _call(method: str, heard: "Callable[[bool], object]") -> None:
    answer = attempt(attempt(js.Reflect, "get", js.navigator, "storage").value, method)

    async def report() -> None:
        try:
            is_kept = bool(await answer.value)
        except Exception:
            is_kept = False
        heard(is_kept)

    asyncio.create_task(report())  # noqa: RUF006  MicroPython's loop holds on to its tasks.

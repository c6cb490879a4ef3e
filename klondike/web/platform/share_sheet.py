"""The device's share sheet. Not every browser has one, and a frame may be refused it."""

import asyncio

import js

from .browser import attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def link_to_share(link: str) -> "Any":
    data = js.Object.new()
    data.url = link
    return data


def file_to_share(file: "Any") -> "Any":
    data = js.Object.new()
    data.files = js.Array.of(file)
    return data


def can_share(data: "Any") -> bool:
    return bool(attempt(js.navigator, "canShare", data).value)


def share(data: "Any", refused: "Callable[[], object]") -> None:
    """Call it during a press. To close the sheet without choosing is no refusal."""
    sharing = attempt(js.navigator, "share", data)

    async def report() -> None:
        try:
            await sharing.value
        except Exception as error:
            if "AbortError" not in repr(error):
                refused()

    asyncio.create_task(report())  # noqa: RUF006  MicroPython's loop holds on to its tasks.

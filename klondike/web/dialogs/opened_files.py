"""Imports a file that the system has opened the installed game for, as if Import had chosen it."""

import asyncio

import js

from ..platform.browser import attempt, by_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ui.commands import Commands
    from ...ui.parts import Parts


def import_opened_file(handle: "Any", parts: "Parts", commands: "Commands") -> None:
    async def choose() -> None:
        commands.run("statistics")
        files, chooser = js.DataTransfer.new(), by_id("import-file")
        try:
            files.items.add(await attempt(handle, "getFile").value)
        except Exception:
            return  # It has gone since. Statistics is open, with Import.
        chooser.files = files.files
        chooser.dispatchEvent(js.Event.new("change"))

    parts.need("statistics", lambda is_here: is_here and asyncio.create_task(choose()))

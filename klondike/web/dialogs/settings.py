"""Settings. Each takes effect as it is changed."""

from ..browser import by_id, listen
from .fields import read_field, write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..extras import Extras


class Dialog:
    def __init__(self, extras: "Extras") -> None:
        self._app = extras.app
        self._dialog = by_id("settings")
        listen(self._dialog, "change", self._on_change)

    def fill(self) -> None:
        write_fields(self._dialog, dict(self._app.settings.values, **self._app.address.look))

    def _on_change(self, event: "Any") -> None:
        self._app.change_settings({event.target.name: read_field(event.target)})

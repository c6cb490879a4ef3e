"""The moments from which the player has had the statistics, or the Vegas balance, count afresh.

Each has a key of its own, whose text is its local date, or UNDONE. That sorts last and is for good,
so tabs and imports merge in any order.
"""

from ..errors import BadInputError
from .records import is_count
from .saves import is_date

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .storage import Store

STATISTICS, BALANCE = "statistics", "balance"
_PREFIX = "afresh:"
_UNDONE = "undone"


class FreshStarts:
    def __init__(self, store: "Store") -> None:
        self._store = store

    def all(self) -> "dict[str, str]":
        """By "KIND:TIME"."""
        keys = self._store.keys_under(_PREFIX)
        starts = {key[len(_PREFIX) :]: self._store.get(key) or "" for key in keys}
        return {name: text for name, text in starts.items() if _is_start(name, text)}

    def latest(self, kind: str) -> "tuple[int, str]":
        """The time and the date of the one in force; 0 and "" if none is."""
        starts = [(name.split(":"), text) for name, text in self.all().items() if text != _UNDONE]
        return max([(0, "")] + [(int(time), date) for (each, time), date in starts if each == kind])

    def since(self, kind: str) -> int:
        return self.latest(kind)[0]

    def begin(self, kind: str, time_ms: int, date: str) -> None:
        """Have only the games that are played from this time on count."""
        self.merge({f"{kind}:{time_ms}": date})

    def undo(self, kind: str) -> None:
        self.merge({f"{kind}:{self.since(kind)}": _UNDONE})

    def merge(self, starts: "dict[str, str]") -> bool:
        """Say whether all were stored."""
        known = self.all()
        news = [(name, text) for name, text in starts.items() if text > known.get(name, "")]
        return all([self._store.keep(_PREFIX + name, text) for name, text in news])


def checked_starts(starts: object) -> "dict[str, str]":
    if not isinstance(starts, dict) or not all([_is_start(*each) for each in starts.items()]):
        raise BadInputError('The field "{name}" is missing or wrong.', name="afresh")
    return starts


def _is_start(name: str, text: object) -> bool:
    kind, _, time = name.partition(":")
    return kind in (STATISTICS, BALANCE) and is_count(time) and (text == _UNDONE or is_date(text))

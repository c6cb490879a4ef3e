"""Keeps progress in the store. Each change starts from what is stored, so tabs lose nothing."""

from ...errors import BadInputError
from ...formats.progress import COMPUTED, Progress, read_progress, salvaged, write_progress
from ...formats.saves import NewerFormatError
from ...text.catalogue import say
from ..events import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..events import Events
    from ..platform import Clock
    from ..storage.store import Store

KEY = "progress"


class ProgressKeeper:
    """The page has one. What cannot be stored, for lack of room or because a newer release owns
    the key, is remembered for the visit, and goes with the next note that can be."""

    def __init__(self, store: "Store", events: "Events", clock: "Clock") -> None:
        self._store = store
        self._events = events
        self._clock = clock
        self._progress = Progress()
        self._text: str | None = None
        self._may_write = self._is_stored = True
        self._has_warned = False

    def read(self) -> Progress:
        text = self._store.get(KEY)
        if text != self._text:
            unstored = Progress() if self._is_stored else self._progress
            self._load(text)
            self._progress.merge(unstored)
        return self._progress

    def note(self, kind: str, name: str, value: str = "", *, problem: str = "") -> None:
        """The player is told when something of theirs first cannot be stored, or told `problem`."""
        self.read().note(kind, name, value, self._clock.now_ms())
        if not (self._write() or self._has_warned or kind in COMPUTED):
            self._has_warned = True
            problem = problem or say("Your progress in lessons and puzzles could not be stored.")
            self._events.emit(Problem(problem))

    def exported(self) -> str:
        return write_progress(self.read())

    def merge(self, other: Progress) -> bool:
        """Add imported progress, and say whether it was stored."""
        self.read().merge(other)
        return self._write()

    def _load(self, text: "str | None") -> None:
        self._text, self._may_write = text, True
        try:
            self._progress = Progress() if text is None else read_progress(text)
        except NewerFormatError:
            self._may_write = False
        except BadInputError:
            self._may_write = self._store.set_aside(KEY)
            self._text, self._progress = self._store.get(KEY), salvaged(text or "")
            self._write()

    def _write(self) -> bool:
        text = write_progress(self._progress)
        self._is_stored = self._may_write and self._store.set(KEY, text)
        if self._is_stored:
            self._text, self._has_warned = text, False
        return self._is_stored

"""Keeps progress in the store. Each change starts from what is stored, so tabs lose nothing."""

from ..errors import BadInputError
from ..formats.progress import ATTEMPT, OWN, Progress, read_progress, salvaged, write_progress
from ..formats.saves import NewerFormatError
from ..text.catalogue import say
from .events import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .events import Events
    from .storage.store import Store

KEY = "progress"


class ProgressKeeper:
    """What cannot be stored, for lack of room or because a newer release owns the key, is
    remembered for as long as the keeper lasts."""

    def __init__(self, store: "Store", events: "Events | None" = None) -> None:
        self._store = store
        self._events = events  # With these, the player is told when storing begins to fail.
        self._progress = Progress()
        self._text: str | None = None
        self._may_write = True
        self._is_stored = True

    def read(self) -> Progress:
        text = self._store.get(KEY)
        if text != self._text:
            stored = self._parsed(text)
            if not self._is_stored:
                stored.merge(self._progress)
            self._progress = stored
        return self._progress

    def note(self, kind: str, name: str, value: str, at: int) -> None:
        self.read().note(kind, name, value, at)
        self._write(self._progress)

    def note_attempt(self, name: str, value: str, at: int) -> None:
        self.note(ATTEMPT, name, value, at)

    def add_own(self, name: str, text: str, at: int) -> None:
        self.note(OWN, name, text, at)

    def exported(self) -> str:
        return write_progress(self.read())

    def merge(self, other: Progress) -> bool:
        """Add imported progress, and say whether it was stored."""
        self.read().merge(other)
        self._write(self._progress)
        return self._is_stored

    def _parsed(self, text: "str | None") -> Progress:
        self._text, self._may_write = text, True
        try:
            return Progress() if text is None else read_progress(text)
        except NewerFormatError:
            self._may_write = False
            return Progress()
        except BadInputError:
            self._may_write = self._store.set_aside(KEY)
            progress = salvaged(text or "")
            self._write(progress)
            return progress

    def _write(self, progress: Progress) -> None:
        text = write_progress(progress)
        was_stored = self._is_stored
        self._is_stored = self._may_write and self._store.keep(KEY, text)
        if self._may_write:
            self._text = text
        if self._events and was_stored and not self._is_stored:
            problem = say("Your progress in lessons and puzzles could not be stored.")
            self._events.emit(Problem(problem))

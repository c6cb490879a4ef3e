"""Export and Import: how they run, and what the player is told."""

import json

from ...errors import KlondikeError
from ...formats.backup import check_size
from ...formats.work import part
from ...text.catalogue import joined, say, say_counted, worded
from .export_import import Unreadable
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Protocol

    from ...formats.storage import Held
    from ...formats.work import Work
    from ..notices import Notices
    from ..platform import Clock
    from .export_import import ExportImport, Imported

    Loaded = Callable[[Iterator[str] | None], None]

    class TransferView(Protocol):
        def show_transfer(self, text: str, share: float | None) -> None: ...
        def offer_unreadable(self, is_offered: bool) -> None: ...
        def warn_of_clearing(self, text: str) -> None: ...
        def download(self, name: str, pieces: Sequence[Held | str]) -> None: ...


class Transfer:
    """They take turns. Either goes on if the dialog is closed, and then ends with a notice."""

    def __init__(
        self,
        view: "TransferView",
        files: "ExportImport",
        imported: "Callable[[], object]",
        notices: "Notices",
        clock: "Clock",
        *,
        is_framed: bool,
    ) -> None:
        self._view = view
        self._files = files
        self._imported = imported
        self._notices = notices
        self._is_framed = is_framed
        self._task, self._checking = Task(clock), Task(clock)
        self._waiting: list[tuple[Work[str], str]] = []
        self._last_asked = ""
        self._outcomes: list[str] = []
        self._unreadable = Unreadable({}, 0)
        self._is_open = False
        if files.is_unfinished():
            self._queue(self._finishing(), say("Reading…"))

    def open(self) -> None:
        self._is_open = True
        if not self._task.is_busy:
            self._view.show_transfer("", None)
            self._checking.start(self._files.finding_unreadable(), self._checked)

    def close(self) -> None:
        self._is_open = False

    def heard_if_kept(self, is_kept: bool) -> None:
        """Whether the browser has promised not to clear its storage."""
        is_at_risk = not is_kept and self._files.has_results()
        self._view.warn_of_clearing(
            say("This browser may clear your games. Export keeps a copy.") if is_at_risk else ""
        )

    def export(self) -> None:
        doing = say("Exporting…")
        is_second_press = self._task.is_busy and self._last_asked == doing
        if not is_second_press:
            self._queue(self._exporting(), doing)

    def import_file(self, size: int, load: "Callable[[Loaded], object]") -> None:
        """`load` hands over the file's text in pieces, or None if it cannot be read."""

        def loaded(pieces: "Iterator[str] | None") -> None:
            if pieces is None:
                self._refuse(KlondikeError("The file could not be read."))
            else:
                self._queue(self._importing(pieces, size), say("Reading…"))

        try:
            check_size(size)
        except KlondikeError as error:
            self._refuse(error)
        else:
            load(loaded)

    def download_unreadable(self) -> None:
        members = [f"{json.dumps(k)}: {json.dumps(v)}" for k, v in self._unreadable.texts.items()]
        pieces = [(",\n" if index else "{") + member for index, member in enumerate(members)]
        self._view.download("klondike-unreadable.json", pieces + ["}\n"])

    def _queue(self, work: "Work[str]", doing: str) -> None:
        self._waiting.append((work, doing))
        self._last_asked = doing
        self._go_on()

    def _go_on(self) -> None:
        """Outcomes are told together at the end, or the next one's progress would hide them."""
        if self._task.is_busy:
            return
        if self._waiting:
            work, doing = self._waiting.pop(0)
            self._checking.stop()
            self._task.start(
                work, self._end, lambda share: self._view.show_transfer(doing, share), self._refuse
            )
        else:
            outcomes, self._outcomes = self._outcomes, []
            self._tell(joined(outcomes))

    def _end(self, outcome: str) -> None:
        self._outcomes.append(outcome)
        self._go_on()

    def _exporting(self) -> "Work[str]":
        try:
            pieces = yield from part(self._files.exporting(), 0, 0.9)
        except KlondikeError as error:
            return worded(error)
        self._note((yield from part(self._files.finding_unreadable(), 0.9, 1)))
        self._view.download("klondike-export.json", pieces)
        # A sandbox drops a download without a word, and a frame cannot see whether it is in one.
        sentences = [
            say("If no file was saved, the page around this game does not allow downloads.")
            if self._is_framed
            else say("Exported your statistics, settings and unfinished games.")
        ]
        if self._unreadable.texts:
            sentences.append(self._left_out() or say("Data that cannot be read is left out."))
        return joined(sentences)

    def _importing(self, pieces: "Iterator[str]", size: int) -> "Work[str]":
        imported = yield from self._files.importing(pieces, size)
        self._imported()
        return _imported_text(imported)

    def _finishing(self) -> "Work[str]":
        imported = yield from self._files.finishing()
        return say("Your last import is complete.") if imported.is_progress_stored else ""

    def _checked(self, unreadable: Unreadable) -> None:
        self._note(unreadable)
        self._view.show_transfer(self._left_out(), None)

    def _note(self, unreadable: Unreadable) -> None:
        self._unreadable = unreadable
        self._view.offer_unreadable(bool(unreadable.texts))

    def _left_out(self) -> str:
        if not self._unreadable.results:
            return ""
        return say_counted(
            "About {count} result is damaged or from a newer version, and is left out.",
            "About {count} results are damaged or from a newer version, and are left out.",
            self._unreadable.results,
        )

    def _refuse(self, error: KlondikeError) -> None:
        self._end(say("Nothing was imported. {cause}", cause=error))

    def _tell(self, text: str) -> None:
        self._view.show_transfer(text, None)
        if text and not self._is_open:
            self._notices.show(text, stays=True)


def _imported_text(added: "Imported") -> str:
    sentences = [
        say_counted(
            "Imported {count} new result and your settings.",
            "Imported {count} new results and your settings.",
            added.results,
        )
        if added.has_settings
        else say_counted(
            "Imported {count} new result.", "Imported {count} new results.", added.results
        )
    ]
    if added.unfinished:
        sentences.append(
            say_counted(
                "Added {count} unfinished game.",
                "Added {count} unfinished games.",
                added.unfinished,
            )
        )
    if not added.is_progress_stored:
        sentences.append(say("Your progress in lessons and puzzles could not be stored."))
    return joined(sentences)

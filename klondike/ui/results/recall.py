"""Brings what the statistics know of a game, or of its cards, to bear on it when it starts."""

from ...errors import KlondikeError
from ...formats.packing import pack_rules
from ..events import GameStarted, ResultsChanged
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...formats.records import Record
    from ...formats.saves import Save
    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ..events import Events
    from ..modes.stage import Stage
    from ..platform import Clock
    from ..session import Session
    from ..storage.shelf import Shelf


class _Known:
    """What the records of a save's cards say. `unfinished` is the latest under the same rules."""

    def __init__(self, save: "Save") -> None:
        self._game_id, self._rules_code = save.game_id, pack_rules(save.game.rules)
        self.is_counted = self.was_helped = False
        self.unfinished: Record | None = None

    def add(self, record: "Record") -> None:
        self.was_helped |= record.assisted
        if record.game_id == self._game_id:
            self.is_counted = not record.is_open
        elif record.has_moves and not record.won and record.rules_code == self._rules_code:
            latest = self.unfinished or record
            self.unfinished = record if record.played_at_ms >= latest.played_at_ms else latest


class Recall:
    """`resumed` is called when an older game has taken the place of a fresh deal of its cards."""

    def __init__(
        self,
        statistics: "Statistics",
        shelf: "Shelf",
        session: "Session",
        stage: "Stage",
        resumed: "Callable[[], object]",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._statistics = statistics
        self._shelf = shelf
        self._session = session
        self._stage = stage
        self._resumed = resumed
        self._task = Task(clock)
        events.on_any((GameStarted, ResultsChanged), self._recall)

    def _recall(self) -> None:
        self._task.start(self._recalling(self._session.save), self._resume)

    def _recalling(self, save: "Save") -> "Work[Save | None]":
        """The result is the unfinished game that a link asked for, if only the archive has it."""
        deal, known = save.game.deal, _Known(save)
        yield from self._statistics.visiting_deal(deal, known.add)
        if known.is_counted and not save.counted:
            save.counted = True
            self._session.keep()
        # What a hint or the solver once showed about these cards is still known.
        if not (save.assisted or save.game.won) and (
            known.was_helped
            or (deal.number is None and (yield from self._statistics.finding_help(deal)))
        ):
            self._session.mark_assisted()
        older = known.unfinished if self._session.was_asked_for else None
        if older is None or self._shelf.find(lambda fields: fields["id"] == older.game_id):
            return None
        try:
            return (yield from self._statistics.fetching_plays(older.game_id))[0].save(older)
        except KlondikeError:
            return None  # The fresh deal stands. Unfinished games says what is wrong.

    def _resume(self, older: "Save | None") -> None:
        session = self._session
        if older and not session.game.length and self._stage.mode.is_own:
            session.begin(older)
            self._resumed()

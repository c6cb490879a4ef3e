"""Brings what the statistics know of a game, or of its cards, to bear on it when it starts."""

from ...errors import KlondikeError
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
        deal = save.game.deal
        games = yield from self._statistics.finding_games_of(deal)
        is_counted = any([game.game_id == save.game_id and not game.is_open for game in games])
        if is_counted and not save.counted:
            save.counted = True
            self._session.keep()
        # What a hint or the solver once showed about these cards is still known.
        if not (save.assisted or save.game.won) and (
            any([game.assisted for game in games])
            or (deal.number is None and (yield from self._statistics.finding_help(deal)))
        ):
            self._session.mark_assisted()
        return (yield from self._fetching_unfinished(save, games))

    def _fetching_unfinished(self, save: "Save", games: "list[Record]") -> "Work[Save | None]":
        if not self._session.was_asked_for or not games:
            return None
        shelved = {fields["id"] for _, fields in self._shelf.games()}
        games = [game for game in games if game.has_moves and game.game_id not in shelved]
        games = [game for game in games if not game.won and game.rules == save.game.rules]
        try:
            for game in sorted(games, key=lambda game: -game.played_at_ms):
                for play in (yield from self._statistics.fetching_plays(game.game_id)):
                    return play.save(game)
        except KlondikeError:
            pass  # The fresh deal stands. Unfinished games says what is wrong with the old one.
        return None

    def _resume(self, older: "Save | None") -> None:
        session = self._session
        if older and not session.game.length and self._stage.mode.is_own:
            session.begin(older)
            self._resumed()

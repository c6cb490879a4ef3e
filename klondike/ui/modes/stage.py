"""Hands the table from one mode to the next."""

from ..events import GameStarted, MarksChanged, ModeChanged, Played, Retraced
from .play import PlayMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..events import Events
    from ..session import Session
    from ..table.table import Table
    from .mode import Mode


class Stage:
    """A game that starts always gets the table."""

    def __init__(self, session: "Session", table: "Table", events: "Events") -> None:
        self._session = session
        self._table = table
        self._events = events
        self._mode: Mode | None = None
        events.on(GameStarted, lambda _: self._start_play())
        events.on(Played, lambda played: self._show_own(played.start, played.move))
        events.on(Retraced, lambda retraced: self._show_own(retraced.start, None))
        events.on(MarksChanged, lambda _: table.let_go() if session.save.paused else None)

    @property
    def mode(self) -> "Mode":
        assert self._mode
        return self._mode

    def enter(self, mode: "Mode") -> None:
        self._hand_to(mode, False)

    def give_back(self) -> None:
        """Return the table to the player's own game, just as they left it."""
        if not self.mode.is_own:
            self.enter(PlayMode(self._session))

    def _start_play(self) -> None:
        # A visit's first cards lie on the table already, in the preview.
        is_first = self._mode is None or self._mode.state == "loading"
        self._hand_to(PlayMode(self._session), not (is_first or self._session.game.length))

    def _hand_to(self, mode: "Mode", is_dealt: bool) -> None:
        if self._mode:
            self._mode.leave()
        self._mode = mode
        self._session.hold_clock("mode", not mode.is_own)
        self._table.show(mode, is_dealt=is_dealt)
        mode.enter()
        self._events.emit(ModeChanged())

    def _show_own(self, start: int, move: "str | None") -> None:
        if self.mode.is_own:
            self._table.show_moves(start, move)

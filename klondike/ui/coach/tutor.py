"""The tutor: it tells of a confirmed mistake, and of a way on when the player is going round.

It is told only of cards that the player has seen, and only after their move has been made.
"""

from ...notation import DRAW
from ...protocol.chances import CheckMove, FindWayOn
from ...seen import write_seen
from ...text.catalogue import joined, say
from ...text.findings import finding_text
from ..events import GameStarted, ModeChanged, Played, Retraced, SettingsChanged, Won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...protocol.chances import Remark
    from ..commands import Commands
    from ..events import Events
    from ..notices import Notices
    from ..session import Session
    from ..storage.settings import Settings
    from ..worker import Topic

_NOTICE = "tutor"
_FURTHEST_BACK = 6  # Moves. A word about an earlier one would come too late to be of use.


class Tutor:
    def __init__(
        self,
        session: "Session",
        settings: "Settings",
        topic: "Topic",
        notices: "Notices",
        commands: "Commands",
        events: "Events",
    ) -> None:
        self._session = session
        self._settings = settings
        self._topic = topic
        self._notices = notices
        self._commands = commands
        self._unchecked: list[int] = []  # The cursors from which moves were made.
        self._spoke_of = 0
        self._knows_of_idling = False
        events.on(Played, self._follow_move)
        events.on_any((GameStarted, Retraced, ModeChanged, Won), self._fall_silent)
        events.on(SettingsChanged, lambda _: None if settings["tutor"] else self._fall_silent())

    def _follow_move(self, played: Played) -> None:
        if not self._settings["tutor"] or self._session.game.won:
            return
        if played.move != DRAW:
            self._knows_of_idling = False
        if not self._is_recent(self._spoke_of) and not self._knows_of_idling:
            self._notices.dismiss(_NOTICE)
        self._unchecked = [start for start in self._unchecked if self._is_recent(start)]
        self._unchecked.append(played.start)
        self._go_on()

    def _is_recent(self, start: int) -> bool:
        return self._session.game.cursor - start <= _FURTHEST_BACK

    def _go_on(self) -> None:
        game = self._session.game
        if self._topic.is_open:
            return
        if self._unchecked:
            start = self._unchecked.pop(0)
            job = CheckMove(game.rules, write_seen(game.position_at(start)), game.move_at(start))
            self._topic.ask(job, lambda remark: self._checked(start, remark), is_background=True)
        elif not self._knows_of_idling and self._has_gone_round():
            self._knows_of_idling, position = True, game.position
            self._topic.ask(
                FindWayOn(game.rules, write_seen(position)),
                lambda remark: self._looked(game.position == position, remark),
                is_background=True,
            )

    def _checked(self, start: int, remark: "Remark") -> None:
        if remark.finding and self._is_recent(start):
            ago = self._session.game.cursor - start
            which = say("That was a mistake.")
            if ago > 1:
                which = say("Move {move} was a mistake.", move=start + 1)
            self._unchecked, self._spoke_of = [], start
            self._session.mark_assisted()
            self._notices.show(
                joined([which, finding_text(remark.finding)]),
                [(say("Take it back"), lambda: self._session.rewind(start))],
                key=_NOTICE,
            )
        self._go_on()

    def _looked(self, is_unchanged: bool, remark: "Remark") -> None:
        if not is_unchanged:
            self._knows_of_idling = False
        elif remark.finding:
            self._spoke_of = -_FURTHEST_BACK
            self._session.mark_assisted()
            self._notices.show(
                say("There is a way on: a face-down card can still be turned."),
                [self._commands.action(say("Hint"), "hint")],
                key=_NOTICE,
            )
        self._go_on()

    def _has_gone_round(self) -> bool:
        """Whether the last moves are a whole round of the stock, with nothing played."""
        game = self._session.game
        cards = len(game.position.stock) + len(game.position.waste)
        draws = -(-cards // game.rules.draw) + 1
        moves = game.moves[-draws:]
        return cards > 0 and moves == [DRAW] * draws

    def _fall_silent(self) -> None:
        self._topic.cancel()
        self._unchecked, self._knows_of_idling = [], False
        self._notices.dismiss(_NOTICE)

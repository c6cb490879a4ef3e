"""Keeps a lost game as it was lost, before Undo or help changes its moves.

Otherwise skill would leave out just the losses that the player went back to, and come out too high.
"""

from ...errors import BadInputError
from ...formats.links import write_link
from ...formats.progress import FIRST_TRY
from ..events import GameStarted, MarksChanged, Stuck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.statistics import Statistics
    from ..events import Events
    from ..session import Session
    from .keeper import ProgressKeeper


def first_try_name(game_id: str, returns: int) -> str:
    return f"{game_id}.{returns}"


class FirstTries:
    def __init__(
        self,
        session: "Session",
        statistics: "Statistics",
        keeper: "ProgressKeeper",
        events: "Events",
    ) -> None:
        self._session = session
        self._statistics = statistics
        self._keeper = keeper
        events.on_any((Stuck,), session.end_first_try)
        events.on_any((GameStarted, MarksChanged), self._keep_if_lost)

    def _keep_if_lost(self) -> None:
        save = self._session.save
        if save.peeked is not False or save.game.won or not save.game.cursor:
            return
        record = None if save.gave_up else self._statistics.find(save.game_id)
        name = first_try_name(save.game_id, save.returns)
        is_lost = save.gave_up or (record and record.first_try == "lost")
        try:
            if is_lost and name not in self._keeper.read().notes(FIRST_TRY):
                self._keeper.note(FIRST_TRY, name, write_link(save.game))
        except BadInputError:
            return  # The game is too long for a note.

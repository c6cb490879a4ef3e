"""What can be done with a game that Statistics lists: watch it, or play its deal again."""

from ...game import Game
from ...text.catalogue import say, worded
from ..modes.watch import WatchMode
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...errors import KlondikeError
    from ...formats.statistics import Statistics
    from ..modes.panel import Panel
    from ..modes.stage import Stage
    from ..notices import Notices
    from ..platform import Clock
    from ..session import Session


class PastGames:
    def __init__(
        self,
        statistics: "Statistics",
        session: "Session",
        stage: "Stage",
        panel: "Panel",
        notices: "Notices",
        clock: "Clock",
    ) -> None:
        self._statistics = statistics
        self._session = session
        self._stage = stage
        self._panel = panel
        self._notices = notices
        self._task = Task(clock)

    def replay(self, game_id: str) -> None:
        record = self._statistics.find(game_id)
        if record:
            save = self._session.new_save(Game(record.deal, record.rules))
            save.daily, save.difficulty = record.daily, record.difficulty
            self._session.begin(save)

    def watch(self, game_id: str) -> None:
        record = self._statistics.find(game_id)
        if record:
            self._task.start(self._statistics.fetching_game(record), self._show, failed=self._tell)

    def _show(self, played: "Game | None") -> None:
        if played is None:
            return
        game = played.branch()
        game.seek(0)

        def take_over() -> None:
            save = self._session.new_save(game.branch())
            save.assisted = game.cursor > 0  # These moves were not made in this game.
            self._session.begin(save)

        text = say("One of your games. Watch it, or take over at any move.")
        self._stage.enter(WatchMode(game, self._panel, text, take_over))

    def _tell(self, error: "KlondikeError") -> None:
        self._notices.show(worded(error), stays=True)

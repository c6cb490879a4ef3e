"""A game that Statistics lists can be reviewed or watched, or its deal played again."""

from ...game import Game
from ...text.catalogue import say, worded
from ..modes.watch import WatchMode
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...errors import KlondikeError
    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ..commands import Commands
    from ..modes.panel import Panel
    from ..modes.stage import Stage
    from ..notices import Notices
    from ..platform import Clock
    from ..session import Session
    from ..storage.unfinished import Unfinished


class PastGames:
    def __init__(
        self,
        statistics: "Statistics",
        session: "Session",
        stage: "Stage",
        panel: "Panel",
        unfinished: "Unfinished",
        commands: "Commands",
        notices: "Notices",
        clock: "Clock",
    ) -> None:
        self._statistics = statistics
        self._session = session
        self._stage = stage
        self._panel = panel
        self._unfinished = unfinished
        self._commands = commands
        self._notices = notices
        self._task = Task(clock)

    def replay(self, game_id: str) -> None:
        record = self._statistics.find(game_id)
        if record:
            save = self._session.new_save(Game(record.deal, record.rules))
            save.daily, save.difficulty = record.daily, record.difficulty
            self._session.begin(save)

    def review(self, game_id: str) -> None:
        self._task.start(self._finding_review(game_id), self._commands.run, failed=self._tell)

    def _finding_review(self, game_id: str) -> "Work[str]":
        """The command for it. A review takes its game from the table or the shelf."""
        record = self._statistics.find(game_id)
        assert record
        own = self._session.save
        if game_id == own.game_id and own.game.won == record.won:
            return "review"
        keys = [key for key, fields in self._unfinished.games() if fields["id"] == game_id]
        if keys:
            return "review:" + keys[0]
        plays = yield from self._statistics.fetching_plays(game_id)
        return "review:" + self._unfinished.shelve(record.line, plays[0])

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

"""Has the worker play the player's deals by the hint, and review their losses, one at a time."""

from ...errors import KlondikeError
from ...formats.fresh_starts import STATISTICS
from ...formats.progress import GIVEN_UP, HINT, REVIEWED
from ...formats.records import Record
from ...protocol.coach import Examine, PlayByHint
from ...protocol.wire import History
from ...text.catalogue import say, worded
from ..events import ResultEntered, ResultsChanged
from ..results.task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ..events import Events
    from ..platform import Clock
    from ..worker import Topic
    from .keeper import ProgressKeeper

MOST_GAMES = 160  # Of each draw.
MOST_REVIEWS = 10  # Of each draw.
_RECORDS_READ = 1_000
_RECORDS_A_STEP = 20
_FEWEST_MOVES_REVIEWED = 20
_AFTER_A_GAME_MS = 3_000


class ProgressTracker:
    """`games` holds each draw's latest first tries at a deal without help, oldest first.

    One that was lost stays so, even if it was then taken up again and won with help.
    """

    def __init__(
        self,
        statistics: "Statistics",
        keeper: "ProgressKeeper",
        topic: "Topic",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self.keeper = keeper
        self._statistics = statistics
        self._topic = topic
        self._reading = Task(clock)
        self.games: dict[int, list[Record]] = {1: [], 3: []}
        self.draw = 1  # Whose games come first.
        self.changed: Callable[[], object] = lambda: None
        self.problem = ""  # Why the work has stopped short.
        timer = clock.timer(self.catch_up)  # The next deal, or the win's cascade, comes first.
        events.on_any((ResultEntered, ResultsChanged), lambda: timer.start(_AFTER_A_GAME_MS))
        timer.start(_AFTER_A_GAME_MS)

    @property
    def is_working(self) -> bool:
        return self._reading.is_busy or self._topic.is_open

    def catch_up(self) -> None:
        self.problem = ""
        self._start(self._reading_games())

    def losses(self, draw: int) -> "list[Record]":
        """The latest lost games that went far enough to review."""
        lost = [record for record in self.games[draw] if record.first_try != "won"]
        return [record for record in lost if record.moves >= _FEWEST_MOVES_REVIEWED][-MOST_REVIEWS:]

    def _reading_games(self) -> "Work[None]":
        lines: list[str] = []

        def keep(line: str) -> None:
            lines.append(line)
            if len(lines) == 2 * _RECORDS_READ:
                del lines[:_RECORDS_READ]

        yield from self._statistics.visiting(keep)
        games: dict[int, list[Record]] = {1: [], 3: []}
        tried = set()
        given_up = self.keeper.read().notes(GIVEN_UP)
        since = self._statistics.fresh_starts.since(STATISTICS)
        for index, line in enumerate(lines):
            if index % _RECORDS_A_STEP == 0:
                yield 1.0
            record = Record(line)
            deal = record.deal_number or "".join(record.deal.cards())
            # On a second try the player knows cards that the hint does not.
            is_fair = (record.first_try or record.game_id in given_up) and deal not in tried
            if is_fair and record.ended_at_ms >= since:
                games[record.rules.draw].append(record)
            tried.add(deal)
        self.games = {draw: records[-MOST_GAMES:] for draw, records in games.items()}
        yield from self._asking()

    def _asking(self) -> "Work[None]":
        """Put the next question to the worker, if it has none."""
        for draw in (self.draw, 4 - self.draw):
            known = self.keeper.read().notes(HINT)
            waiting = [record for record in self.games[draw] if record.game_id not in known]
            if waiting and not self._topic.is_open:
                self._ask_hint(waiting[-1])
            known = self.keeper.read().notes(REVIEWED)
            for record in self.losses(draw)[::-1]:
                if not (self._topic.is_open or record.won or record.game_id in known):
                    yield from self._asking_review(record)

    def _ask_hint(self, record: Record) -> None:
        self._topic.ask(
            PlayByHint(History.dealt(record.deal, record.rules)),
            lambda result: self._note(HINT, record, "1" if result.won else "0"),
            is_background=True,
            failed=self._fail,
        )

    def _asking_review(self, record: Record) -> "Work[None]":
        try:
            game = yield from self._statistics.fetching_game(record)
        except KlondikeError:
            return  # Statistics tells of moves that cannot be read.
        if game:
            self._topic.ask(
                Examine(History.of(game)),
                lambda review: self._note(REVIEWED, record, " ".join(review.missed)),
                is_background=True,
                failed=self._fail,
            )

    def _note(self, kind: str, record: Record, value: str) -> None:
        self.keeper.note(kind, record.game_id, value)
        if not self._reading.is_busy:
            self._start(self._asking())

    def _start(self, work: "Work[None]") -> None:
        self._reading.start(work, lambda _: self.changed(), failed=self._fail)

    def _fail(self, error: "KlondikeError | None" = None) -> None:
        stopped = say("The solver stopped working. Your game is unharmed, and you can ask again.")
        self.problem = worded(error) if error else stopped
        self.changed()

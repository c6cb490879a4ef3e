"""Has the worker rate the player's games, and review their losses, one at a time."""

from ...errors import KlondikeError
from ...formats.fresh_starts import STATISTICS
from ...formats.links import read_link
from ...formats.progress import FIRST_TRY, GIVEN_UP, REVIEWED, skill_kind
from ...formats.records import LOST_UNAIDED, Record
from ...protocol.chances import Rate
from ...protocol.coach import Examine
from ...protocol.stakes import LEAGUES, league_of
from ...protocol.wire import History
from ...solver.chances.skill import why_left_out
from ...text.catalogue import say, worded
from ..events import ResultEntered, ResultsChanged
from ..results.task import Task
from .first_tries import first_try_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ...game import Game
    from ...protocol.chances import Rating
    from ...protocol.stakes import League
    from ..events import Events
    from ..platform import Clock
    from ..worker import Topic
    from .keeper import ProgressKeeper

MOST_GAMES = 160  # Of each league.
MOST_REVIEWS = 10  # Of each league.
TRIED_BEFORE = "tried-before"
_RECORDS_READ = 1_000
_RECORDS_A_STEP = 20
_FEWEST_MOVES_REVIEWED = 20
_AFTER_A_GAME_MS = 3_000


class Rated:
    """A game that counts towards skill. `link` has its moves, if the archive's are later ones."""

    def __init__(self, record: Record, link: "str | None") -> None:
        self.record = record
        self.link = link
        self.name = f"{record.game_id}.{'first' if link else record.played_at_ms}"


class ProgressTracker:
    """`games` holds each league's latest first tries at a deal without help, oldest first.

    One that was lost stays so, even if it was then taken up again and won with help.
    `rated` holds those that count towards skill, and `left_out` how many do not, by the reason.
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
        self.games: dict[League, list[Record]] = {league: [] for league in LEAGUES}
        self.rated: dict[League, list[Rated]] = {league: [] for league in LEAGUES}
        self.left_out: dict[League, dict[str, int]] = {league: {} for league in LEAGUES}
        self.league = LEAGUES[0]  # Whose games come first.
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

    def has_games(self, league: "League") -> bool:
        return bool(self.games[league] or self.rated[league] or self.left_out[league])

    def losses(self, league: "League") -> "list[Record]":
        """The latest lost games that went far enough to review. A profit is no loss."""
        lost = [record for record in self.games[league] if record.first_try != "won"]
        lost = [record for record in lost if not league[2] or record.score < 0]
        return [record for record in lost if record.moves >= _FEWEST_MOVES_REVIEWED][-MOST_REVIEWS:]

    def _reading_games(self) -> "Work[None]":
        lines: list[str] = []

        def keep(line: str) -> None:
            lines.append(line)
            if len(lines) == 2 * _RECORDS_READ:
                del lines[:_RECORDS_READ]

        yield from self._statistics.visiting(keep)
        games: dict[League, list[Record]] = {league: [] for league in LEAGUES}
        rated: dict[League, list[Rated]] = {league: [] for league in LEAGUES}
        left_out: dict[League, dict[str, int]] = {league: {} for league in LEAGUES}
        tried = set()
        given_up, links = [self.keeper.read().notes(kind) for kind in (GIVEN_UP, FIRST_TRY)]
        since = self._statistics.fresh_starts.since(STATISTICS)
        for index, line in enumerate(lines):
            if index % _RECORDS_A_STEP == 0:
                yield 1.0
            record = Record(line)
            league = league_of(record.rules)
            deal = record.deal_number or "".join(record.deal.cards())
            # On a second try the player knows face-down cards.
            is_first = deal not in tried
            tried.add(deal)
            if record.ended_at_ms < since:
                continue
            if is_first and (record.first_try or record.game_id in given_up):
                games[league].append(record)
            link = links.get(first_try_name(record.game_id, record.returns))
            link = link if record.has(LOST_UNAIDED) and (record.assisted or record.peeked) else None
            why = why_left_out(record, is_first_try_kept=bool(link)) if is_first else TRIED_BEFORE
            if why:
                left_out[league][why] = left_out[league].get(why, 0) + 1
            else:
                rated[league].append(Rated(record, link))
        self.games = {league: each[-MOST_GAMES:] for league, each in games.items()}
        self.rated = {league: each[-MOST_GAMES:] for league, each in rated.items()}
        self.left_out = left_out
        yield from self._asking()

    def _asking(self) -> "Work[None]":
        """Put the next question to the worker, if it has none."""
        others = [each for each in LEAGUES if each != self.league and self.has_games(each)]
        for league in [self.league] + others:
            known = self.keeper.read().notes(skill_kind(*league[1:]))
            for rated in self.rated[league][::-1]:
                if not (self._topic.is_open or rated.name in known):
                    yield from self._asking_rating(rated)
            known = self.keeper.read().notes(REVIEWED)
            for record in self.losses(league)[::-1]:
                if not (self._topic.is_open or record.won or record.game_id in known):
                    yield from self._asking_review(record)

    def _asking_rating(self, rated: Rated) -> "Work[None]":
        game = yield from self._fetching(rated.record, rated.link)
        if game:
            self._topic.ask(
                Rate(History.of(game)),
                lambda rating: self._note_rating(rated, rating),
                is_background=True,
                failed=self._fail,
            )

    def _asking_review(self, record: Record) -> "Work[None]":
        game = yield from self._fetching(record, None)
        if game:
            self._topic.ask(
                Examine(History.of(game)),
                lambda review: self._note(REVIEWED, record.game_id, " ".join(review.missed)),
                is_background=True,
                failed=self._fail,
            )

    def _fetching(self, record: Record, link: "str | None") -> "Work[Game | None]":
        try:
            return read_link(link) if link else (yield from self._statistics.fetching_game(record))
        except KlondikeError:
            return None  # Statistics tells of moves that cannot be read.

    def _note_rating(self, rated: Rated, rating: "Rating") -> None:
        is_money = rating.stake.is_money
        value = f"{rating.skill} {rating.cards_up}" if is_money else str(rating.skill)
        self._note(skill_kind(rated.record.rules.passes, is_money), rated.name, value)

    def _note(self, kind: str, name: str, value: str) -> None:
        self.keeper.note(kind, name, value)
        if not self._reading.is_busy:
            self._start(self._asking())

    def _start(self, work: "Work[None]") -> None:
        self._reading.start(work, lambda _: self.changed(), failed=self._fail)

    def _fail(self, error: "KlondikeError | None" = None) -> None:
        stopped = say("The solver stopped working. Your game is unharmed, and you can ask again.")
        self.problem = worded(error) if error else stopped
        self.changed()

"""How a game went: a chart of its worth and a sentence, on the win screen and in the review."""

from ...game import Game
from ...protocol.chances import Rate, Rating
from ...protocol.coach import PlayByHint
from ...protocol.stakes import stake_of
from ...protocol.wire import History
from ...text.catalogue import joined
from ...text.endings import chart_title, losing_move_text, summary_text
from ...text.money import came_back_text
from ..events import CardsMoved, LanguageChanged, ModeChanged, Settled
from .chance_chart import ChanceChart
from .review_mode import ReviewMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...protocol.coach import HintResult, Review
    from ...protocol.wire import Progress
    from ..events import Events
    from ..modes.stage import Stage
    from ..worker import Topic

    class SummaryView(Protocol):
        def place(self, where: str | None) -> None: ...
        def name_chart(self, title: str) -> None: ...
        def show(self, chart: ChanceChart | None, sentence: str) -> None: ...
        def point_at(self, share: float | None) -> None: ...


ON_THE_WIN_SCREEN, IN_THE_REVIEW = "win", "review"


class GameSummary:
    """Nothing waits for it. The last game's is remembered, for a player who comes back."""

    def __init__(
        self, view: "SummaryView", stage: "Stage", topic: "Topic", events: "Events"
    ) -> None:
        self._view = view
        self._stage = stage
        self._topic = topic
        self._where: str | None = None
        self._game: Game | None = None
        self._history: History | None = None
        self._rating: Rating | None = None
        self._review: Review | None = None
        self._lead: int | None = None  # The result less the hint's, where that could be above 0.
        self._shown: Game | None = None
        events.on_any((ModeChanged, Settled, CardsMoved), self._follow)
        events.on_any((LanguageChanged,), self._show)
        self._follow()

    def _follow(self) -> None:
        mode = self._stage.mode
        where = ON_THE_WIN_SCREEN if mode.is_own and mode.game.won else None
        where = IN_THE_REVIEW if isinstance(mode, ReviewMode) else where
        if where != self._where or (where and mode.game is not self._shown):
            self._where, self._shown = where, mode.game
            self._view.place(where)
            self._topic.cancel()
            if isinstance(mode, ReviewMode):
                mode.finished = self._show
            if where:
                self._take_up(mode.game)
        is_stepped = where == IN_THE_REVIEW
        self._view.point_at(mode.game.cursor / mode.game.length if is_stepped else None)

    def _take_up(self, shown: "Game") -> None:
        game = Game.from_transcript(shown.deal, shown.rules, shown.transcript())
        history = History.of(game)
        if history != self._history:
            self._game, self._history = game, history
            self._rating = self._review = None
            self._lead = None if _result(game, sum(game.position.foundations)) else 0
        self._go_on()

    def _go_on(self) -> None:
        game, history, rating = self._game, self._history, self._rating
        assert game
        assert history
        self._show()
        if rating is None or rating.luck is None:
            self._topic.ask(Rate(history), self._rated, progressed=self._drafted)
        elif self._lead is None:
            job = PlayByHint(History.dealt(game.deal, game.rules))
            self._topic.ask(job, self._compared, is_background=True)

    def _drafted(self, rating: "Progress") -> None:
        assert isinstance(rating, Rating)
        self._rating = rating
        self._show()

    def _rated(self, rating: Rating) -> None:
        self._rating = rating
        self._go_on()

    def _compared(self, hint: "HintResult") -> None:
        game = self._game
        assert game
        self._lead = _result(game, sum(game.position.foundations)) - _result(game, hint.cards_up)
        self._show()

    def _show(self) -> None:
        game, rating = self._game, self._rating
        if not (self._where and game):
            return
        mode = self._stage.mode
        if isinstance(mode, ReviewMode) and mode.review:
            self._review = mode.review
        review = self._review
        # A sentence that might yet give way to a better one is held back.
        is_settled = self._lead is not None and (review or self._where != IN_THE_REVIEW)
        sentences = [
            summary_text(rating, review, self._lead or 0),
            losing_move_text(review, game),
        ]
        chart = ChanceChart(rating, game.length) if rating else None
        self._view.name_chart(chart_title(stake_of(game.rules)))
        self._view.show(chart, joined([came_back_text(game)] + (sentences if is_settled else [])))


def _result(game: Game, cards_up: int) -> int:
    return stake_of(game.rules).result(cards_up)

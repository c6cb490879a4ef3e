"""The slim bar: how far the best rival had come at this time on the player's clock."""

from ...errors import KlondikeError
from ...text.challenges import rival_name
from ..events import GameStarted, LanguageChanged, ModeChanged, Settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...formats.challenge_results import Result
    from ..events import Events
    from ..modes.stage import Stage
    from ..platform import Clock
    from ..session import Session
    from ..storage.store import Store
    from .book import Book

    class RaceView(Protocol):
        def show(self, name: str, cards_up: int, own_cards_up: int) -> None: ...
        def hide(self) -> None: ...


_HIDDEN = "hides-rival"


class Race:
    def __init__(
        self,
        view: "RaceView",
        book: "Book",
        session: "Session",
        stage: "Stage",
        store: "Store",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._book = book
        self._session = session
        self._stage = stage
        self._store = store
        self._timer = clock.timer(self._show)
        self.rival: Result | None = None
        self._pace: list[tuple[int, int]] = []  # Each second at which their cards up changed.
        events.on_any((GameStarted,), self.follow_book)
        events.on_any((ModeChanged, Settled, LanguageChanged), self._show)
        self.follow_book()

    @property
    def is_wanted(self) -> bool:
        return self._store.get(_HIDDEN) is None

    def set_wanted(self, is_wanted: bool) -> None:
        if is_wanted:
            self._store.remove(_HIDDEN)
        else:
            self._store.keep(_HIDDEN, "1")
        self._show()

    def follow_book(self) -> None:
        own = self._session.game
        challenge = self._book.find(own.deal, own.rules)
        self.rival, self._pace = None, [(0, 0)]
        for rival in self._book.rivals(challenge):
            try:
                game = challenge.game_of(rival)
            except KlondikeError:
                continue  # It came in a file. Opening the results says what is wrong.
            self.rival, position = rival, game.position_at(0)
            for move, second in zip(game.moves, game.times()):
                position = game.rules.after(position, move)
                if sum(position.foundations) != self._pace[-1][1]:
                    self._pace.append((second, sum(position.foundations)))
            break
        self._show()

    def _show(self) -> None:
        session, game = self._session, self._session.game
        if not (self.rival and self.is_wanted and self._stage.mode.is_own) or game.won:
            self._timer.stop()
            self._view.hide()
            return
        now = session.seconds if game.length else -1  # The clock starts with the first move.
        cards_up = ([0] + [count for second, count in self._pace if second <= now])[-1]
        self._view.show(rival_name(self.rival), cards_up, sum(game.position.foundations))
        self._timer.start(1000)

"""Looks at the position whenever the player rests: is it stuck, and, if they ask, is it lost?

It offers the review of a game that is stuck or given up.
"""

from ..errors import mark
from ..protocol.exact import LOSS, UNKNOWN, WIN, IsStuck, Solve
from ..protocol.wire import History
from ..text.catalogue import joined, say
from ..text.money import came_back_text
from .events import (
    GAME_CHANGES,
    GameLeft,
    GameStarted,
    LanguageChanged,
    ModeChanged,
    Retraced,
    SettingsChanged,
    Stuck,
)
from .visit import left_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..protocol.exact import Verdict
    from .commands import Commands
    from .events import Events
    from .modes.stage import Stage
    from .notices import Notices
    from .platform import Clock
    from .session import Session
    from .status import StatusView
    from .storage.settings import Settings
    from .worker import Worker

_STUCK = "stuck"
_LEFT = "left"  # The key of the notice that Visit shows, which this one replaces.
_WORTH_A_REVIEW = 10  # Moves.
_AFTER_A_LULL_MS = 350
_BADGES = {
    WIN: mark("Winnable"),
    LOSS: mark("Lost"),
    UNKNOWN: mark("Couldn't tell"),
    "checking": mark("Checking…"),
}
_WAYS_OUT = (
    (mark("Review"), "review"),
    (mark("Undo"), "undo"),
    (mark("Restart"), "restart"),
    (mark("New game"), "new-game"),
)


class Outlook:
    def __init__(
        self,
        view: "StatusView",
        session: "Session",
        stage: "Stage",
        settings: "Settings",
        worker: "Worker",
        notices: "Notices",
        commands: "Commands",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._session = session
        self._stage = stage
        self._settings = settings
        self._notices = notices
        self._commands = commands
        self._events = events
        self._stuck, self._verdict = worker.topic(), worker.topic()
        self._is_stuck = False
        self.last_left: GameLeft | None = None
        self._timer = clock.timer(self._look)
        # Moving on never frees a stuck game, but going back may.
        events.on_any((GameStarted, Retraced, LanguageChanged), self._forget_stuck)
        events.on(ModeChanged, lambda _: self._follow_mode())
        events.on(GameLeft, self._offer_review)
        events.on_any(
            GAME_CHANGES + (ModeChanged, SettingsChanged, LanguageChanged), self._position_changed
        )
        self._position_changed()

    def offer_ways_out(self, text: "str | None" = None) -> None:
        self._is_stuck = True
        self._events.emit(Stuck())
        actions = [self._commands.action(say(label), command) for label, command in _WAYS_OUT]
        said = [text or say("No useful moves are left."), came_back_text(self._session.game)]
        self._notices.show(joined(said), actions, key=_STUCK)

    def _offer_review(self, left: GameLeft) -> None:
        self.last_left = left
        if left.key and left.save.game.cursor >= _WORTH_A_REVIEW:
            actions = [
                (say("Bring it back"), lambda: self._session.bring_back(left)),
                self._commands.action(say("Review"), "review:" + left.key),
            ]
            text = joined([left_text(left), came_back_text(left.save.game)])
            self._notices.show(text, actions, key=_LEFT)

    def _follow_mode(self) -> None:
        self._forget_stuck()
        if not self._stage.mode.is_own:
            self._notices.dismiss(_LEFT)

    def _forget_stuck(self) -> None:
        self._is_stuck = False
        self._notices.dismiss(_STUCK)

    def _is_live(self) -> bool:
        mode = self._stage.mode
        return bool(self._settings["live_verdict"]) and mode.is_own and not mode.game.won

    def _position_changed(self) -> None:
        self._stuck.cancel()
        self._verdict.cancel()
        self._set_badge("checking" if self._is_live() else "")
        self._timer.start(_AFTER_A_LULL_MS)

    def _look(self) -> None:
        game = self._session.game
        if game.won or not self._stage.mode.is_own:
            return
        history = History.of(game)
        if game.cursor and not self._is_stuck:
            self._stuck.ask(
                IsStuck(history), lambda is_stuck: self.offer_ways_out() if is_stuck else None
            )
        if self._is_live():
            self._verdict.ask(
                Solve(history),
                self._heard,
                is_background=True,
                failed=lambda: self._set_badge(UNKNOWN),
            )

    def _heard(self, answer: "Verdict") -> None:
        self._session.mark_assisted()
        self._set_badge(answer.verdict)

    def _set_badge(self, verdict: str) -> None:
        self._view.write("verdict", verdict and say(_BADGES[verdict]))
        self._view.write("verdict", verdict, "data-verdict")

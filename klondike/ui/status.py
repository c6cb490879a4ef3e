"""The score, moves, time and deal, the stock's tally, and the state of the buttons."""

from ..text.catalogue import say
from ..text.games import NONE, clock_text, score_text
from .events import CardsMoved, LanguageChanged, MarksChanged, Settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from .events import Events
    from .modes.stage import Stage
    from .platform import Clock
    from .session import Session
    from .table.table import Table

    class StatusView(Protocol):
        def write(self, name: str, text: str, attribute: str = "") -> None:
            """Set the text or an attribute of the element with this id, or of the "page"."""


class Status:
    def __init__(
        self,
        view: "StatusView",
        session: "Session",
        stage: "Stage",
        table: "Table",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._session = session
        self._stage = stage
        self._table = table
        self._balance: int | None = None
        self._captioned: object = None
        self._timer = clock.timer(self._tick)
        events.on_any((Settled,), self.update)
        events.on_any((MarksChanged, LanguageChanged), self._caption_again)
        events.on(CardsMoved, lambda _: None if table.is_settled else self.update())

    def carry_balance(self, balance: "int | None") -> None:
        """Add the winnings of other Vegas games to the score; None shows this game's alone."""
        self._balance = balance
        self._update_score()

    def follow_visibility(self, is_hidden: bool) -> None:
        self._session.hold_clock("hidden", is_hidden)
        if is_hidden:
            self._timer.stop()
            self._table.let_go()
        else:
            self._tick()

    def update(self) -> None:
        write, mode = self._view.write, self._stage.mode
        game, state = mode.game, mode.state
        # No move changes the caption of the player's own game, and wording it is slow.
        if mode is not self._captioned or not mode.is_own:
            self._captioned = mode
            title, marks = mode.caption()
            write("deal", title)
            write("marks", marks)
        write("moves", str(game.cursor))
        self._update_score()
        self._update_stock()
        for name, is_enabled in (
            ("undo", mode.can_retrace and game.can_undo),
            ("redo", mode.can_retrace and game.can_redo),
            ("hint", mode.takes_input),
            ("pause", mode.is_own and not game.won),
        ):
            # Unlike `disabled`, this keeps the keyboard's focus on the button.
            write(name, "false" if is_enabled else "true", "aria-disabled")
        write("pause", "true" if state == "paused" else "false", "aria-pressed")
        write("page", mode.name, "data-mode")
        is_finishing = state == "won" and not self._table.is_settled
        write("page", "playing" if is_finishing else state, "data-state")

    def _caption_again(self) -> None:
        self._captioned = None
        self.update()

    def _update_score(self) -> None:
        write, session, mode = self._view.write, self._session, self._stage.mode
        balance = self._balance if mode.is_own else None
        score = session.score + (balance or 0) if mode.is_own else mode.game.score
        write("score-name", say("Score") if balance is None else say("Balance"))
        write("score", score_text(score, mode.game.rules.scoring))
        write("time", clock_text(session.seconds) if mode.is_own else NONE)

    def _update_stock(self) -> None:
        write, game = self._view.write, self._stage.mode.game
        position, passes = game.position, game.rules.passes
        write("stock-left", str(len(position.stock)))
        write("pass", str(position.turnovers + 1) if passes else "")
        write("pass-limit", f"/{passes}")
        which = "more" if game.rules.may_turn_over(position) else "last"
        write("passes", which if passes else "", "data-pass")

    def _tick(self) -> None:
        self._session.tick()
        self._update_score()
        self._timer.start(max(200, 1010 - self._session.save.elapsed_ms % 1000))

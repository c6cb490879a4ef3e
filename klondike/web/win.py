"""The win screen. It is not modal, so Undo and the menu stay within reach."""

from ..ui.texts import clock_text, deal_text, marks_text, score_text
from .browser import by_id, may_take_focus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .cascade import CascadeCanvas
    from .extras import Extras


class WinScreen:
    def __init__(self, extras: "Extras") -> None:
        self._extras = extras
        self._app = extras.app
        self._dialog = by_id("won")
        self._cascade: CascadeCanvas | None = None
        self._is_fresh_win = False
        self._app.listeners.append(self._on_event)
        self._follow_game()

    def _on_event(self, event: str, _: "dict[str, Any]") -> None:
        if event in ("won", "game", "history"):
            self._is_fresh_win = event == "won"
        if event in ("won", "settled"):
            self._follow_game()

    def _follow_game(self) -> None:
        table = self._app.table
        is_won = table.game.won and table.is_settled and not table.preview
        if is_won:
            self._fill()
        elif self._cascade:
            self._cascade.stop()
        if is_won != self._dialog.open:
            # Setting the attribute, unlike show(), leaves the focus where it is.
            self._dialog.toggleAttribute("open", is_won)
        if is_won and self._is_fresh_win:
            self._is_fresh_win = False
            self._celebrate()

    def _fill(self) -> None:
        session = self._app.session
        game = session.game
        by_id(
            "won-deal"
        ).textContent = f"{deal_text(game.deal.number)} · {marks_text(session.save)}"
        by_id("won-score").textContent = score_text(session.score, game.rules.scoring)
        by_id("won-moves").textContent = str(game.cursor)
        by_id("won-time").textContent = clock_text(session.seconds)

    def _celebrate(self) -> None:
        if may_take_focus():
            by_id("play-again").focus()
        if self._app.table.step_ms():
            from .cascade import CascadeCanvas

            self._cascade = self._cascade or CascadeCanvas(self._app.table, self._extras.courts)
            self._cascade.start()

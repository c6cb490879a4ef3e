"""The score, moves, time and deal above the table, and the state of the buttons."""

from ..ui.choices import finishing_line
from ..ui.texts import clock_text, deal_text, marks_text, rules_text, score_text
from .browser import Timer, by_id, document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.session import Session
    from .browser import Element
    from .table import Table

_AFTER_PAINT_MS = 120
_TEXT_NODE = 3


class Status:
    def __init__(self, session: "Session", table: "Table") -> None:
        self._session = session
        self._table = table
        self.carried_balance = 0  # Vegas winnings from other games, when the player carries them.
        self._written: dict[str, str] = {}
        self._finish_timer = Timer(self._offer_finish)

    def update(self) -> None:
        session, table = self._session, self._table
        game, save = table.game, session.save
        is_own = table.preview is None
        self._write("deal", deal_text(game.deal.number))
        self._write("marks", marks_text(save) if is_own else rules_text(game.rules))
        self._write("moves", str(game.cursor))
        self.update_clock()
        can_step = is_own and not session.paused
        for name, is_enabled in (
            ("undo", can_step and game.can_undo),
            ("redo", can_step and game.can_redo),
            ("hint", table.takes_input),
            ("pause", is_own and not game.won),
        ):
            # Unlike `disabled`, this keeps the keyboard's focus on the button.
            self._write(name, "false" if is_enabled else "true", "aria-disabled")
        self._write("pause", "true" if session.paused else "false", "aria-pressed")
        is_won = is_own and game.won and table.is_settled
        state = "paused" if session.paused else "won" if is_won else "playing"
        self._write("page", state, "data-state")
        if table.takes_input and not any(game.position.hidden):
            self._finish_timer.start(_AFTER_PAINT_MS)
        else:
            self._write("finish", "false", "data-offered")

    def update_clock(self) -> None:
        session, game = self._session, self._table.game
        scoring = game.rules.scoring
        score = game.score if self._table.preview else session.score
        if scoring == "vegas" and not self._table.preview:
            score += self.carried_balance
        self._write("score", score_text(score, scoring))
        self._write("time", "–" if self._table.preview else clock_text(session.seconds))

    def _offer_finish(self) -> None:
        game = self._table.game
        can_finish = self._table.takes_input and finishing_line(game.rules, game.position)
        self._write("finish", "true" if can_finish else "false", "data-offered")

    def _write(self, name: str, text: str, attribute: str = "") -> None:
        if self._written.get(name + attribute) != text:
            self._written[name + attribute] = text
            element = document.documentElement if name == "page" else by_id(name)
            if attribute:
                element.setAttribute(attribute, text)
            else:
                _set_text(element, text)


def _set_text(element: "Element", text: str) -> None:
    node = element.firstChild
    if node and node.nodeType == _TEXT_NODE:
        node.data = text  # Adding a node would make PyScript search the page.
    else:
        element.textContent = text  # The browser's translator has put its own markup here.

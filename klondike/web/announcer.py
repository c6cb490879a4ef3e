"""Tells screen readers what each pile holds and what has just happened."""

from ..ui.scene import PILES
from ..ui.speech import moves_made, moves_retraced, pile_label, read_aloud
from ..ui.texts import deal_text, rules_text
from .browser import Timer, by_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .app import App

_AFTER_PAINT_MS = 60


class Announcer:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._region = by_id("speech")
        self._said = ""
        self._labels: dict[str, str] = {}
        self._was_paused = app.session.paused
        self._label_timer = Timer(self.label_piles)
        self._news: Callable[[], str]  # Worded only once the move has been painted.
        self._news_timer = Timer(lambda: self.say(self._news()))
        app.listeners.append(self._on_event)
        self.label_piles()

    def say(self, text: str) -> None:
        self._news_timer.stop()
        # A live region stays silent if its text does not change.
        self._said = text + "\xa0" if text == self._said else text
        self._region.textContent = self._said

    def label_piles(self) -> None:
        table = self._app.table
        for pile in PILES:
            text = pile_label(table.game.rules, table.game.position, pile)
            if text != self._labels.get(pile):
                self._labels[pile] = text
                table.renderer.slots[pile].setAttribute("aria-label", text)

    def _on_event(self, event: str, detail: "dict[str, Any]") -> None:
        session = self._app.session
        game = session.game
        if event == "settled":
            self._label_timer.start(_AFTER_PAINT_MS)
        elif event in ("move", "history"):
            describe = moves_made if event == "move" else moves_retraced
            self._news = lambda: describe(game, detail["start"])
            self._news_timer.start(_AFTER_PAINT_MS)
        elif event == "refused":
            self.say(read_aloud(detail["reason"]))
        elif event == "game":
            self._was_paused = False
            self.say(f"{deal_text(game.deal.number)}, {rules_text(game.rules)}.")
        elif event == "status" and session.paused != self._was_paused:
            self._was_paused = session.paused
            self.say("Paused." if session.paused else "Resumed.")

"""Playing on from any move of a review, in a copy, with the chance of winning in view."""

from ...protocol.chances import Estimate
from ...seen import write_seen
from ...text.catalogue import say
from ...text.endings import chance_text
from ..modes.panel import NO_MAIN_CHOICE
from ..modes.practice import PracticeMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ...protocol.chances import Chance
    from ..modes.panel import Choice, Panel
    from ..table.table import Table
    from ..worker import Topic


class FreePlay(PracticeMode):
    def __init__(
        self, game: "Game", table: "Table", panel: "Panel", topic: "Topic", back: "Choice"
    ) -> None:
        super().__init__(game, table)
        self._panel = panel
        self._topic = topic
        self._back = back
        self._first_chance: int | None = None

    def enter(self) -> None:
        self._speak(say("Try any move. Your own game does not change."))
        self.moved()

    def leave(self) -> None:
        self._topic.cancel()

    def moved(self) -> None:
        game = self.game
        self._topic.cancel()
        if game.won:
            self._speak(say("This copy is won."))
        elif game.rules.passes:
            self._speak(say("Try any move. Your own game does not change."))
        else:
            self._topic.ask(Estimate(game.rules, write_seen(game.position)), self._heard)

    def _heard(self, answer: "Chance") -> None:
        chance = answer.chance or 0
        if self.game.cursor == self.first:
            self._first_chance = chance
        if self._first_chance is None or self.game.cursor == self.first:
            text = say(
                "Your chance here is about {chance}. Try any move.", chance=chance_text(chance)
            )
        else:
            text = say(
                "Your chance is now about {after}. It was {before} where this copy began.",
                before=chance_text(self._first_chance),
                after=chance_text(chance),
            )
        self._speak(text)

    def _speak(self, text: str) -> None:
        undo: Choice = (say("Undo"), self.undo if self.game.cursor > self.first else None)
        self._panel.show(text, [NO_MAIN_CHOICE, undo, self._back], title=say("A copy of the game"))

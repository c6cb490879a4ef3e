"""Playing on from any move of a review, in a copy, with what it is worth in view."""

from ...errors import mark
from ...protocol.chances import Estimate
from ...protocol.stakes import stake_of
from ...seen import write_seen
from ...text.catalogue import say
from ...text.endings import worth_text
from ..modes.panel import NO_MAIN_CHOICE
from ..modes.practice import PracticeMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ...protocol.chances import Chance
    from ..modes.panel import Choice, Panel
    from ..table.table import Table
    from ..worker import Topic

# Each pair is for wins and for money.
_HERE = (
    mark("Your chance here is about {chance}. Try any move."),
    mark("From here, good play can expect about {amount} back. Try any move."),
)
_NOW = (
    mark("Your chance is now about {after}. It was {before} where this copy began."),
    mark("Good play can now expect about {after} back. It was {before} where this copy began."),
)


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
        else:
            self._topic.ask(Estimate(game.rules, write_seen(game.position)), self._heard)

    def _heard(self, answer: "Chance") -> None:
        stake = stake_of(self.game.rules)
        now = worth_text(answer.chance, stake)
        if self.game.cursor == self.first:
            self._first_chance = answer.chance
        if self._first_chance is None or self.game.cursor == self.first:
            text = say(_HERE[stake.is_money], chance=now, amount=now)
        else:
            text = say(
                _NOW[stake.is_money], before=worth_text(self._first_chance, stake), after=now
            )
        self._speak(text)

    def _speak(self, text: str) -> None:
        undo: Choice = (say("Undo"), self.undo if self.game.cursor > self.first else None)
        self._panel.show(text, [NO_MAIN_CHOICE, undo, self._back], title=say("A copy of the game"))

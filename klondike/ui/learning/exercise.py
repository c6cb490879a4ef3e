"""One position of a lesson. The first is shown move by move; the others are for the player."""

from ...data.lesson_positions import POSITIONS
from ...game import Game
from ...notation import DRAW, moved_card
from ...rules import Rules
from ...text.catalogue import say, say_counted
from ...text.games import rules_text
from ...text.habits import habit_rule, habit_title
from .guided import GuidedMode, instruction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..modes.panel import Choice, Panel
    from ..table.table import Table


class Exercise(GuidedMode):
    """Draws are free, and the moves between them are the only way to turn a card so soon.

    `choices` gives what the panel offers, and is asked whenever it is worded.
    """

    def __init__(
        self,
        habit: str,
        index: int,
        table: "Table",
        panel: "Panel",
        choices: "Callable[[Exercise], list[Choice]]",
        solved: "Callable[[Exercise], object]",
    ) -> None:
        draw, deal, played, answer = POSITIONS[habit][index]
        super().__init__(Game.from_transcript(deal, Rules(draw), played), table)
        self.habit = habit
        self.index = index
        self.is_last = index + 1 == len(POSITIONS[habit])
        self._answer = answer.split()
        self._panel = panel
        self._choices = choices
        self._solved = solved
        self._shown = len(self._answer) if index == 0 else 0  # How many moves are given away.

    @property
    def is_solved(self) -> bool:
        return self._found == len(self._answer)

    @property
    def takes_input(self) -> bool:
        return not self.is_solved

    @property
    def _found(self) -> int:
        return len([move for move in self.made if move != DRAW])

    def caption(self) -> "tuple[str, str]":
        return say("Lessons"), rules_text(self.game.rules)

    def wanted(self) -> "str | None":
        if self.is_solved:
            return None
        move = self._answer[self._found]
        return move if move in self.game.legal_moves() else DRAW

    def allows(self, move: str) -> bool:
        return move == DRAW or super().allows(move)

    def moved(self) -> None:
        if self.is_solved:
            self._solved(self)
        super().moved()

    def hint(self) -> None:
        self._shown = max(self._shown, self._found + 1)
        self.has_strayed = False
        self.speak()

    def speak(self) -> None:
        move = self.wanted() if self._found < self._shown else None
        title = f"{habit_title(self.habit)} · {self.index + 1}/{len(POSITIONS[self.habit])}"
        self._panel.show(self._text(move), self._choices(self), title=title)
        self.table.point_out(move)

    def _text(self, shown: "str | None") -> str:
        if self.is_solved:
            return say(
                "Well played. In this position a scripted player won with the habit, and lost"
                " without it."
            )
        if shown == DRAW:
            card = moved_card(self._answer[self._found])
            task = say("Draw until the {card} shows, then play it.", card=card)
        elif shown:
            task = instruction(self.game.position, shown)
        elif self.has_strayed:
            task = say("That move is allowed, but it does not practise this habit.")
        else:
            task = say_counted(
                "Turn a face-down card in {count} move. Draws do not count.",
                "Turn a face-down card in {count} moves. Draws do not count.",
                len(self._answer) - self._found,
            )
        return task + " " + habit_rule(self.habit)

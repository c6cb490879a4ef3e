"""An exercise: a position, a goal and the judge. Try it, puzzles, lessons and the first game."""

from ...notation import DRAW, moved_card, target_column
from ...protocol.coach import OFF_TASK, STEP, Judge
from ...protocol.wire import History
from ...solver.coach.goals import is_complete, ruling_at_once
from ...text.catalogue import say
from ..modes.practice import PracticeMode
from .line_player import count_blind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...game import Game
    from ...position import Position
    from ...protocol.coach import Goal, Ruling
    from ..table.table import Table
    from ..worker import Topic


class Exercise(PracticeMode):
    """The player answers on the table, and the judge rules on the answer after every move.

    ruling   on the answer so far; None while the worker is being asked
    refusal  on the last move tried, if it was against the task and so was not made
    is_led   whether every move is pointed out, and not only the one that Hint was pressed for

    `changed` is called whenever there is something new to say.
    """

    def __init__(
        self,
        game: "Game",
        goal: "Goal",
        table: "Table",
        judge: "Topic",
        changed: "Callable[[Exercise], object]",
    ) -> None:
        super().__init__(game, table)
        self.ruling: Ruling | None = None
        self.refusal: Ruling | None = None
        self.is_complete = self.is_led = self.is_hinted = False
        self._start, self._history = game.position, History.of(game)
        self._goal = goal
        self._judge = judge
        self._changed = changed

    @property
    def answer(self) -> "list[str]":
        return self.game.moves[self.first :]

    @property
    def takes_input(self) -> bool:
        return not (self.is_paused or self.is_complete or (self.ruling and self.ruling.is_wrong))

    @property
    def can_retrace(self) -> bool:
        """An answer that has shown a card cannot be withdrawn before it is judged."""
        return not self.is_paused and (self.ruling is not None or not self.is_complete)

    @property
    def shown(self) -> "list[str]":
        """The way to the goal, if its next move is to be pointed out."""
        return self.ruling.onward if self.ruling and (self.is_led or self.is_hinted) else []

    def enter(self) -> None:
        self.moved()

    def leave(self) -> None:
        self._judge.cancel()

    def play(self, moves: "list[str]") -> None:
        """Of several moves at once, none is made after one that shows an unseen card."""
        if not self.takes_input:
            return
        moves = moves[: count_blind(self.game, moves) + 1]
        ruling = ruling_at_once(self._start, self.game.rules, self._goal, self.answer + moves)
        if ruling and ruling.outcome == OFF_TASK:
            self._refuse(ruling)
        else:
            # A hint lasts through draws, and ends with the card that they were for.
            self.is_hinted = self.is_hinted and moves[-1] == DRAW and self._goal.kind != STEP
            super().play(moves)

    def moved(self) -> None:
        game, goal, answer = self.game, self._goal, self.answer
        self._judge.cancel()
        self.is_complete = is_complete(self._start, game.rules, goal, answer)
        self._hear(ruling_at_once(self._start, game.rules, goal, answer))
        if self.ruling is None:
            job = Judge(self._history, goal, answer)
            self._judge.ask(job, self._hear, is_awaited=self.is_complete, failed=self._take_back)

    def hint(self) -> None:
        if self.takes_input:
            self.is_hinted = True
            self._hear(self.ruling)

    def _refuse(self, ruling: "Ruling") -> None:
        move = ruling.move or DRAW
        self.refusal = ruling
        self.table.let_go()
        self.table.refuse([] if move == DRAW else [moved_card(move)], say("Not that move."))
        self._changed(self)

    def _hear(self, ruling: "Ruling | None") -> None:
        self.ruling, self.refusal = ruling, None
        if not self.takes_input:
            self.table.let_go()
        self._changed(self)

    def _take_back(self) -> None:
        """An answer that could not be judged counts for nothing."""
        if self.is_complete and self.table.game is self.game:
            self.is_complete = False
            self.undo()


def instruction(position: "Position", line: "list[str]") -> str:
    """What to do first, to follow a line."""
    cards = [moved_card(move) for move in line if move != DRAW]
    if line[0] == DRAW and cards:
        return say("Draw until the {card} shows, then play it.", card=cards[0])
    if line[0] == DRAW:
        return say("Draw from the stock.")
    card, column = cards[0], target_column(line[0])
    if column is None:
        return say("Move the {card} up to its foundation.", card=card)
    pile = position.columns[column]
    if pile:
        return say("Move the {card} onto the {parent_card}.", card=card, parent_card=pile[-1])
    return say("Move the {card} to an empty column.", card=card)

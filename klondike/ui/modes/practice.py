"""A second game that can be played on the table. Nothing of it is timed, saved or counted."""

from .mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ..table.table import Table


class PracticeMode(Mode):
    """Undo goes back no further than `first`, the cursor at which the game was handed over."""

    name = "practice"

    def __init__(self, game: "Game", table: "Table") -> None:
        super().__init__(game)
        self.table = table
        self.first = game.cursor

    @property
    def takes_input(self) -> bool:
        return not self.game.won

    @property
    def can_retrace(self) -> bool:
        return not self.is_paused

    def play(self, moves: "list[str]") -> None:
        start = self.game.cursor
        for move in moves:
            self.game.play(move, joined=self.game.cursor > start)
        self.table.show_moves(start, moves[0])
        self.moved()

    def undo(self) -> None:
        start = self.game.cursor
        if start > self.first and self.can_retrace:
            self.game.undo()
            self.game.seek(max(self.first, self.game.cursor))
            self._retraced(start)

    def redo(self) -> None:
        start = self.game.cursor
        if self.game.can_redo and self.can_retrace:
            self.game.redo()
            self._retraced(start)

    def moved(self) -> None:
        """The player has changed the position, by a move, Undo or Redo."""

    def _retraced(self, start: int) -> None:
        self.table.show_moves(start)
        self.moved()

"""Shows a line of moves that the player has not made: a solution, a hint's plan, or a win."""

from ...notation import DRAW
from ...seen import shows_a_card
from ..modes.mode import Mode
from ..modes.panel import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...game import Game
    from ..modes.panel import Choice, Panel


class LinePlayer(Mode):
    """It plays on a copy of the game, lights each move before making it, and can be stepped.

    With `made`, only so many moves are made; the next is lit, and its card stays unseen.
    """

    name = "line"

    def __init__(
        self, game: "Game", line: "Sequence[str]", panel: "Panel", made: "int | None" = None
    ) -> None:
        super().__init__(game.branch(line[:made]))
        self.game.seek(game.cursor)
        self._panel = panel
        self._line = line
        self._timeline = Timeline(self.game, game.cursor, self._stepped)

    def start(self, text: str, choices: "Sequence[Choice]", title: str = "") -> None:
        """Open the panel and begin to play, once the mode has the table."""
        timeline = self._timeline if self.game.can_redo else None
        self._panel.show(text, choices, title=title, timeline=timeline)
        self._panel.set_playing(True)
        self._stepped()

    def _stepped(self) -> None:
        """While it plays by itself, a run of draws is one step."""
        game, first = self.game, self._timeline.first
        end = game.cursor
        if self._timeline.is_playing and end > first and game.move_at(end - 1) == DRAW:
            while end < game.length and game.move_at(end) == DRAW:
                end += 1
        if end > game.cursor:
            self._panel.seek(end)
            self._panel.set_playing(game.can_redo)
        self._panel.point_out(self._line[end - first] if end - first < len(self._line) else None)


def count_blind(game: "Game", moves: "Sequence[str]") -> int:
    """How many of the moves come before the first that shows an unseen card."""
    position = game.position
    for count, move in enumerate(moves):
        before, position = position, game.rules.after(position, move)
        if shows_a_card(before, position):
            return count
    return len(moves)

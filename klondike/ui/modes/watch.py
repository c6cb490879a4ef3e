"""Watching a game that someone has shared."""

from ...text.catalogue import say
from .mode import Mode
from .panel import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...game import Game
    from .panel import Choice, Panel


class WatchMode(Mode):
    """It starts at the game's cursor. `take_over` makes the moves shown so far the player's."""

    def __init__(
        self,
        game: "Game",
        panel: "Panel",
        text: str,
        take_over: "Callable[[], object]",
        *,
        more_choices: "Sequence[Choice]" = (),
    ) -> None:
        super().__init__(game)
        self._panel = panel
        self._text = text
        self._take_over = take_over
        self._more_choices = list(more_choices)
        self._timeline = Timeline(game, game.cursor, self.enter)

    def enter(self) -> None:
        # Someone else's finished game leaves nothing to take over.
        choice: Choice = (say("Take over"), None if self.game.won else self._take_over)
        self._panel.show(self._text, [choice] + self._more_choices, timeline=self._timeline)

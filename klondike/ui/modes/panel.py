"""The panel by the table, through which a mode other than play speaks and offers its choices."""

from ...text.catalogue import aloud, joined, say
from ...text.speech import move_made
from ..events import MarksChanged, ModeChanged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from ...game import Game
    from ..commands import Commands
    from ..events import Events
    from ..platform import Clock
    from ..storage.settings import Settings
    from ..table.table import Table
    from .stage import Stage

    # A label, and what a press does; None disables it. The first choice is the main one.
    Choice = tuple[str, Callable[[], object] | None]
    Mark = tuple[int, str]  # A cursor, and the class that the style sheet knows its mark by.

    class PanelView(Protocol):
        def show(self, title: str, text: str, buttons: list[tuple[str, bool]]) -> None: ...
        def show_timeline(self, timeline: "Timeline | None", spoken: str) -> None: ...
        def hide(self) -> None: ...


NO_MAIN_CHOICE: "Choice" = ("", None)  # It comes first while the thing to do is on the table.
_MOVE_MS = {"slow": 1000, "normal": 600, "fast": 300, "off": 300}


class Timeline:
    """A stretch of the table's game to step through. `moved` hears of each step."""

    def __init__(self, game: "Game", first: int, moved: "Callable[[], object]") -> None:
        self.game = game
        self.first = first
        self.moved = moved
        self.marks: list[Mark] = []
        self.is_playing = False


class Panel:
    """It closes by itself when the player's own game has the table again."""

    def __init__(
        self,
        view: "PanelView",
        stage: "Stage",
        table: "Table",
        settings: "Settings",
        commands: "Commands",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._table = table
        self._settings = settings
        self._is_open = False
        self._choices: Sequence[Choice] = ()
        self._timeline: Timeline | None = None
        self._timer = clock.timer(self._play_on)
        commands.add("panel-back", lambda: self._step(-1))
        commands.add("panel-step", lambda: self._step(1))
        commands.add("panel-play", self._toggle)
        commands.add("panel-close", stage.give_back)
        commands.add_with_value("panel-choose", lambda index: self._choose(int(index)))
        events.on(ModeChanged, lambda _: self._close() if stage.mode.is_own else None)
        events.on(MarksChanged, lambda _: self.set_playing(False) if stage.mode.is_paused else None)

    def show(
        self,
        text: str,
        choices: "Sequence[Choice]" = (),
        *,
        title: str = "",
        timeline: "Timeline | None" = None,
    ) -> None:
        """Replace all that the panel shows. Screen readers hear a text that has changed."""
        if timeline is not self._timeline:
            self._timer.stop()
        self._is_open, self._choices, self._timeline = True, choices, timeline
        self._view.show(title, text, [(label, action is not None) for label, action in choices])
        self._show_timeline()
        self._table.fit()

    def point_out(self, move: "str | None") -> None:
        """Light the move that the panel speaks of."""
        self._table.point_out(move)

    def seek(self, cursor: int) -> None:
        """Stop the timeline's play, and go to a move."""
        self.set_playing(False)
        self._go_to(cursor)

    def set_playing(self, is_playing: bool) -> None:
        self._timer.stop()
        if self._timeline:
            self._timeline.is_playing = is_playing
            if is_playing:
                self._timer.start(_MOVE_MS[self._settings["speed"]])
            self._show_timeline()

    def _toggle(self) -> None:
        timeline = self._timeline
        if timeline:
            if not (timeline.is_playing or timeline.game.can_redo):
                self._go_to(timeline.first)
            self.set_playing(not timeline.is_playing)

    def _step(self, moves: int) -> None:
        if self._timeline:
            self.seek(self._timeline.game.cursor + moves)

    def _play_on(self) -> None:
        if self._timeline:
            game = self._timeline.game
            self.set_playing(game.cursor + 1 < game.length)
            self._go_to(game.cursor + 1)

    def _go_to(self, cursor: int) -> None:
        timeline = self._timeline
        if timeline:
            game, start = timeline.game, timeline.game.cursor
            game.seek(max(timeline.first, min(cursor, game.length)))
            self._table.show_moves(start)
            self._show_timeline()
            timeline.moved()

    def _show_timeline(self) -> None:
        timeline = self._timeline
        self._view.show_timeline(timeline, aloud(_place_in, timeline.game) if timeline else "")

    def _choose(self, index: int) -> None:
        action = self._choices[index][1] if index < len(self._choices) else None
        if action:
            action()

    def _close(self) -> None:
        if self._is_open:
            self._timer.stop()
            self._is_open, self._choices, self._timeline = False, (), None
            self._view.hide()
            self._table.fit()


def paragraphs(first: str, second: "str | None") -> str:
    """A text for the panel: the news, and under it what stands, such as the task."""
    return "\n".join([text for text in (first, second) if text])


def _place_in(game: "Game") -> str:
    text = say("Move {number} of {count}.", number=game.cursor, count=game.length)
    if not game.cursor:
        return text
    last = game.cursor - 1
    return joined([text, move_made(game.position_at(last), game.move_at(last), game.rules.draw)])

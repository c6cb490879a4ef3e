"""The timeline that steps through a game other than the one in play.

It serves a shared game, the solver's winning line and the review. The player's own game is
untouched until they take over or rewind.
"""

from ..cards import spoken
from ..ui.speech import move_phrase
from ..ui.texts import capital
from .browser import Timer, by_id, document, listen, may_take_focus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..game import Game
    from ..ui.verdicts import Finding
    from .announcer import Announcer
    from .app import App

_MOVE_MS = {"slow": 1000, "normal": 600, "fast": 300, "off": 300}


class Replay:
    """Emits `replay-closed`."""

    def __init__(self, app: "App", announcer: "Announcer") -> None:
        self._app = app
        self._announcer = announcer
        self._bar = by_id("replay")
        self._slider = by_id("replay-slider")
        self._play_button = by_id("replay-play")
        self._game: Game | None = None
        self._first = 0
        self._adopt: Callable[[], object] | None = None
        self._finding: Finding | None = None
        self._is_line = False
        self._is_playing = False
        self._timer = Timer(self._play_on)
        app.commands["replay-back"] = lambda: self._step(-1)
        app.commands["replay-step"] = lambda: self._step(1)
        app.commands["replay-play"] = lambda: self._set_playing(not self._is_playing)
        app.commands["replay-adopt"] = self._take_over
        app.commands["replay-close"] = self.close
        app.listeners.append(self._on_event)
        listen(self._slider, "input", self._on_slide)
        listen(document, "keydown", self._on_key)
        listen(app.table.renderer.board, "click", self._on_table_click)

    def show_shared(self, game: "Game", adopt: "Callable[[], object]") -> None:
        self._open(game, 0, "A shared game. Watch it, or take over at any move.", adopt)

    def show_line(self, game: "Game", adopt: "Callable[[], object]") -> None:
        text = "A winning line, found by looking at the face-down cards."
        self._open(game, game.cursor, text, adopt)
        self._is_line = True
        self._set_playing(True)

    def show_review(
        self,
        game: "Game",
        review: "dict[str, Any]",
        finding: "Finding",
        adopt: "Callable[[], object]",
    ) -> None:
        self._open(game, 0, finding.text, adopt)
        self._finding = finding
        by_id("replay-adopt").textContent = "Rewind here"
        lost_from = game.length if review["first_loss"] is None else review["first_loss"]
        self._bar.setAttribute("data-review", review["outcome"])
        for name, cursor in (("--won-until", finding.cursor), ("--lost-from", lost_from)):
            self._bar.style.setProperty(name, str(cursor / max(game.length, 1)))
        self._update()

    def close(self) -> None:
        """Go back to the player's own game."""
        if self._game:
            had_focus = self._bar.contains(document.activeElement)
            self._hide()
            self._app.table.show_game()
            if had_focus and may_take_focus():
                self._app.table.renderer.board.querySelector("[tabindex='0']").focus()

    def _open(self, game: "Game", first: int, text: str, adopt: "Callable[[], object]") -> None:
        app = self._app
        self._hide()
        app.resume()
        app.session.hold_clock("replay", True)
        self._game, self._first, self._adopt = game, first, adopt
        by_id("replay-text").textContent = text
        by_id("replay-adopt").textContent = "Take over"
        self._slider.min, self._slider.max = first, game.length
        self._bar.hidden = False
        app.table.preview = game
        app.table.fit()
        app.table.show_game()
        self._update()
        self._announcer.say(text)
        if may_take_focus():
            self._play_button.focus()

    def _hide(self) -> None:
        if self._game:
            self._set_playing(False)
            self._game = self._finding = self._adopt = self._app.table.preview = None
            self._is_line = False
            self._bar.hidden = True
            self._bar.removeAttribute("data-review")
            self._app.table.fit()
            self._app.session.hold_clock("replay", False)
            self._app.session.emit("replay-closed")

    def _take_over(self) -> None:
        adopt = self._adopt
        self.close()
        if adopt:
            adopt()

    def _on_event(self, event: str, _: "dict[str, Any]") -> None:
        if event == "game":
            self._hide()

    def _on_key(self, event: "Any") -> None:
        if self._game and event.key == "Escape" and not document.querySelector("dialog:modal"):
            self.close()

    def _on_table_click(self, _: "Any") -> None:
        if self._is_line:
            self._take_over()

    def _on_slide(self, _: "Any") -> None:
        self._set_playing(False)
        self._seek(int(self._slider.value))

    def _step(self, moves: int) -> None:
        if self._game:
            self._set_playing(False)
            self._seek(self._game.cursor + moves)
            self._announcer.say(self._slider.getAttribute("aria-valuetext"))

    def _set_playing(self, is_playing: bool) -> None:
        self._is_playing = is_playing
        self._play_button.setAttribute("aria-label", "Pause" if is_playing else "Play")
        self._timer.stop()
        if is_playing and self._game:
            if not self._game.can_redo:
                self._seek(self._first)
            self._timer.start(_MOVE_MS[self._app.settings["speed"]])

    def _play_on(self) -> None:
        if self._game:
            self._seek(self._game.cursor + 1)
            self._set_playing(self._game.can_redo)
            if self._is_line and self._game.won:
                self._take_over()

    def _seek(self, cursor: int) -> None:
        if self._game:
            self._game.seek(max(self._first, min(cursor, self._game.length)))
            self._app.table.show_moves()
            self._update()

    def _update(self) -> None:
        game = self._game
        if game is None:
            return
        text = f"Move {game.cursor} of {game.length}"
        by_id("replay-count").textContent = f"{game.cursor}/{game.length}"
        if game.cursor:
            last = move_phrase(game.position_at(game.cursor - 1), game.moves[-1], spoken)
            text += f". {capital(last)}"
        self._slider.value = game.cursor
        self._slider.setAttribute("aria-valuetext", text)
        # Someone else's finished game leaves nothing to take over.
        by_id("replay-adopt").disabled = game.won and not self._is_line
        if self._finding and game.cursor == self._finding.cursor:
            self._app.table.point_out(self._finding.move)

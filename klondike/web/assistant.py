"""The hint, and the solver's help: "Can I still win?", "Show me" and "Where did I lose?"."""

from ..cards import spoken
from ..game import Game
from ..seen import write_seen
from ..ui.speech import move_phrase
from ..ui.verdicts import ANSWERS, BADGES, NO_MOVE_FOUND, NO_USEFUL_MOVES, Finding
from .browser import Timer, by_id, is_framed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .extras import Extras

_TOPIC = "assistant"
_STUCK = "stuck"
_LIVE = "live"
_WARM_UP = "warm-up"
_WARM_UP_AFTER_MS = 1000
_AFTER_A_LULL_MS = 350
_SHOW_THINKING_MS = 300


class Assistant:
    def __init__(self, extras: "Extras") -> None:
        self._extras = extras
        self._app = app = extras.app
        self._solver = extras.solver
        self._badge = by_id("verdict")
        self._is_live = False
        self._is_stuck = False
        self._lull_timer = Timer(self._check_position)
        self._thinking_timer = Timer(self._say_thinking)
        solve, review = {"job": "solve"}, {"job": "review"}
        app.commands["hint"] = self._ask_hint
        app.commands["can-win"] = lambda: self._ask(solve, self._tell_verdict)
        app.commands["show-me"] = lambda: self._ask(solve, self._show_line)
        app.commands["review"] = lambda: self._ask(review, self._show_review)
        app.listeners.append(self._on_event)
        self._position_changed()
        if not is_framed():
            Timer(self._warm_up).start(_WARM_UP_AFTER_MS)

    def _warm_up(self) -> None:
        """A hint that is never shown starts the worker, so that the first real one is quick."""
        request = dict(self._hint_request(), background=True)
        self._solver.ask_about_position(_WARM_UP, request, lambda _: None)

    def _on_event(self, event: str, detail: "dict[str, Any]") -> None:
        if event in ("game", "history"):
            self._is_stuck = False  # Moving on never frees a stuck game, but going back may.
            self._app.notices.dismiss(_STUCK)
        if event in ("game", "history", "move", "settings"):
            self._position_changed()
        elif event == "status" and self._app.session.paused:
            self._solver.cancel(_TOPIC)
            self._app.notices.dismiss(_TOPIC)
        elif event == "unanswered" and detail["topic"] == _LIVE:
            self._set_badge("unknown")

    def _position_changed(self) -> None:
        self._app.notices.dismiss(_TOPIC)
        is_live = self._app.settings["live_verdict"] and not self._app.session.game.won
        if is_live != self._is_live:
            self._is_live, self._badge.hidden = is_live, not is_live
        if is_live:
            self._set_badge("")
        self._lull_timer.start(_AFTER_A_LULL_MS)

    def _check_position(self) -> None:
        game = self._app.session.game
        if game.won:
            return
        if game.cursor and not self._is_stuck:
            self._solver.ask_about_position(_STUCK, {"job": "stuck"}, self._heard_if_stuck)
        if self._app.settings["live_verdict"]:
            request = {"job": "solve", "background": True}
            self._solver.ask_about_position(_LIVE, request, self._heard_live_verdict)

    def _heard_if_stuck(self, is_stuck: bool) -> None:
        if is_stuck:
            self._offer_ways_out(NO_USEFUL_MOVES)

    def _heard_live_verdict(self, solution: "dict[str, Any]") -> None:
        if self._app.settings["live_verdict"]:
            self._app.session.mark_assisted()
            self._set_badge(solution["verdict"])

    def _set_badge(self, verdict: str) -> None:
        self._badge.setAttribute("data-verdict", verdict)
        self._badge.textContent = BADGES.get(verdict, "Checking…")

    def _offer_ways_out(self, text: str) -> None:
        self._is_stuck = True
        ways = (
            ("Where did I lose?", "review"),
            ("Undo", "undo"),
            ("Restart", "restart"),
            ("New game", "new-game"),
        )
        self._app.notices.show(text, [self._action(*way) for way in ways], key=_STUCK)

    def _action(self, label: str, command: str) -> "tuple[str, Callable[[], None]]":
        return label, lambda: self._app.command(command)

    def _ask(self, request: "dict[str, Any]", answered: "Callable[[Any], None]") -> None:
        app = self._app

        def heard(result: "Any") -> None:
            app.notices.dismiss(_TOPIC)
            if not app.table.preview:
                answered(result)

        if app.session.game.won:
            app.notices.show("This game is already won.", key=_TOPIC)
            return
        self._extras.replay.close()
        app.resume()
        self._solver.ask_about_position(_TOPIC, request, heard, is_asked_for=True)
        self._thinking_timer.start(_SHOW_THINKING_MS)

    def _say_thinking(self) -> None:
        if self._solver.is_open(_TOPIC):
            self._app.notices.show("Thinking…", key=_TOPIC, stays=True)

    def _ask_hint(self) -> None:
        if self._app.table.takes_input:
            self._solver.cancel(_WARM_UP)
            self._ask(self._hint_request(), self._show_hint)

    def _hint_request(self) -> "dict[str, Any]":
        return {"job": "hint", "seen": write_seen(self._app.session.game.position)}

    def _show_hint(self, hint: "dict[str, Any]") -> None:
        app = self._app
        if hint["move"] is None:
            self._offer_ways_out(NO_MOVE_FOUND if hint["gave_up"] else NO_USEFUL_MOVES)
            return
        app.session.mark_assisted()
        app.table.settle()
        app.table.point_out(hint["move"])
        app.notices.show(hint["text"], key=_TOPIC, stays=True)
        phrase = move_phrase(app.session.game.position, hint["move"], spoken)
        self._extras.announcer.say(f"Hint: {phrase}.")

    def _tell_verdict(self, solution: "dict[str, Any]") -> None:
        verdict = solution["verdict"]
        follow_ups = {
            "win": [self._action("Show me", "show-me")],
            "loss": [self._action("Where did I lose?", "review")],
        }
        self._app.session.mark_assisted()
        self._app.notices.show(ANSWERS[verdict], follow_ups.get(verdict, ()), key=_TOPIC)

    def _show_line(self, solution: "dict[str, Any]") -> None:
        if solution["verdict"] != "win":
            self._tell_verdict(solution)
            return
        session = self._app.session
        session.mark_assisted()
        start = session.game.cursor
        line = self._copy_of_game(solution["moves"])
        line.seek(start)
        self._extras.replay.show_line(
            line, lambda: session.play_line(solution["moves"][: line.cursor - start])
        )

    def _show_review(self, review: "dict[str, Any]") -> None:
        session = self._app.session
        if review["outcome"] == "winnable":
            self._tell_verdict({"verdict": "win"})
            return
        session.mark_assisted()
        self._app.notices.dismiss(_STUCK)
        past = self._copy_of_game([])
        finding = Finding(past, review)
        past.seek(finding.cursor)
        self._extras.replay.show_review(past, review, finding, lambda: self._rewind(past, finding))

    def _rewind(self, past: Game, finding: Finding) -> None:
        self._app.session.rewind(past.cursor)
        if past.cursor == finding.cursor:
            self._app.table.point_out(finding.move)

    def _copy_of_game(self, more_moves: "list[str]") -> Game:
        game = self._app.session.game
        return Game.from_transcript(game.deal, game.rules, " ".join(game.moves + more_moves))

"""Asks the solver's worker questions. docs/solver.md describes the jobs."""

import json

import js
from pyscript import config

from .browser import Timer, attempt, callback, host
from .later import module_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..rules import Rules
    from .app import App

    Answered = Callable[[Any], object]

_SILENT_FOR_TOO_LONG_MS = 60_000
_MOST_QUIET_RESTARTS = 3
_FAILED = "The solver stopped working. Your game is unharmed, and you can ask again."
_POSITION_EVENTS = ("game", "move", "history")


class _Question:
    def __init__(self, number: int, answered: "Answered", is_asked_for: bool) -> None:
        self.number = number
        self.answered = answered
        self.is_asked_for = is_asked_for
        self.is_about_position = False


class SolverClient:
    """Each topic has at most one open question; a new one on the topic replaces it.

    While the player waits for an answer, a notice with the topic as its key may say so.
    """

    def __init__(self, app: "App") -> None:
        self._app = app
        self._worker: Any = None
        self._open: dict[str, _Question] = {}
        self._count = 0
        self._crashes = 0
        self._on_message = callback(self._receive)
        self._on_error = callback(lambda _: self._crashed())
        self._watchdog = Timer(self._crashed)
        app.listeners.insert(0, self._drop_stale)

    def ask(
        self,
        topic: str,
        rules: "Rules",
        request: "dict[str, Any]",
        answered: "Answered",
        *,
        is_asked_for: bool = False,
    ) -> None:
        """`is_asked_for` means that the player is waiting, and is told if no answer comes."""
        self.cancel(topic)
        if self._crashes >= _MOST_QUIET_RESTARTS and not is_asked_for:
            return
        self._count += 1
        self._open[topic] = _Question(self._count, answered, is_asked_for)
        self._send(dict(request, id=self._count, rules=rules.options()))
        self._watch()

    def ask_about_position(
        self,
        topic: str,
        request: "dict[str, Any]",
        answered: "Answered",
        *,
        is_asked_for: bool = False,
    ) -> None:
        """Ask about the game as it stands. Any move withdraws the question."""
        game = self._app.session.game
        if "seen" not in request:  # The hint gets what has been seen, and never the deal.
            request = dict(request, cards=" ".join(game.deal.cards()), moves=" ".join(game.moves))
        self.ask(topic, game.rules, request, answered, is_asked_for=is_asked_for)
        if topic in self._open:
            self._open[topic].is_about_position = True

    def is_open(self, topic: str) -> bool:
        return topic in self._open

    def cancel(self, topic: str) -> None:
        question = self._open.pop(topic, None)
        if question:
            self._send({"cancel": question.number})
            self._watch()

    def _drop_stale(self, event: str, _: "dict[str, Any]") -> None:
        if event in _POSITION_EVENTS:
            for topic, question in list(self._open.items()):
                if question.is_about_position:
                    self.cancel(topic)

    def _send(self, message: "dict[str, Any]") -> None:
        self._worker = self._worker or self._start_worker()
        if not attempt(self._worker, "postMessage", json.dumps(message)).ok:
            self._crashed()

    def _start_worker(self) -> "Any":
        arguments = js.JSON.parse(json.dumps([host.base + "static/worker.js", {"type": "module"}]))
        worker = attempt(js.Reflect, "construct", js.Worker, arguments).value
        if worker:
            worker.onmessage, worker.onerror = self._on_message, self._on_error
            boot = {
                "interpreter": host.base + "static/vendor/micropython/micropython.js",
                "files": {module_path(f): host.base + f for f in config["klondike"]["worker"]},
            }
            attempt(worker, "postMessage", js.JSON.parse(json.dumps(boot)))
        return worker

    def _receive(self, event: "Any") -> None:
        reply = json.loads(event.data)
        if "fatal" in reply:
            js.console.warn("Klondike: the solver's worker ended. " + reply["fatal"])
            self._crashed()
            return
        for topic, question in list(self._open.items()):
            if question.number == reply["id"]:
                del self._open[topic]
                self._watch()
                if "error" in reply:
                    js.console.error("Klondike: the solver refused a job. " + reply["error"])
                    self._give_up(topic, question)
                else:
                    question.answered(reply["result"])

    def _watch(self) -> None:
        """A worker that the system kills says nothing, so only silence shows it."""
        if any([question.is_asked_for for question in self._open.values()]):
            self._watchdog.start(_SILENT_FOR_TOO_LONG_MS)
        else:
            self._watchdog.stop()

    def _crashed(self) -> None:
        attempt(self._worker, "terminate")
        self._worker = None
        self._crashes += 1
        unanswered, self._open = self._open, {}
        self._watch()
        for topic, question in unanswered.items():
            self._give_up(topic, question)

    def _give_up(self, topic: str, question: _Question) -> None:
        if question.is_asked_for:
            self._app.notices.show(_FAILED, key=topic)
        self._app.session.emit("unanswered", topic=topic)

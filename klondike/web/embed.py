"""Talks to the page that has the game in a frame: events go out, and commands come in."""

import json

import js

from ..errors import BadInputError
from ..ui.embed_messages import read_command, write_event
from .browser import attempt, host, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .app import App

_ANY_ORIGIN = "*"


def start(app: "App") -> None:
    """Begin to talk to the parent page, and only if it has the origin that the address names."""
    origin = dict(json.loads(host.parameters)).get("origin", _ANY_ORIGIN)
    if origin != _ANY_ORIGIN:
        url = attempt(js.Reflect, "construct", js.URL, js.Array.of(origin))
        if not url.ok or url.value.origin == "null":
            _warn(
                "the address's “origin” must look like https://example.org. No message will pass."
            )
            return
        origin = url.value.origin
    _Guest(app, origin).introduce()


class _Guest:
    def __init__(self, app: "App", host_origin: str) -> None:
        self._app = app
        self._host_origin = host_origin
        app.listeners.append(self._on_event)
        listen(js.window, "message", self._on_message)

    def introduce(self) -> None:
        self._send("ready", self._state())
        for problem in self._app.address.problems:
            self._send("error", {"message": problem})

    def _on_event(self, event: str, detail: "dict[str, Any]") -> None:
        if event == "move":
            self._send(event, self._state(move=detail["move"]))
        elif event == "won":
            self._send(event, self._state())
        elif event == "error":
            self._send(event, {"message": detail["message"]})

    def _state(self, **more: object) -> "dict[str, object]":
        session = self._app.session
        number = session.game.deal.number
        state: dict[str, object] = {
            "deal": None if number is None else str(number),
            "draw": session.game.rules.draw,
            "moves": session.game.cursor,
            "score": session.score,
            "seconds": session.seconds,
            "assisted": session.save.assisted,
            "saved": session.is_saved,
        }
        state.update(more)
        return state

    def _send(self, name: str, detail: "dict[str, object]") -> None:
        message = js.JSON.parse(write_event(name, detail))
        attempt(js.parent, "postMessage", message, self._host_origin)

    def _on_message(self, event: "Any") -> None:
        try:
            name, deal = self._command_in(event)
        except BadInputError as error:
            _warn(f"a message was ignored. {error}")
            return
        if name == "new-game":
            self._app.new_game(deal)
        elif name == "pause":
            self._app.pause()
        else:
            self._app.resume()

    def _command_in(self, event: "Any") -> "tuple[str, int | None]":
        if event.source != js.parent:
            raise BadInputError("It is not from the page that holds this frame.")
        if self._host_origin not in (_ANY_ORIGIN, event.origin):
            raise BadInputError(f"It is from {event.origin}, not from {self._host_origin}.")
        text = attempt(js.JSON, "stringify", event.data).value
        if not isinstance(text, str):
            raise BadInputError("A command holds only plain JSON values.")
        return read_command(text)


def _warn(text: str) -> None:
    js.console.warn("Klondike: " + text)

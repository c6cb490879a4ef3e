"""What buttons, keys and addresses ask for, by name: "menu", or with a value "daily:today".

A command that nobody has added yet comes with the later part, or else with the feature of its name.
"""

from ..text.catalogue import say
from .parts import LATER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .notices import Action, Notices
    from .parts import Parts
    from .platform import Clock

_SAY_LOADING_MS = 1000
_NOTICE = "loading"


class Commands:
    """`stand_ins` are what to do, and offer, while a command's part cannot be had."""

    def __init__(self, parts: "Parts", notices: "Notices", clock: "Clock") -> None:
        self._parts = parts
        self._notices = notices
        self._handlers: dict[str, Callable[[str], object]] = {}
        self.stand_ins: dict[str, Action] = {}
        self._awaited: str | None = None
        self._failed: str | None = None
        self._queue: list[Callable[[], object]] = []
        self._timer = clock.timer(self._say_loading)
        parts.retried = lambda: self.run(self._failed) if self._failed else None

    def add(self, name: str, handler: "Callable[[], object]") -> None:
        self._handlers[name] = lambda _: handler()

    def add_with_value(self, name: str, handler: "Callable[[str], object]") -> None:
        """Handle "name:value"."""
        self._handlers[name + ":"] = handler

    def action(self, label: str, command: str) -> "Action":
        return label, lambda: self.run(command)

    def when_idle(self, then: "Callable[[], object]") -> None:
        """Call `then` once no command waits for its part, whatever has become of it."""
        self._queue.append(then)
        self._work_off_queue()

    def run(self, command: str) -> None:
        name, colon, value = command.partition(":")

        def go_on(is_here: bool) -> None:
            # Of the commands given while parts load, only the last is still meant.
            if self._awaited == command:
                self._stop_waiting()
                if is_here:
                    self._handlers[name + colon](value)
                elif name in self.stand_ins:
                    self.stand_ins[name][1]()
                else:
                    self._failed = command
                self._work_off_queue()

        def after_later(is_here: bool) -> None:
            if is_here and name + colon not in self._handlers:
                self._parts.need(name.replace("-", "_"), go_on)
            else:
                go_on(is_here)

        self._awaited = command
        if name + colon in self._handlers:
            go_on(True)
        else:
            self._timer.start(_SAY_LOADING_MS)
            self._parts.need(LATER, after_later)

    def forget(self) -> None:
        """The player has gone on: a command that is waiting for its part is no longer meant."""
        if self._awaited or self._failed:
            self._stop_waiting()
            self._work_off_queue()

    def _work_off_queue(self) -> None:
        while self._queue and not self._awaited:
            self._queue.pop(0)()

    def _stop_waiting(self) -> None:
        self._awaited = self._failed = None
        self._timer.stop()
        self._notices.dismiss(_NOTICE)

    def _say_loading(self) -> None:
        offers = []
        stand_in = self.stand_ins.get(self._awaited or "")
        if stand_in:

            def instead() -> None:
                self.forget()
                stand_in[1]()

            offers.append((stand_in[0], instead))
        self._notices.show(say("Loading…"), offers, key=_NOTICE, stays=True, closed=self.forget)

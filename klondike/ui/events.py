"""What the parts tell each other. Every listener has heard one event before the next is told."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from ..formats.saves import Save

    Kind = TypeVar("Kind", bound="Event")


class Event:
    pass


class Events:
    def __init__(self) -> None:
        self._listeners: dict[type, list[Callable[[Any], object]]] = {}
        self._waiting: list[Event] = []

    def on(self, kind: "type[Kind]", listener: "Callable[[Kind], object]") -> None:
        self._listeners[kind] = self._listeners.get(kind, []) + [listener]

    def on_any(self, kinds: "tuple[type[Event], ...]", listener: "Callable[[], object]") -> None:
        for kind in kinds:
            self.on(kind, lambda _: listener())

    def emit(self, *events: Event) -> None:
        """A listener that fails keeps no other from hearing. Its error is raised at the end."""
        is_telling = bool(self._waiting)
        self._waiting += events
        fault = None
        while self._waiting and not is_telling:
            for listener in self._listeners.get(type(self._waiting[0]), ()):
                try:
                    listener(self._waiting[0])
                except Exception as error:
                    fault = fault or error
            self._waiting.pop(0)
        if fault:
            raise fault


# About the player's own game, from the session.


class GameLeft(Event):
    """The game gave way to another. `key` is where it is kept, if it is unfinished.

    `is_new_loss` if it counts as lost from now on, and did not count before.
    """

    def __init__(self, save: "Save", key: "str | None", *, is_new_loss: bool) -> None:
        self.save = save
        self.key = key
        self.is_new_loss = is_new_loss


class GameStarted(Event):
    """Another game, new or resumed, is the player's own."""


class Played(Event):
    """The player moved from cursor `start`. Automatic moves may have followed."""

    def __init__(self, move: str, start: int) -> None:
        self.move = move
        self.start = start


class Retraced(Event):
    """Undo, redo or a rewind moved the cursor from `start`."""

    def __init__(self, start: int) -> None:
        self.start = start


class Won(Event):
    """The move just played won the game."""


class Stuck(Event):
    """No useful move is left."""


class ResultEntered(Event):
    """A win or a loss, or the taking back of a loss, is in the statistics' journal."""

    def __init__(self, save: "Save") -> None:
        self.save = save


class ResultsChanged(Event):
    """The statistics have been opened, or changed by another tab, an import or a fresh start."""


class MarksChanged(Event):
    """The pause, the assisted mark or the difficulty changed."""


# About the table, whichever mode is in charge.


class ModeChanged(Event):
    """Another mode is in charge, or its game is another."""


class CardsMoved(Event):
    """The game on the table went on from cursor `start`, by `move` if one was just made."""

    def __init__(self, start: int, move: "str | None") -> None:
        self.start = start
        self.move = move


class Settled(Event):
    """The cards on the screen have caught up with the game."""


class Refused(Event):
    """`reason` is worded to be heard."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


# About the page.


class SettingsChanged(Event):
    """`is_chosen` if the player did it here and now, and not another tab, a host or an import."""

    def __init__(self, names: "list[str]", is_chosen: bool) -> None:
        self.names = names
        self.is_chosen = is_chosen


class DialogOpened(Event):
    """Any dialog that was still being prepared is no longer meant."""


class LanguageChanged(Event):
    """Whatever Python has worded is to be worded again."""


class Problem(Event):
    """Something failed, and the player is to be told."""

    def __init__(self, message: str) -> None:
        self.message = message


GAME_CHANGES = (GameStarted, Played, Retraced)

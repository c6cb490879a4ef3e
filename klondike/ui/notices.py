"""Short messages by the table. They never block play."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from .platform import Clock

    Action = tuple[str, Callable[[], object]]

    class NoticesView(Protocol):
        def add(self, key: str, text: str, labels: list[str], *, is_closable: bool) -> None: ...
        def remove(self, key: str) -> None: ...


REFUSAL = "refusal"  # The key of the notice that says why a press did nothing.
_MOST_SHOWN = 3
_READING_MS_PER_LETTER = 60
_SHORTEST_MS = 3500


class _Notice:
    def __init__(self, key: str, actions: "Sequence[Action]") -> None:
        self.key = key
        self.actions = actions
        self.ends_at: int | None = None
        self.closed: Callable[[], object] | None = None


class Notices:
    def __init__(self, view: "NoticesView", clock: "Clock") -> None:
        self._view = view
        self._clock = clock
        self._shown: list[_Notice] = []
        self._timer = clock.timer(self._expire)

    def show(
        self,
        text: str,
        actions: "Sequence[Action]" = (),
        *,
        key: str = "",
        stays: bool = False,
        closed: "Callable[[], object] | None" = None,
    ) -> None:
        """Show a message, in place of any with the same key.

        `actions` are (label, function) pairs. Without any, or `stays`, it goes by itself.
        `closed` is called if the player closes it.
        """
        notice = _Notice(key or text, actions)
        notice.closed = closed
        self.dismiss(notice.key)
        self.dismiss(REFUSAL)
        if len(self._shown) == _MOST_SHOWN and key != REFUSAL:
            self.dismiss(self._shown[0].key)
        if not (actions or stays):
            reading_ms = max(_SHORTEST_MS, len(text) * _READING_MS_PER_LETTER)
            notice.ends_at = self._clock.now_ms() + reading_ms
        self._shown.append(notice)
        labels = [action[0] for action in actions]
        self._view.add(notice.key, text, labels, is_closable=notice.ends_at is None)
        self._expire()

    def dismiss(self, key: str) -> "_Notice | None":
        for notice in self._shown:
            if notice.key == key:
                self._shown.remove(notice)
                self._view.remove(key)
                return notice
        return None

    def dismiss_all(self) -> None:
        while self._shown:
            self.dismiss(self._shown[0].key)

    def press(self, key: str, index: "int | None") -> None:
        """The player chose an action, or with None closed the notice."""
        notice = self.dismiss(key)
        action = notice and (notice.closed if index is None else notice.actions[index][1])
        if action:
            action()

    def _expire(self) -> None:
        now = self._clock.now_ms()
        ends = [(notice.ends_at, notice.key) for notice in self._shown if notice.ends_at]
        for ends_at, key in sorted(ends):
            if ends_at > now:
                self._timer.start(min(ends_at - now, _SHORTEST_MS))
                return
            self.dismiss(key)

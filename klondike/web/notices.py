"""Short messages over the foot of the table. They never block play."""

from .browser import Timer, append, by_id, listen, now_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from .browser import Element

    Action = tuple[str, Callable[[], object]]

_MOST_SHOWN = 3
_READING_MS_PER_LETTER = 60
_SHORTEST_MS = 3500


class _Notice:
    def __init__(
        self, key: str, element: "Element", actions: "Sequence[Action]", ends_at: "int | None"
    ) -> None:
        self.key = key
        self.element = element
        self.actions = actions
        self.ends_at = ends_at


class Notices:
    def __init__(self) -> None:
        self._area = by_id("notices")
        self._shown: list[_Notice] = []
        self._timer = Timer(self._expire)
        listen(self._area, "click", self._on_click)

    def show(
        self, text: str, actions: "Sequence[Action]" = (), *, key: str = "", stays: bool = False
    ) -> None:
        """Show a message, in place of any with the same key.

        `actions` are (label, function) pairs. Without any, or `stays`, it goes by itself.
        """
        key = key or text
        self.dismiss(key)
        if len(self._shown) == _MOST_SHOWN:
            self.dismiss(self._shown[0].key)
        element = append(self._area, "div", class_name="notice")
        append(element, "p", text)
        if actions:
            row = append(element, "div", class_name="notice-actions")
            for index, action in enumerate(actions):
                append(row, "button", action[0]).value = str(index)
        ends_at = None
        if actions or stays:
            append(element, "button", "×", "dismiss").setAttribute("aria-label", "Dismiss")
        else:
            ends_at = now_ms() + max(_SHORTEST_MS, len(text) * _READING_MS_PER_LETTER)
        self._shown.append(_Notice(key, element, actions, ends_at))
        self._expire()

    def dismiss(self, key: str) -> None:
        for notice in self._shown:
            if notice.key == key:
                notice.element.remove()
                self._shown.remove(notice)
                return

    def _expire(self) -> None:
        now = now_ms()
        ends = [(notice.ends_at, notice.key) for notice in self._shown if notice.ends_at]
        for ends_at, key in sorted(ends):
            if ends_at > now:
                self._timer.start(min(ends_at - now, _SHORTEST_MS))
                return
            self.dismiss(key)

    def _on_click(self, event: "Any") -> None:
        button = event.target.closest("button")
        for notice in self._shown if button else ():
            if notice.element.contains(button):
                self.dismiss(notice.key)
                if button.value:
                    notice.actions[int(button.value)][1]()
                return

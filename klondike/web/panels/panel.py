"""Draws the panel by the table: a title, a text, a timeline and some buttons."""

import js

from ...text.catalogue import say, say_as
from ..platform.browser import append, attempt, by_id, callback, find_all, listen, set_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...ui.modes.panel import Mark, Timeline


class PanelBar:
    def __init__(self) -> None:
        self._panel = by_id("panel")
        self._slider = by_id("panel-slider")
        self._buttons = find_all(by_id("panel-actions"), "button")
        self._paragraphs = find_all(by_id("panel-text"), "span")
        self._text = ""
        self._marks: list[Mark] = []
        self._watcher: Any = None
        self._on_back = callback(lambda _: self._panel.querySelector(".close").click())

    def on_seek(self, seek: "Callable[[int], None]") -> None:
        listen(self._slider, "input", lambda _: seek(int(self._slider.value)))

    def show(self, title: str, text: str, buttons: "list[tuple[str, bool]]") -> None:
        if self._panel.hidden:
            self._panel.hidden = False
            self._watch_for_back()
        by_id("panel-title").hidden = not title
        set_text(by_id("panel-title"), title)
        self._write(text)
        # The buttons stay, so that the focus can.
        for index, button in enumerate(self._buttons):
            button.hidden = is_hidden = index >= len(buttons) or not buttons[index][0]
            if not is_hidden:
                set_text(button, buttons[index][0])
                button.setAttribute("aria-disabled", "false" if buttons[index][1] else "true")

    def show_timeline(self, timeline: "Timeline | None", spoken: str) -> None:
        by_id("panel-timeline").hidden = timeline is None
        if timeline is None:
            return
        game, slider, play = timeline.game, self._slider, by_id("panel-play")
        slider.min, slider.max, slider.value = timeline.first, game.length, game.cursor
        slider.setAttribute("aria-valuetext", spoken)
        set_text(by_id("panel-count"), f"{game.cursor}/{game.length}")
        set_text(by_id("panel-step"), "" if timeline.is_playing else spoken)
        play.toggleAttribute("data-playing", timeline.is_playing)
        play.setAttribute(
            "aria-label", say("Pause") if timeline.is_playing else say_as("timeline", "Play")
        )
        if timeline.marks != self._marks:
            self._marks = list(timeline.marks)
            marks = by_id("panel-marks")
            marks.textContent = ""
            for cursor, kind in self._marks:
                share = (cursor - timeline.first) / max(1, game.length - timeline.first)
                append(marks, "i", class_name=kind).style.setProperty("--at", str(share))

    def hide(self) -> None:
        self._panel.hidden = True
        self._write("")
        if self._watcher:
            self._watcher.destroy()

    def _write(self, text: str) -> None:
        """Each paragraph has its element, so a screen reader repeats only the one that changed."""
        if text != self._text:
            self._text, self._panel.scrollTop = text, 0
            first, _, last = text.rpartition("\n")
            for element, paragraph in zip(self._paragraphs, (first, last)):
                set_text(element, paragraph)
                element.hidden = not paragraph

    def _watch_for_back(self) -> None:
        """Android's Back then closes the panel, as it does a dialog, and not the page."""
        if hasattr(js, "CloseWatcher"):
            self._watcher = attempt(js.Reflect, "construct", js.CloseWatcher, js.Array.new()).value
            if self._watcher:
                self._watcher.onclose = self._on_back

"""Quiet sounds, made on the spot so that there is nothing to download."""

import js

from ..notation import DRAW, target_column
from .browser import attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .app import App

# Notes, as hertz and seconds.
_SOUNDS = {
    "draw": ((260, 0.05),),
    "column": ((190, 0.07),),
    "foundation": ((660, 0.14),),
    "history": ((150, 0.06),),
    "refused": ((120, 0.06), (105, 0.09)),
    "won": ((523, 0.16), (659, 0.16), (784, 0.16), (1047, 0.6)),
}
_VOLUME = 0.09
_SILENCE = 0.0001  # An exponential ramp cannot reach 0.


class Sound:
    def __init__(self, app: "App") -> None:
        self._settings = app.settings
        self._context: Any = None
        app.listeners.append(self._on_event)

    def _on_event(self, event: str, detail: "dict[str, Any]") -> None:
        if not self._settings["sound"]:
            return
        if event == "move" and detail["move"] == DRAW:
            event = "draw"
        elif event == "move":
            event = "foundation" if target_column(detail["move"]) is None else "column"
        if event in _SOUNDS:
            self._play(_SOUNDS[event])

    def _play(self, notes: "tuple[tuple[int, float], ...]") -> None:
        if self._context is None:
            maker = attempt(js.Reflect, "get", js.window, "AudioContext").value
            self._context = attempt(js.Reflect, "construct", maker, js.Array.new()).value
        context = self._context
        if context is None:
            return
        if context.state == "suspended":
            attempt(context, "resume")
        start = context.currentTime
        for hertz, seconds in notes:
            tone, gain = attempt(context, "createOscillator"), attempt(context, "createGain")
            if not (tone.ok and gain.ok):
                return
            tone.value.type, tone.value.frequency.value = "triangle", hertz
            attempt(gain.value.gain, "setValueAtTime", _VOLUME, start)
            attempt(gain.value.gain, "exponentialRampToValueAtTime", _SILENCE, start + seconds)
            attempt(tone.value, "connect", gain.value)
            attempt(gain.value, "connect", context.destination)
            attempt(tone.value, "start", start)
            attempt(tone.value, "stop", start + seconds)
            start += seconds * 0.8

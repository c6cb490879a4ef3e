"""Draws QR codes. The encoder is fetched when the first one is wanted."""

import js

from .browser import attempt, callback, document, host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .browser import Element

_ENCODER = "klondikeQr"  # See site/vendor.py.
LONGEST_TEXT = 2_900


class QrCanvas:
    """`drawn` hears whether the encoder could be had."""

    def __init__(self, canvas: "Element", drawn: "Callable[[bool], object]") -> None:
        self._canvas = canvas
        self._drawn = drawn
        self._text = ""
        self._on_end = callback(lambda _: self._paint())

    def draw(self, text: str) -> None:
        self._text = text
        if js.Reflect.has(js.window, _ENCODER):
            self._paint()
        else:
            script = document.createElement("script")
            script.onload = script.onerror = self._on_end
            script.src = f"{host.base}static/vendor/qr/encoder.js"
            document.head.appendChild(script)

    def fit(self) -> None:
        """Give each module a whole number of the screen's pixels: uneven ones are hard to scan."""
        canvas, density = self._canvas, js.devicePixelRatio
        canvas.style.width = ""
        pixels = max(1, int(canvas.getBoundingClientRect().width * density / canvas.width))
        canvas.style.width = f"{pixels * canvas.width / density}px"

    def _paint(self) -> None:
        code = attempt(js.window, _ENCODER, self._text)
        self._drawn(attempt(code.value, "toCanvas", self._canvas).ok)

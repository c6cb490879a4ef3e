"""Paints the cascade of cards on a canvas, where they leave their trails. Any input ends it."""

import js

from ...cards import DECK
from ...ui.table.cascade import STEP_MS, Cascade
from ...ui.table.faces import CLASSIC
from ..platform.browser import append, attempt, by_id, callback, document, find_all, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ui.table.table import Table
    from ..platform.browser import Element
    from .courts import Courts
    from .renderer import Renderer

_MOST_STEPS_A_FRAME = 3
_SHARPEST = 2  # Device pixels to a CSS pixel; more costs fill rate and cannot be seen in motion.
# Left, top, width and height on a face of 100 by 140, as in static/dialogs.art.css.
_WHOLE_COURT = (19, 15.4, 62, 109.2)
_UPPER_COURT = (6, 43, 88, 139.3)


class CascadeCanvas:
    def __init__(self, renderer: "Renderer", table: "Table", courts: "Courts") -> None:
        self._renderer = renderer
        self._table = table
        self._courts = courts
        self._canvas: Element = None
        self._sprites: dict[str, Element] = {}
        self._on_frame = callback(self._paint)
        self._frame = 0
        listen(document, "pointerdown", lambda _: self.stop())
        listen(document, "keydown", lambda _: self.stop())
        listen(js.window, "resize", lambda _: self.stop())

    def start(self) -> None:
        self.stop()
        area = by_id("table")
        self._scale = min(js.devicePixelRatio, _SHARPEST)
        self._canvas = canvas = append(area, "canvas", class_name="cascade")
        canvas.setAttribute("aria-hidden", "true")
        canvas.width = round(area.clientWidth * self._scale)
        canvas.height = round(area.clientHeight * self._scale)
        self._context = canvas.getContext("2d")
        self._cascade = Cascade(self._table.scene.geometry, area.clientWidth, js.Math.random)
        self._painted_until = 0.0
        self._frame = js.requestAnimationFrame(self._on_frame)

    def stop(self) -> None:
        if self._canvas:
            js.cancelAnimationFrame(self._frame)
            self._canvas.remove()
            self._canvas, self._sprites = None, {}
            for card in DECK:
                self._renderer.element(card).classList.remove("flown")

    def _paint(self, now: float) -> None:
        self._painted_until = max(self._painted_until, now - _MOST_STEPS_A_FRAME * STEP_MS)
        while self._painted_until < now:
            self._painted_until += STEP_MS
            for card, x, y in self._cascade.step():
                if card not in self._sprites:
                    self._sprites[card] = self._sprite(card)
                    self._renderer.element(card).classList.add("flown")
                place = (round(x * self._scale), round(y * self._scale))
                attempt(self._context, "drawImage", self._sprites[card], *place)
        if self._cascade.is_over:
            self.stop()
        else:
            self._frame = js.requestAnimationFrame(self._on_frame)

    def _sprite(self, card: str) -> "Element":
        """A copy of the card's face, as the style sheets have arranged it."""
        geometry = self._table.scene.geometry
        width, height = geometry.width * self._scale, geometry.height * self._scale
        face = self._renderer.element(card).lastChild
        style = js.getComputedStyle(face)
        sprite = document.createElement("canvas")
        sprite.width, sprite.height = round(width), round(height)
        pen = sprite.getContext("2d")
        pen.scale(width / 100, width / 100)
        pen.fillStyle, pen.strokeStyle = style.backgroundColor, "#555"
        attempt(pen, "roundRect", 0.5, 0.5, 99, 100 * height / width - 1, 8)
        pen.fill()
        pen.stroke()
        pen.clip()
        if card in self._courts.images and self._courts.are_loaded:
            is_whole = self._renderer.deck == CLASSIC
            x, y, across, down = _WHOLE_COURT if is_whole else _UPPER_COURT
            y *= 1 if is_whole else geometry.grow
            attempt(pen, "drawImage", self._courts.images[card], x, y, across, down)
        pen.fillStyle = pen.strokeStyle = style.color
        pen.lineWidth, pen.lineCap, pen.lineJoin = 5.4, "round", "round"
        for path in find_all(face, "path"):
            _copy(pen, path)
        return sprite


def _copy(pen: "Any", path: "Element") -> None:
    style = js.getComputedStyle(path)
    if style.display == "none":
        return
    pen.save()
    if path.classList.contains("low"):
        pen.transform(-1, 0, 0, -1, 100, 140)
    place = js.DOMMatrix.new(style.transform)
    pen.transform(place.a, place.b, place.c, place.d, place.e, place.f)
    attempt(
        pen, "stroke" if style.fill == "none" else "fill", js.Path2D.new(path.getAttribute("d"))
    )
    pen.restore()

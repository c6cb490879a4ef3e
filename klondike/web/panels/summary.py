"""Draws how a game went. One figure serves the win screen and the review."""

from ...ui.coach.summary import IN_THE_REVIEW
from ..dialogs.charts import draw_scale
from ..platform.browser import append, by_id, listen, set_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...ui.coach.chance_chart import ChanceChart


class SummaryFigure:
    def __init__(self) -> None:
        self._figure = by_id("summary")
        self._sentences: list[str] = []

    def on_press(self, seek: "Callable[[float], object]") -> None:
        """`seek` is given how far along the chart was pressed, from 0 to 1."""

        def pressed(event: "Any") -> None:
            box = event.currentTarget.getBoundingClientRect()
            seek((event.clientX - box.left) / box.width)

        listen(by_id("summary-picture"), "click", pressed)

    def place(self, where: "str | None") -> None:
        self._figure.hidden = where is None
        if where == IN_THE_REVIEW:
            by_id("panel-timeline").before(self._figure)
        elif where:
            by_id("specials").after(self._figure)

    def name_chart(self, title: str) -> None:
        set_text(by_id("summary-title"), title)
        by_id("summary-steps").setAttribute("aria-label", title)

    def show(self, chart: "ChanceChart | None", sentence: str) -> None:
        set_text(by_id("summary-text"), sentence)
        picture = by_id("summary-picture")
        draw_scale(picture.parentNode, chart)
        picture.setAttribute("viewBox", f"0 0 {chart.moves if chart else 1} 100")
        picture.toggleAttribute("data-draft", chart is None or chart.is_draft)
        for name in ("area", "play", "luck"):
            by_id("summary-" + name).setAttribute("d", getattr(chart, name) if chart else "")
        sentences = chart.sentences if chart else []
        if sentences != self._sentences:
            self._sentences = sentences
            by_id("summary-steps").textContent = ""
            for each in sentences:
                append(by_id("summary-steps"), "li", each)

    def point_at(self, share: "float | None") -> None:
        self._figure.style.setProperty("--at", "" if share is None else str(share))

"""Draws two games' chances over each other, and where the games parted."""

from ..platform.browser import append, by_id, find_all, set_text
from .charts import draw_scale

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.coach.chance_chart import ChanceChart


class ComparisonFigure:
    def __init__(self) -> None:
        self._chart = by_id("challenge-chart")

    def show_parting(self, lines: "list[str]") -> None:
        by_id("challenge-parting").textContent = ""
        for line in lines:
            append(by_id("challenge-parting"), "li", line)

    def show_parting_at(self, share: "float | None") -> None:
        self._chart.toggleAttribute("data-parted", share is not None)
        self._chart.style.setProperty("--at", str(share or 0))

    def name_chart(self, title: str) -> None:
        set_text(self._chart.querySelector("b"), title)

    def show_charts(self, names: "list[str]", charts: "list[ChanceChart]", moves: int) -> None:
        """There are fewer charts than names while the rest are worked out."""
        figure = self._chart
        draw_scale(figure.querySelector("div"), charts[0] if charts else None)
        figure.setAttribute("aria-busy", "true" if len(charts) < len(names) else "false")
        figure.querySelector("svg").setAttribute("viewBox", f"0 0 {moves} 100")
        paths, keys, lists = [find_all(figure, tag) for tag in ("path", "bdi", "ol")]
        for index, name in enumerate(names):
            chart = charts[index] if index < len(charts) else None
            paths[index].setAttribute("d", chart.play + chart.luck if chart else "")
            set_text(keys[index], name)
            lists[index].setAttribute("aria-label", name)
            lists[index].textContent = ""
            for sentence in chart.sentences if chart else ():
                append(lists[index], "li", sentence)

"""Draws figures, bar charts, a game's chart's scale, and how far a count has come."""

from ..platform.browser import append, find_all, set_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...text.statistics import Chart
    from ...ui.coach.chance_chart import ChanceChart
    from ..platform.browser import Element


def add_chart(parent: "Element", chart: "Chart") -> None:
    """A screen reader gets a list with a sentence for each bar."""
    section = append(parent, "section")
    append(section, "h3", chart.title)
    bars = append(section, "ol", class_name="bars")
    bars.setAttribute("aria-label", chart.title)
    for bar in chart.bars:
        item = append(bars, "li")
        append(item, "span", bar.spoken, "unseen")
        drawn = append(item, "div")
        drawn.setAttribute("aria-hidden", "true")
        column = append(drawn, "span")
        append(column, "b", bar.value)
        append(column, "i").style.setProperty("--height", f"{bar.height:.3f}")
        append(drawn, "small", bar.label)
    append(section, "p", chart.note, "note")


def draw_scale(frame: "Element", chart: "ChanceChart | None") -> None:
    labels = chart.labels if chart else ["", ""]
    frame.toggleAttribute("data-scaled", any(labels))
    frame.style.setProperty("--rule", f"{chart.rule if chart else 50}%")
    for element, label in zip(find_all(frame, "small"), labels):
        set_text(element, label)


def add_tile(tiles: "Element", label: str, value: str) -> None:
    tile = append(tiles, "div")
    append(tile, "dt", label)
    append(tile, "dd", value)


def show_share(progress: "Element", share: "float | None") -> None:
    """None means that the work is done."""
    progress.hidden = share is None
    progress.value = share or 0

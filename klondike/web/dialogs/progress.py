"""Draws the player's progress."""

from ..platform.browser import append, by_id, find_all, listen, set_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...ui.coach.progress_report import ProgressReport


class ProgressDialog:
    def __init__(self) -> None:
        self._dialog = by_id("progress")
        self._rows: list[tuple[str, ...]] = []

    def on_draw(self, choose: "Callable[[int], object]") -> None:
        listen(self._dialog, "change", lambda event: choose(int(event.target.value)))

    def is_open(self) -> bool:
        return bool(self._dialog.open)

    def show(self, draw: int, report: "ProgressReport") -> None:
        for field in find_all(self._dialog, "input"):
            field.checked = field.value == str(draw)
        for name, text in (
            ("status", report.status),
            ("you", report.totals[0]),
            ("hint", report.totals[1]),
            ("verdict", report.verdict),
            ("habit", report.habit_title),
            ("missed", report.missed),
        ):
            set_text(by_id("progress-" + name), text)
        by_id("progress-results").hidden = not report.rows
        by_id("progress-advice").hidden = not report.habit
        by_id("progress-lesson").setAttribute("data-command", f"lessons:{report.habit}")
        if report.rows != self._rows:
            self._rows = list(report.rows)
            self._draw_groups(report)

    def _draw_groups(self, report: "ProgressReport") -> None:
        chart, table = by_id("progress-chart"), by_id("progress-rows")
        chart.textContent = table.textContent = ""
        for cells, both in zip(report.rows, report.shares):
            row, group = append(table, "tr"), append(chart, "div")
            for text in cells:
                append(row, "td", text)
            for kind, shares in zip(("by-you", "by-hint"), both):
                whisker = append(group, "i", class_name=kind)
                for name, share in zip(("--low", "--won", "--high"), shares):
                    whisker.style.setProperty(name, str(share))
            append(group, "span", cells[0])

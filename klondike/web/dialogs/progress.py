"""Draws the player's progress."""

from ...text.catalogue import say
from ...text.games import NONE
from ...text.language import language
from ..platform.browser import append, by_id, find_all, listen, set_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...ui.coach.progress_report import ProgressReport


class ProgressDialog:
    def __init__(self) -> None:
        self._dialog = by_id("progress")
        self._drawn: object = None

    def on_draw(self, choose: "Callable[[int], object]") -> None:
        listen(self._dialog, "change", lambda event: choose(int(event.target.value)))

    def is_open(self) -> bool:
        return bool(self._dialog.open)

    def show(self, draw: int, report: "ProgressReport") -> None:
        for field in find_all(self._dialog, "input"):
            field.checked = field.value == str(draw)
        for name, text in (
            ("status", report.status),
            ("you", report.won),
            ("skill", report.skill or NONE),
            ("likely", report.likely),
            ("habit", report.habit_title),
            ("missed", report.missed),
        ):
            set_text(by_id("progress-" + name), text)
        by_id("progress-figures").hidden = not report.has_games
        by_id("progress-results").hidden = not report.rows
        by_id("progress-left-out").hidden = not report.left_out
        by_id("progress-advice").hidden = not report.habit
        by_id("progress-lesson").setAttribute("data-command", f"lessons:{report.habit}")
        drawn = (report.rows, report.marks, report.left_out)
        if drawn != self._drawn:
            self._drawn = drawn
            self._draw_groups(report)
            by_id("progress-reasons").textContent = ""
            for reason, count in report.left_out:
                _add_row("progress-reasons", (reason, language().number(count)))

    def _draw_groups(self, report: "ProgressReport") -> None:
        chart = by_id("progress-chart")
        chart.textContent = by_id("progress-rows").textContent = ""
        groups = append(chart, "div", class_name="groups")
        for cells, shares in zip(report.rows, report.shares):
            _add_row("progress-rows", cells)
            group = append(groups, "div")
            whisker = append(group, "i")
            for name, share in zip(("--low", "--won", "--high"), shares):
                whisker.style.setProperty(name, str(share))
            append(group, "span", cells[0])
        for name, share in report.marks:
            percent = language().percent(share)
            _add_row("progress-rows", (name, percent, ""))
            label = say("{player}: {percent}", player=name, percent=percent)
            append(chart, "b", label).style.setProperty("--won", str(share))


def _add_row(table: str, cells: "tuple[str, ...]") -> None:
    row = append(by_id(table), "tr")
    for text in cells:
        append(row, "td", text)

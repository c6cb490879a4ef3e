"""Draws the player's progress."""

from ...text.catalogue import say
from ...text.games import NONE
from ...text.language import language
from ..platform.browser import append, by_id, find_all, listen, set_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...protocol.stakes import League
    from ...ui.coach.progress_report import ProgressReport


class ProgressDialog:
    def __init__(self) -> None:
        self._dialog = by_id("progress")
        self._drawn: object = None
        self._leagues: list[tuple[League, str]] = []

    def on_choice(
        self, choose_draw: "Callable[[int], object]", choose: "Callable[[League], object]"
    ) -> None:
        listen(
            by_id("progress-draws"), "change", lambda event: choose_draw(int(event.target.value))
        )
        menu = by_id("progress-league")
        listen(menu, "change", lambda _: choose(self._leagues[menu.selectedIndex][0]))

    def is_open(self) -> bool:
        return bool(self._dialog.open)

    def show(self, report: "ProgressReport") -> None:
        self._dialog.toggleAttribute("data-money", report.is_money)
        self._list_leagues(report)
        for field in find_all(self._dialog, "input"):
            field.checked = field.value == str(report.league[0])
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
        drawn = (report.rows, report.shares, report.marks, report.left_out)
        if drawn != self._drawn:
            self._drawn = drawn
            self._draw_groups(report)
            by_id("progress-reasons").textContent = ""
            for reason, count in report.left_out:
                _add_row("progress-reasons", (reason, language().number(count)))

    def _list_leagues(self, report: "ProgressReport") -> None:
        menu = by_id("progress-league")
        if report.leagues != self._leagues:
            self._leagues = report.leagues
            menu.textContent = ""
            for _, name in report.leagues:
                append(menu, "option", name)
        menu.selectedIndex = [league for league, _ in report.leagues].index(report.league)
        menu.hidden = len(report.leagues) == 1 and not any(report.league[1:])

    def _draw_groups(self, report: "ProgressReport") -> None:
        chart = by_id("progress-chart")
        chart.textContent = by_id("progress-rows").textContent = ""
        chart.setAttribute("data-foot", report.scale[0])
        chart.setAttribute("data-top", report.scale[1])
        groups = append(chart, "div", class_name="groups")
        for cells, shares in zip(report.rows, report.shares):
            _add_row("progress-rows", cells)
            group = append(groups, "div")
            whisker = append(group, "i")
            for name, share in zip(("--low", "--won", "--high"), shares):
                whisker.style.setProperty(name, str(share))
            append(group, "span", cells[0])
        for name, figure, height, label_height in report.marks:
            _add_row("progress-rows", (name, figure, ""))
            append(chart, "hr").style.setProperty("--won", str(height))
            label = say("{player}: {percent}", player=name, percent=figure)
            append(chart, "b", label).style.setProperty("--won", str(label_height))


def _add_row(table: str, cells: "tuple[str, ...]") -> None:
    row = append(by_id(table), "tr")
    for text in cells:
        append(row, "td", text)

"""Draws the calendar of daily deals, and a result to share."""

from ...text.catalogue import say
from ..platform.browser import append, by_id, listen, set_text
from ..platform.clipboard import copy
from .charts import show_share
from .fields import clicked_value, read_fields, write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ui.results.calendar import Calendar, Month
    from .opener import Dialogs


class DailyDialog:
    def __init__(self, dialogs: "Dialogs") -> None:
        self._dialogs = dialogs
        self._dialog = by_id("daily")

    def connect(self, calendar: "Calendar") -> None:
        def play(event: "Any") -> None:
            date = clicked_value(event)
            if date:
                self._dialogs.close()
                calendar.play(date)

        def play_today(_: object) -> None:
            self._dialogs.close()
            calendar.play_today()

        dialog = self._dialog
        listen(dialog, "change", lambda _: calendar.choose_draw(read_fields(dialog)["draw"]))
        listen(dialog, "close", lambda _: None if dialog.open else calendar.close())
        listen(by_id("month-before"), "click", lambda _: calendar.turn(-1))
        listen(by_id("month-after"), "click", lambda _: calendar.turn(1))
        listen(by_id("days"), "click", play)
        listen(by_id("play-today"), "click", play_today)
        listen(by_id("share-today"), "click", lambda _: calendar.share_today())
        listen(by_id("copy-result"), "click", lambda _: copy(by_id("result-text"), self._tell))

    def show_draw(self, draw: int) -> None:
        write_fields(self._dialog, {"draw": draw})
        by_id("challenge-today").setAttribute("data-command", f"challenge:daily-{draw}")

    def show_counting(self, share: "float | None") -> None:
        show_share(by_id("daily-counting"), share)
        self._dialog.setAttribute("aria-busy", "false" if share is None else "true")

    def show_month(self, month: "Month") -> None:
        for name, text in (
            ("month", month.title),
            ("month-wins", month.wins),
            ("daily-streak", month.streak),
        ):
            set_text(by_id(name), text)
        for name, is_open in (
            ("month-before", month.has_earlier),
            ("month-after", month.has_later),
        ):
            by_id(name).setAttribute("aria-disabled", "false" if is_open else "true")
        by_id("share-today").hidden = not month.can_share
        weekdays, days, medals = by_id("weekdays"), by_id("days"), by_id("medals")
        weekdays.textContent = days.textContent = medals.textContent = ""
        for letter in month.weekdays:
            append(weekdays, "span", letter)
        for _ in range(month.blanks):
            append(days, "span")
        for day in month.days:
            button = append(days, "button", day.number, "day-won" if day.is_won else "")
            button.value, button.disabled = day.date, not day.is_open
            button.setAttribute("aria-label", day.spoken)
            if day.is_today:
                button.setAttribute("aria-current", "date")
        for kind, name, progress, is_earned in month.medals:
            medal = append(medals, "li", class_name=kind + (" earned" if is_earned else ""))
            append(medal, "span", name)
            append(medal, "small", progress)

    def show_result(self, text: str) -> None:
        by_id("result-text").value = text
        set_text(by_id("result-copied"), "")
        self._dialogs.open("daily-result")

    def _tell(self, is_copied: bool) -> None:
        refused = say("This browser will not copy it for you: it is selected.")
        set_text(by_id("result-copied"), say("Copied.") if is_copied else refused)

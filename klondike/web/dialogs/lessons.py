"""Draws the list of lessons, and one lesson's page."""

from ...text.catalogue import say
from ..platform.browser import append, by_id, listen
from .fields import write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ui.coach.lessons import Bar, Lessons


def connect_list(lessons: "Lessons") -> None:
    def choose(event: "Any") -> None:
        lessons.is_limited = event.target.value == "true"
        fill_list(lessons)

    listen(by_id("lessons-passes"), "change", choose)


def fill_list(lessons: "Lessons") -> None:
    rows = by_id("lessons-list")
    rows.textContent = ""
    for habit, title, draw, is_finished in lessons.rows():
        button = append(rows, "button")
        button.setAttribute("data-command", "lessons:" + habit)
        append(button, "b", title)
        if is_finished:
            append(button, "span", say("Done"), "done")
        if draw:
            append(button, "small", draw)
    write_fields(by_id("lessons-passes"), {"limited": lessons.is_limited})
    _fill_bars("lessons-together", lessons.worth_of_all())
    by_id("lessons-method").textContent = lessons.method()


def fill_page(lessons: "Lessons") -> None:
    for name, text in zip(("title", "rule", "reason"), lessons.page()):
        by_id("lesson-" + name).textContent = text
    _fill_bars("lesson-worths", lessons.worth())
    by_id("lesson-method").textContent = lessons.method()


def _fill_bars(name: str, bars: "list[Bar]") -> None:
    by_id(name).textContent = ""
    for text, without, having in bars:
        bar = append(append(by_id(name), "li", text), "span")
        bar.style.setProperty("--without", str(without))
        bar.style.setProperty("--with", str(having))

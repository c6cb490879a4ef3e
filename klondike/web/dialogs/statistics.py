"""Draws Statistics."""

from ...text.catalogue import say
from ..platform.browser import append, by_id, document, listen, set_text
from .charts import add_chart, add_tile, show_share
from .fields import add_game_row, clicked_action, clicked_value, read_fields, write_fields
from .pager import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...text.statistics import Chart
    from ...ui.results.pages import Pages
    from ...ui.results.past_games import PastGames
    from ...ui.results.report import RecentGame, Report


class StatisticsDialog:
    def __init__(self) -> None:
        self._filter = by_id("statistics-filter")
        self._rows = by_id("recent")
        self._pager = Pager(by_id("recent-pages"))
        self._shown: object = None

    def connect(self, report: "Report", games: "PastGames", close: "Callable[[], object]") -> None:
        def choose_game(event: "Any") -> None:
            action = clicked_action(event)
            if action:
                close()
                {"review": games.review, "watch": games.watch, "replay": games.replay}[action](
                    clicked_value(event) or ""
                )

        listen(self._filter, "change", lambda _: report.choose(**read_fields(self._filter)))
        listen(self._rows, "click", choose_game)
        self._pager.connect(report.turn)
        listen(by_id("reset-balance"), "click", lambda _: report.reset_balance())
        listen(by_id("start-afresh"), "click", lambda _: report.start_afresh())
        listen(by_id("undo-afresh"), "click", lambda _: report.undo_fresh_start())

    def show_kind(self, draw: int, scoring: str) -> None:
        write_fields(self._filter, {"draw": draw, "scoring": scoring})

    def show_counting(self, share: "float | None") -> None:
        show_share(by_id("counting"), share)
        by_id("report").hidden = share is not None

    def show_figures(self, tiles: "list[tuple[str, str]]", sentence: str) -> None:
        by_id("figures").textContent = ""
        for label, value in tiles:
            add_tile(by_id("figures"), label, value)
        set_text(by_id("winnable-record"), sentence)

    def show_balance(self, note: str, button: str) -> None:
        by_id("balance").hidden = not note
        set_text(by_id("balance-note"), note)
        set_text(by_id("reset-balance"), button)

    def show_fresh_start(self, note: str, *, can_start: bool, can_undo: bool) -> None:
        start, undo = by_id("start-afresh"), by_id("undo-afresh")
        had_focus = bool(document.querySelector("#afresh :focus"))
        by_id("afresh").hidden = not (can_start or can_undo)
        set_text(by_id("afresh-note"), note)
        start.hidden, undo.hidden = not can_start, not can_undo
        if had_focus and not document.querySelector("#afresh :focus:not([hidden])"):
            (undo if can_undo else start).focus()

    def show_charts(self, charts: "list[Chart]") -> None:
        by_id("charts").textContent = ""
        for chart in charts:
            add_chart(by_id("charts"), chart)

    def show_recent(self, oldest_first: "list[RecentGame]", pages: "Pages") -> None:
        self._pager.show(pages)
        shown = [(game.game_id, game.title, game.details, game.has_moves) for game in oldest_first]
        if shown == self._shown:  # A finger or the focus may be on one of their buttons.
            return
        self._shown = shown
        strip = by_id("chart")
        strip.textContent = self._rows.textContent = ""
        by_id("recent-games").hidden = not oldest_first
        for game in oldest_first:
            append(
                strip, "span", class_name=game.kind
            ).style.height = f"{round(game.height * 100)}%"
        for game in reversed(oldest_first):
            actions = [("review", say("Review")), ("watch", say("Watch"))] if game.has_moves else []
            actions.append(("replay", say("Replay")))
            add_game_row(self._rows, game.title, game.details, game.game_id, actions)

    def revise_recent(self, game: "RecentGame") -> None:
        set_text(self._rows.querySelector(f'li:has([value="{game.game_id}"]) small'), game.details)

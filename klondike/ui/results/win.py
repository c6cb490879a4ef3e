"""The win screen. It is not modal, so Undo and the menu stay within reach."""

from ...formats.daily_wins import finding_daily_wins
from ...formats.summary import summarising
from ...text.catalogue import say
from ...text.daily import daily_title, medal_text, streak_text
from ...text.games import clock_text, deal_text, marks_text, rules_text, score_text
from ...text.statistics import specials
from ..events import (
    GameStarted,
    LanguageChanged,
    MarksChanged,
    ResultsChanged,
    Retraced,
    SettingsChanged,
    Settled,
    Won,
)
from .examiner import Examined
from .task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ..events import Events
    from ..modes.stage import Stage
    from ..platform import Clock
    from ..session import Session
    from ..storage.settings import Settings
    from ..table.table import Table
    from .balance import Balance

    class WinView(Protocol):
        def show(self, deal: str, tiles: list[tuple[str, str]], share_command: str) -> None: ...
        def show_specials(self, sentences: list[str]) -> None: ...
        def celebrate(self, *, is_animated: bool) -> None: ...
        def hide(self) -> None: ...


class WinScreen:
    def __init__(
        self,
        view: "WinView",
        statistics: "Statistics",
        balance: "Balance",
        session: "Session",
        stage: "Stage",
        table: "Table",
        settings: "Settings",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._statistics = statistics
        self._balance = balance
        self._session = session
        self._stage = stage
        self._table = table
        self._settings = settings
        self._task = Task(clock)
        self._is_shown = self._is_fresh = False
        events.on(Won, lambda _: self._set_fresh(True))
        events.on_any((GameStarted, Retraced), lambda: self._set_fresh(False))
        events.on_any((Settled, MarksChanged, SettingsChanged, LanguageChanged), self._follow)
        events.on_any((Examined, ResultsChanged), self._follow)
        balance.changed = self._follow
        self._follow()

    def _set_fresh(self, is_fresh: bool) -> None:
        self._is_fresh = is_fresh

    def _follow(self) -> None:
        was_shown = self._is_shown
        self._is_shown = self._stage.mode.is_own and self._session.game.won
        self._is_shown = self._is_shown and self._table.is_settled
        if self._is_shown:
            self._show()
            self._task.start(self._finding_specials(), self._view.show_specials)
        elif was_shown:
            self._task.stop()
            self._view.hide()
        if self._is_shown and self._is_fresh:
            self._is_fresh = False
            self._view.celebrate(is_animated=bool(self._table.step_ms()))

    def _show(self) -> None:
        session, carried = self._session, self._balance.carried
        save, scoring = session.save, session.game.rules.scoring
        tiles = [
            ("score", say("Score"), score_text(session.score, scoring)),
            ("moves", say("Moves"), str(save.game.cursor)),
            ("time", say("Time"), clock_text(session.seconds)),
        ]
        if carried is not None:
            tiles.insert(1, ("score", say("Balance"), score_text(carried + session.score, scoring)))
        deal = deal_text(save.game.deal.number) + " · " + marks_text(save)
        if save.daily:
            deal = daily_title(save.daily) + " · " + rules_text(save.game.rules)
            deal += " · " + say("Assisted") if save.assisted else ""
        hidden = self._hidden()
        shown = [(label, value) for name, label, value in tiles if name not in hidden]
        self._view.show(deal, shown, "daily:share" if save.daily else "share")

    def _hidden(self) -> "list[str]":
        has_score = self._settings["show_score"] and self._session.game.rules.scoring != "none"
        return ([] if self._settings["show_clock"] else ["time"]) + ([] if has_score else ["score"])

    def _finding_specials(self) -> "Work[list[str]]":
        save, statistics = self._session.save, self._statistics
        yield from statistics.opening()
        win, rules = statistics.find(save.game_id), save.game.rules
        # A win that was undone and made again is not the one that counts.
        if win is None or not win.won or win.ended_at_ms != save.played_at_ms:
            return []
        summary = yield from summarising(statistics, rules.draw, rules.scoring)
        found = specials(summary, statistics.find(save.game_id) or win, self._hidden())
        if save.daily:
            wins = yield from finding_daily_wins(statistics, rules.draw)
            medal = wins.medal_earned_by(save.daily, win)
            found += [medal_text(medal, save.daily[:7])] if medal else []
            found += [streak_text(wins.streak(save.daily))] if wins.is_on_time(save.daily) else []
        return found

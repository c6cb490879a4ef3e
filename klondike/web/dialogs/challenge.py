"""Draws a challenge's results and its link, and the list of all challenges."""

from ...text.catalogue import say
from ..platform.browser import append, attempt, by_id, listen, set_text, text_of
from .fields import add_game_row, clicked_value
from .link_box import LinkBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...ui.challenges.own_games import OwnGames
    from ...ui.challenges.race import Race
    from ...ui.challenges.screen import ChallengeScreen
    from ...ui.challenges.sheet import Row, Sheet
    from .opener import Dialogs


class ChallengeDialog:
    def __init__(self, dialogs: "Dialogs", race: "Race") -> None:
        self._dialogs = dialogs
        self._race = race
        self._box = LinkBox("challenge")
        self._name = by_id("challenge-name")
        self._name_cells: dict[str, Any] = {}

    def connect(self, screen: "ChallengeScreen", games: "OwnGames") -> None:
        def leave_for(action: "Callable[[], object]") -> None:
            self._dialogs.close()
            action()

        def watch(event: "Any") -> None:
            result_id = clicked_value(event)
            if result_id:
                leave_for(lambda: screen.watch(result_id))

        def open_listed(event: "Any") -> None:
            index = clicked_value(event)
            if index:
                screen.open_listed(int(index))

        other, bar = by_id("challenge-other"), by_id("challenge-bar")
        listen(self._name, "input", lambda _: screen.try_name(self._typed()))
        listen(self._name, "change", lambda _: screen.keep_name(self._typed()))
        # A press on a button does not take the focus from the field everywhere.
        listen(by_id("challenge-ways"), "click", lambda _: screen.keep_name(self._typed()))
        listen(other, "change", lambda _: screen.compare(other.value))
        listen(bar, "change", lambda _: self._race.set_wanted(bool(bar.checked)))
        listen(by_id("challenge-rows"), "click", watch)
        listen(by_id("challenge-give-up"), "click", lambda _: screen.give_up())
        listen(by_id("challenge-play"), "click", lambda _: leave_for(screen.play))
        listen(by_id("challenge-back"), "click", lambda _: leave_for(games.go_back))
        listen(by_id("challenge-all"), "click", lambda _: screen.list_all())
        listen(by_id("challenges-list"), "click", open_listed)

    def show(self, sheet: "Sheet", *, can_go_back: bool) -> None:
        title = say("Challenge") if sheet.has_rivals else say("Challenge a friend")
        set_text(by_id("challenge-title"), title)
        set_text(by_id("challenge-deal"), sheet.title)
        set_text(by_id("challenge-waiting"), sheet.waiting)
        set_text(
            by_id("challenge-play"), say("Go on") if sheet.has_played else say("Play this deal")
        )
        self._name.value = sheet.name
        by_id("challenge-bar").checked = self._race.is_wanted
        for name, is_shown in (
            ("give-up", sheet.waiting and sheet.has_played),
            ("play", sheet.waiting or not sheet.has_played),
            ("table", sheet.rows),
            ("rule", sheet.others),
            ("comparison", sheet.others),
            ("choice", len(sheet.others) > 1),
            ("naming", sheet.has_played),
            ("bar-row", sheet.waiting),
            ("back", can_go_back),
        ):
            by_id("challenge-" + name).hidden = not is_shown
        by_id("challenge-rows").textContent = by_id("challenge-other").textContent = ""
        self._name_cells = {}
        for row in sheet.rows:
            self._add_row(row)
        for result_id, name in sheet.others:
            append(by_id("challenge-other"), "option", name).value = result_id
        self._dialogs.open("challenge")
        by_id("challenge-body").scrollTop = 0

    def show_names(self, sheet: "Sheet") -> None:
        """In place: the press that took the focus from the name may be on its way to a row."""
        for row in sheet.rows:
            set_text(self._name_cells[row.id], row.name)

    def show_link(self, link: str, note: str) -> None:
        self._box.show(link, note)

    def show_all(self, scores: "list[tuple[str, str]]", rows: "list[tuple[str, str]]") -> None:
        by_id("challenges-scores").textContent = by_id("challenges-list").textContent = ""
        by_id("challenges-running").hidden = not scores
        by_id("challenges-none").hidden = bool(rows)
        for name, score in scores:
            add_game_row(by_id("challenges-scores"), name, score, "", [])
        for index, (title, detail) in enumerate(rows):
            actions = [("open", say("Results"))]
            add_game_row(by_id("challenges-list"), title, detail, str(index), actions)
        self._dialogs.open("challenges")

    def _add_row(self, row: "Row") -> None:
        line = append(by_id("challenge-rows"), "tr", class_name="own" if row.is_own else "")
        append(line, "td", row.place)
        player = append(line, "th")
        player.scope = "row"
        self._name_cells[row.id] = name = append(player, "bdi", row.name)
        name.translate = False
        append(player, "small", row.notes)
        for label, figure in zip((say("Cards up"), say("Time"), say("Moves")), row.figures):
            append(line, "td", figure).setAttribute("data-label", label)
        watch = append(append(line, "td"), "button", class_name="quiet")
        watch.value = row.id
        watch.title = say("Watch")
        watch.setAttribute(
            "aria-label", say("{action}: {game}", action=say("Watch"), game=row.name)
        )

    def _typed(self) -> str:
        # An accent may be typed in two ways, which would make two players of one.
        return str(attempt(text_of(self._name, "value"), "normalize").value)

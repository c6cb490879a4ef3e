"""Deals the next game: a random one, or a winnable one that was prepared ahead."""

from ..formats.graded import graded_deals
from ..formats.saves import GRADES, UNGRADED
from ..game import Game
from ..protocol.dealing import FindDeal, Grade
from ..protocol.exact import LOSS, WIN, Solve
from ..protocol.wire import History
from ..text.catalogue import say
from ..text.games import GRADE_NAMES
from .events import GameStarted, MarksChanged, ModeChanged, Played, Retraced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..protocol.dealing import FoundDeal
    from ..protocol.exact import Verdict
    from ..rules import Rules
    from .events import Events
    from .notices import Notices
    from .platform import Page
    from .session import Session
    from .storage.settings import Settings
    from .worker import Worker

RANDOM = "random"
WINNABLE = "winnable"
_NOTICE = "dealer"
_NEXT_BEST = {"easy": ("medium", "hard"), "medium": ("easy", "hard"), "hard": ("medium", "easy")}


class Dealer:
    """A kind of deal is a value of the setting "difficulty"."""

    def __init__(
        self,
        session: "Session",
        settings: "Settings",
        page: "Page",
        worker: "Worker",
        notices: "Notices",
        events: "Events",
    ) -> None:
        self._session = session
        self._settings = settings
        self._page = page
        self._notices = notices
        self._search, self._grading = worker.topic(), worker.topic()
        self._wanted: tuple[Rules, str] | None = None  # What is prepared, or being looked for.
        self._prepared: FoundDeal | None = None
        self._asked_grade: str | None = None  # By the address, until the player deals another kind.
        self._was_paused = False  # When the player began to wait.
        events.on(GameStarted, lambda _: self._look_ahead())
        # The player has gone back to this game, or on to a puzzle, say: do not snatch it away.
        events.on_any((Played, Retraced, ModeChanged), self._stop_waiting)
        events.on(MarksChanged, lambda _: self._follow_pause())
        self._look_ahead()

    def deal(self, rules: "Rules", kind: str) -> None:
        if kind != self._asked_grade:
            self._asked_grade = None
        if kind == RANDOM:
            self._begin(self._page.random_number(), rules, None)
        elif self._prepared and self._wanted == (rules, kind):
            self._begin_found(self._prepared, rules)
        elif kind == WINNABLE:
            self._await_winnable(rules)
        elif deals := graded_deals(rules, kind):
            own = self._session.game.deal.number
            others = [number for number in deals if number != own]
            self._begin(others[self._page.random_number() % len(others)], rules, kind)
        else:
            other = next_best(rules, kind)
            label = say(GRADE_NAMES[other]) if other in GRADES else say("Winnable")
            offer = (label, lambda: self.deal(rules, other))
            self._notices.show(too_rare_text(kind), [offer], key=_NOTICE)

    def deal_again(self) -> None:
        """Another game like the one on the table; after a daily deal, the player's choice."""
        save, kind = self._session.save, self._settings["difficulty"]
        if save.daily:
            self.deal(self._settings.rules(), kind)
        elif save.difficulty is None:
            self.deal(save.game.rules, RANDOM)
        else:
            is_by_grade = (self._asked_grade or kind) != WINNABLE and save.difficulty in GRADES
            self.deal(save.game.rules, save.difficulty if is_by_grade else WINNABLE)

    def resume_or_deal(self, rules: "Rules", grade: str) -> None:
        """What an address that names a grade asks for."""
        save, self._asked_grade = self._session.save, grade
        is_on_table = save.difficulty == grade and save.game.rules == rules and not save.game.won
        if not is_on_table and not self._session.resume(
            lambda fields: fields["difficulty"] == grade and fields["rules"] == rules.options()
        ):
            self.deal(rules, grade)

    def deal_own(self, game: Game, kind: str) -> None:
        """Play the cards that the player gave. If they wanted a winnable deal, check these."""
        save = self._session.new_save(game)
        save.assisted = game.length > 0  # Someone else has shown the way.
        self._session.begin(save)
        if kind != RANDOM:
            text = say("You chose these cards yourself, so they may not be winnable.")
            self._notices.show(text, key=_NOTICE, stays=True)
            self._grading.ask(Solve(History.dealt(game.deal, game.rules)), self._heard_of_own)

    def prepare(self, rules: "Rules", kind: str) -> None:
        is_under_way = self._wanted == (rules, kind) and (self._prepared or self._search.is_open)
        if is_under_way or kind == RANDOM or (kind in GRADES and not graded_deals(rules, kind)):
            return

        def found(deal: "FoundDeal") -> None:
            self._prepared = deal

        self._stop_waiting()
        self._wanted, self._prepared = (rules, kind), None
        grades = list(GRADES) if kind == WINNABLE else [kind]
        self._search.ask(self._find(rules, grades), found, is_background=True)

    def _await_winnable(self, rules: "Rules") -> None:
        """Grading plays a whole game by the hint, so a player who waits gets the grade later."""
        self._wanted, self._was_paused = None, self._session.save.paused
        text = say("Finding a winnable deal…")
        self._notices.show(text, key=_NOTICE, stays=True, closed=self._stop_waiting)
        self._search.ask(
            self._find(rules, []),
            lambda deal: self._begin_found(deal, rules),
            is_awaited=True,
            failed=lambda: self._notices.dismiss(_NOTICE),
        )

    def _find(self, rules: "Rules", grades: "list[str]") -> FindDeal:
        return FindDeal(rules, str(self._page.random_number()), grades)

    def _begin_found(self, found: "FoundDeal", rules: "Rules") -> None:
        self._prepared = None
        self._begin(int(found.number), rules, found.difficulty)

    def _begin(self, number: int, rules: "Rules", difficulty: "str | None") -> None:
        save = self._session.new_save(Game(number, rules))
        save.difficulty = difficulty
        self._session.begin(save)

    def _heard_of_own(self, answer: "Verdict") -> None:
        if answer.verdict == WIN:
            self._notices.dismiss(_NOTICE)
            self._session.set_difficulty(UNGRADED)
            self._grade()
        elif answer.verdict == LOSS:
            text = say("These cards cannot be won, whatever you play.")
            self._notices.show(text, key=_NOTICE, stays=True)

    def _grade(self) -> None:
        game = self._session.game
        job = Grade(History.dealt(game.deal, game.rules))
        self._grading.ask(job, self._session.set_difficulty, is_background=True)

    def _look_ahead(self) -> None:
        save = self._session.save
        self._stop_waiting()
        self._grading.cancel()
        self._notices.dismiss(_NOTICE)
        if save.difficulty == UNGRADED or (save.daily and not save.difficulty):
            self._grade()
        self.prepare(self._settings.rules(), self._settings["difficulty"])

    def _follow_pause(self) -> None:
        if self._session.save.paused != self._was_paused:
            self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._search.is_open and self._search.is_awaited:
            self._search.cancel()
            self._notices.dismiss(_NOTICE)


def next_best(rules: "Rules", grade: str) -> str:
    """The nearest kind of deal to a grade that these rules make too rare."""
    return ([other for other in _NEXT_BEST[grade] if graded_deals(rules, other)] + [WINNABLE])[0]


def too_rare_text(grade: str) -> str:
    return say("“{grade}” deals are too rare under these rules.", grade=say(GRADE_NAMES[grade]))

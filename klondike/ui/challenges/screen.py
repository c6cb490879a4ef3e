"""Opens a challenge, from a link or from a game, and answers what is done in its dialog."""

from ...errors import KlondikeError
from ...formats.challenges import parse_challenge
from ...formats.names import tidy_name
from ...text.catalogue import say, worded
from ...text.challenges import invitation_text, rival_name
from ..events import DialogOpened, GameStarted, MarksChanged, ModeChanged, Played, Settled, Won
from ..modes.watch import WatchMode
from ..results.task import Task
from .own_games import is_given_up
from .sheet import Sheet, link_for, list_row, renamed, score_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...deals import Deal
    from ...formats.challenges import Challenge
    from ...formats.work import Work
    from ...rules import Rules
    from ..arrivals import Arrivals
    from ..events import Events
    from ..modes.panel import Panel
    from ..modes.stage import Stage
    from ..notices import Notices
    from ..platform import Clock
    from ..session import Session
    from .book import Book
    from .comparison import Comparison
    from .own_games import OwnGames, Tries
    from .race import Race

    Found = tuple[Challenge, Tries]

    class ChallengeView(Protocol):
        def show(self, sheet: Sheet, *, can_go_back: bool) -> None: ...
        def show_names(self, sheet: Sheet) -> None: ...
        def show_link(self, link: str, note: str) -> None: ...
        def show_all(self, scores: list[tuple[str, str]], rows: list[tuple[str, str]]) -> None: ...


_NOTICE = "challenge"


class ChallengeScreen:
    """Every result is replayed, and the player's own games are looked up, before anything shows."""

    def __init__(
        self,
        view: "ChallengeView",
        book: "Book",
        games: "OwnGames",
        race: "Race",
        comparison: "Comparison",
        arrivals: "Arrivals",
        session: "Session",
        stage: "Stage",
        panel: "Panel",
        notices: "Notices",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._view = view
        self._book = book
        self._games = games
        self._race = race
        self._comparison = comparison
        self._arrivals = arrivals
        self._session = session
        self._stage = stage
        self._panel = panel
        self._notices = notices
        self._clock = clock
        self._task, self._entering = Task(clock), Task(clock)
        self._challenge: Challenge
        self._tries: Tries
        self._listed: list[Challenge] = []
        self._has_just_won = False
        events.on_any((DialogOpened,), self._task.stop)
        events.on_any((Won,), self._won)
        events.on_any((Settled,), self._show_after_a_win)
        events.on_any((MarksChanged,), self._enter_if_given_up)
        events.on_any((GameStarted, Played), lambda: notices.dismiss(_NOTICE))
        events.on(ModeChanged, lambda _: None if stage.mode.is_own else notices.dismiss(_NOTICE))

    def open(self, deal: "Deal", rules: "Rules") -> None:
        self._task.start(self._finding(self._book.find(deal, rules)), self._show, failed=self._tell)

    def follow_link(self, token: str) -> None:
        self._arrivals.receive(self._receiving(token), self._arrive)

    def play(self) -> None:
        if not self._games.play(self._challenge, self._tries):
            self._stage.give_back()

    def give_up(self) -> None:
        """End the player's game as it stands, to see the results."""
        for result in self._book.own_results(self._challenge):
            self._book.make_final(result)
        if self._games.is_on_table(self._challenge):
            self._session.give_up()
        self._show((self._challenge, self._tries))

    def try_name(self, typed: str) -> None:
        """The link follows each letter, but nothing is stored yet."""
        name, challenge = tidy_name(typed), self._challenge
        link = note = ""
        if name and name in [rival.name for rival in self._book.rivals(challenge)]:
            note = say("Another player has this name. Only the first game under a name is ranked.")
        try:
            link = link_for(self._arrivals.page_address, challenge, self._book, name)
        except KlondikeError as error:
            note = worded(error)
        self._view.show_link(link, note)

    def keep_name(self, typed: str) -> None:
        name, book, challenge = tidy_name(typed), self._book, self._challenge
        book.keep_name(name)
        self._challenge = book.keep(challenge.holding(renamed(book.own_results(challenge), name)))
        self._view.show_names(Sheet(self._challenge, book))

    def compare(self, result_id: str) -> None:
        challenge = self._challenge
        own, other = self._book.own_results(challenge)[0], challenge.results[result_id]
        games = [challenge.game_of(own), challenge.game_of(other)]
        self._comparison.show([say("You"), rival_name(other)], games)

    def watch(self, result_id: str) -> None:
        challenge, session = self._challenge, self._session
        result = challenge.results[result_id]
        game = challenge.game_of(result)
        game.seek(0)

        def take_over() -> None:
            save = session.new_save(game.branch())
            save.assisted = game.cursor > 0  # These moves were not made in this game.
            session.begin(save)

        is_own = result_id in [each.id for each in self._book.own_results(challenge)]
        text = say("Played by {name}. Watch it, or take over at any move.", name=rival_name(result))
        if is_own:
            text = say("One of your games. Watch it, or take over at any move.")
        back = (say("Results"), lambda: self.open(challenge.deal, challenge.rules))
        self._stage.enter(WatchMode(game, self._panel, text, take_over, more_choices=[back]))

    def list_all(self) -> None:
        def listed(challenges: "list[Challenge]") -> None:
            self._listed = challenges
            rows = [list_row(each, self._book, self._clock) for each in challenges]
            self._view.show_all(score_rows(challenges, self._book), rows)

        self._task.start(self._book.listing(), listed)

    def open_listed(self, index: int) -> None:
        self.open(self._listed[index].deal, self._listed[index].rules)

    def _finding(self, challenge: "Challenge") -> "Work[Found]":
        yield from challenge.replaying()
        tries = yield from self._games.finding(challenge)
        return self._games.enter(challenge, tries), tries

    def _receiving(self, token: str) -> "Work[tuple[Challenge, Tries, list[str]]]":
        """Nothing is stored until the whole link has proved sound."""
        sent = yield from parse_challenge(token).replaying()
        kept = self._book.find(sent.deal, sent.rules)
        results = [each for each in kept.results.values() if each.id not in sent.results]
        yield from kept.holding(results).replaying()
        tries = yield from self._games.finding(kept.holding(results + list(sent.results.values())))
        return self._games.enter(self._book.keep(sent), tries), tries, list(sent.results)

    def _arrive(self, found: "tuple[Challenge, Tries, list[str]]") -> None:
        challenge, tries, sent_ids = found
        book, games = self._book, self._games
        answered = [each for each in book.own_results(challenge) if each.id in sent_ids]
        # A game that was sent and then left is over. One that is on the table may yet go on.
        if book.rivals(challenge) and not games.is_on_table(challenge):
            for result in answered:
                book.make_final(result)
        self._race.follow_book()
        if answered or book.is_over(challenge):
            self._show((challenge, tries))
        else:
            games.play(challenge, tries)
            text = invitation_text(book.rivals(challenge), is_begun=self._session.game.length > 0)
            self._notices.show(text, key=_NOTICE, stays=True)

    def _show(self, found: "Found") -> None:
        self._challenge, self._tries = found
        sheet = Sheet(self._challenge, self._book)
        self._comparison.stop()
        self._view.show(sheet, can_go_back=bool(sheet.others) and self._games.has_waiting)
        self.try_name(sheet.name)
        if sheet.others:
            self.compare(sheet.others[0][0])

    def _won(self) -> None:
        self._has_just_won = self._race.rival is not None
        self._enter_game_in_play()

    def _show_after_a_win(self) -> None:
        game, has_just_won, self._has_just_won = self._session.game, self._has_just_won, False
        if has_just_won and game.won:
            self.open(game.deal, game.rules)

    def _enter_if_given_up(self) -> None:
        if is_given_up(self._session.save):
            self._enter_game_in_play()

    def _enter_game_in_play(self) -> None:
        challenge = self._book.find(self._session.game.deal, self._session.game.rules)
        if challenge.results:
            self._entering.start(self._entering_games(challenge), lambda _: None, failed=self._tell)

    def _entering_games(self, challenge: "Challenge") -> "Work[None]":
        self._games.enter(challenge, (yield from self._games.finding(challenge)))

    def _tell(self, error: KlondikeError) -> None:
        self._notices.show(worded(error), stays=True)

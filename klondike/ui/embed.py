"""Talks to the page that has the game in a frame: events go out, and commands come in."""

from ..formats.graded import graded_deals
from ..game import Game
from .address import Address
from .dealer import too_rare_text
from .embed_messages import read_command, write_event
from .events import CardsMoved, MarksChanged, ModeChanged, Played, Problem, Won
from .modes.dealing import DealingMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .dealer import Dealer
    from .events import Events
    from .modes.stage import Stage
    from .platform import Page
    from .session import Session
    from .storage.settings import Settings


class Guest:
    """Events and commands are about what is on the table, which may be a puzzle or a lesson."""

    def __init__(
        self,
        send: "Callable[[str], None]",
        page: "Page",
        session: "Session",
        stage: "Stage",
        settings: "Settings",
        events: "Events",
        dealer: "Dealer",
    ) -> None:
        self._send = send
        self._page = page
        self._session = session
        self._stage = stage
        self._settings = settings
        self._events = events
        self._dealer = dealer
        events.on(Played, lambda played: self._tell("move", move=played.move))
        events.on(Won, lambda _: self._tell("won"))
        events.on(CardsMoved, self._follow_practice)
        events.on(Problem, lambda problem: self._complain(problem.message))

    def introduce(self, problems: "list[str]") -> None:
        """Say "ready" once the game that the address asks for is on the table."""
        is_said = False
        problems = problems + self._too_rare()  # A copy: later ones are told as they come.

        def when_dealt() -> None:
            nonlocal is_said
            if not (is_said or isinstance(self._stage.mode, DealingMode)):
                is_said = True
                self._tell("ready")
                for problem in problems:
                    self._complain(problem)

        self._events.on_any((ModeChanged,), when_dealt)
        when_dealt()

    def obey(self, text: str) -> None:
        """Raises BadCommandError for anything that is not a command."""
        command = read_command(text)
        if command.name == "new-game":
            self._deal(command.deal)
        elif command.name == "look":
            self._change_look(command.look)
        else:
            self.set_paused(command.name == "pause")

    def set_paused(self, paused: bool) -> None:
        mode = self._stage.mode
        if mode.is_own:
            self._session.set_paused(paused)
        elif mode.is_paused != paused:
            mode.is_paused = paused
            self._events.emit(MarksChanged())

    def _deal(self, number: "int | None") -> None:
        session, rules = self._session, self._session.game.rules
        if number:
            session.begin(session.new_save(Game(number, rules)))
        else:
            self._dealer.deal(rules, self._settings["difficulty"])

    def _too_rare(self) -> "list[str]":
        """The dealer tells the player of this, but it is the host who must choose again."""
        address = Address(self._page.parameters)
        grade, rules = address.difficulty, self._settings.rules(address.rules)
        return [too_rare_text(grade)] if grade and not graded_deals(rules, grade) else []

    def _follow_practice(self, moved: CardsMoved) -> None:
        """A game that is only watched cannot be retraced, and its moves are not the player's."""
        mode = self._stage.mode
        if moved.move and mode.can_retrace and not mode.is_own:
            self._tell("move", move=moved.move)
            if mode.game.won:
                self._tell("won")

    def _change_look(self, look: "dict[str, str]") -> None:
        """As if the address had had these, in place of its own."""
        others = [pair for pair in self._page.parameters if pair[0] not in look]
        changed = [(name, value) for name, value in look.items() if value]
        self._settings.ask(Address(others + changed).choices(is_owners=True))
        self._events.emit(*[Problem(problem) for problem in Address(changed).problems])

    def _tell(self, name: str, **more: object) -> None:
        session, mode = self._session, self._stage.mode
        game, is_own = mode.game, mode.is_own
        state: dict[str, object] = {
            "mode": mode.name,
            "deal": None if game.deal.number is None else str(game.deal.number),
            "draw": game.rules.draw,
            "moves": game.cursor,
            "score": session.score if is_own else game.score,
            "seconds": session.seconds if is_own else 0,
            "assisted": is_own and session.save.assisted,
            "saved": session.is_saved,
        }
        self._send(write_event(name, dict(state, **more)))

    def _complain(self, message: str) -> None:
        self._send(write_event("error", {"message": message}))

"""The Hint button, and the guidance that follows "Rewind and win" or "Take over"."""

from ..protocol.coach import Guide
from ..protocol.hint import Advise
from ..protocol.wire import History
from ..seen import write_seen
from ..text.catalogue import say
from .events import CardsMoved, GameStarted, Retraced
from .questions import NOTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..protocol.hint import Advice
    from .events import Events
    from .hint_light import HintLight
    from .modes.stage import Stage
    from .notices import Notices
    from .outlook import Outlook
    from .questions import Questions
    from .session import Session
    from .storage.store import Store
    from .worker import Worker

_GUIDED = "guided"  # The game's id, `_winnable_at` and `_win`, so that a reload does not end it.
_TOLD = "told-of-hints"


class Hints:
    """A guided game gets advice that is known to win, after each move until it is dismissed."""

    def __init__(
        self,
        session: "Session",
        stage: "Stage",
        light: "HintLight",
        worker: "Worker",
        questions: "Questions",
        outlook: "Outlook",
        notices: "Notices",
        store: "Store",
        events: "Events",
    ) -> None:
        self._session = session
        self._stage = stage
        self._light = light
        self._questions = questions
        self._outlook = outlook
        self._notices = notices
        self._store = store
        self._warm_up = worker.topic()
        self._winnable_at: int | None = None  # In a guided game, the last cursor known to win.
        self._win: list[str] = []  # All the moves of a win that the solver has shown.
        self._is_leading = False
        self._recall_guidance()
        events.on(GameStarted, lambda _: self._recall_guidance())
        events.on(Retraced, lambda _: self._follow_undo())
        events.on(CardsMoved, self._follow_move)

    def warm_up(self) -> None:
        """A hint that is never shown starts the worker, so that the first real one is quick."""
        self._warm_up.ask(self._job(), lambda _: None, is_background=True)

    def ask(self) -> None:
        mode = self._stage.mode
        if not mode.is_own:
            mode.hint()
        elif mode.takes_input and not (self._session.save.assisted or self._store.get(_TOLD)):
            self._tell_the_cost()
        elif mode.takes_input:
            self._warm_up.cancel()
            if self._winnable_at is None:
                self._questions.ask(self._job(), self._show)
            else:
                self._is_leading = True
                game = self._session.game
                rest = self._win[game.cursor :] if self._win[: game.cursor] == game.moves else []
                self._questions.ask(Guide(History.of(game), rest), self._lead)

    def keep_to_a_win(self, win: "list[str]") -> None:
        """The game can be won from here. `win` has the whole game's moves, if they are known."""
        self._win = win
        self._note_winnable()

    def _tell_the_cost(self) -> None:
        self._store.keep(_TOLD, "1")
        self._notices.show(
            say(
                "A hint marks this game as assisted. "
                "It then adds nothing to your streak, your bests or your skill."
            ),
            [(say("Show the hint"), self.ask)],
            key=NOTICE,
        )

    def _job(self) -> Advise:
        game = self._session.game
        return Advise(game.rules, write_seen(game.position))

    def _show(self, advice: "Advice") -> None:
        if advice.plan:
            self._session.mark_assisted()
            self._light.show(advice, self._stop_leading)
            return
        self._light.put_out()
        if advice.gave_up:
            self._outlook.offer_ways_out(
                say("The hint found no useful move, though it could not try them all.")
            )
        else:
            self._outlook.offer_ways_out()

    def _lead(self, advice: "Advice") -> None:
        if advice.plan:
            self._note_winnable()
            self._show(advice)
        else:
            self._light.put_out()
            self._notices.show(
                say("The solver, which sees every card, finds no win from here."),
                [(say("Go back"), lambda: self._session.rewind(self._winnable_at or 0))],
                key=NOTICE,
                closed=self._end_guidance,
            )

    def _follow_move(self, moved: CardsMoved) -> None:
        if self._stage.mode.is_own:
            wants_more = self._light.follow(moved)
            if wants_more or (self._is_leading and not self._light.is_lit):
                self.ask()

    def _follow_undo(self) -> None:
        if self._session.game.cursor < (self._winnable_at or 0):
            self._note_winnable()

    def _note_winnable(self) -> None:
        self._winnable_at = self._session.game.cursor
        fields = [self._session.save.game_id, str(self._winnable_at)] + self._win
        self._store.set(_GUIDED, " ".join(fields))

    def _recall_guidance(self) -> None:
        save = self._session.save
        fields = (self._store.get(_GUIDED) or "").split()
        is_guided = fields[:1] == [save.game_id] and "".join(fields[1:2]).isdigit()
        self._winnable_at = min(int(fields[1]), save.game.cursor) if is_guided else None
        self._win = fields[2:]
        self._is_leading = False

    def _stop_leading(self) -> None:
        self._is_leading = False

    def _end_guidance(self) -> None:
        self._winnable_at, self._is_leading = None, False
        self._store.remove(_GUIDED)

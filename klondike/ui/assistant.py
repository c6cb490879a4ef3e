"""The solver's help, which looks at face-down cards: "Can I still win?" and "Show me"."""

from ..errors import mark
from ..protocol.exact import LOSS, UNKNOWN, WIN, Solve
from ..protocol.wire import History
from ..text.catalogue import say
from .coach.line_player import LinePlayer
from .questions import NOTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..protocol.exact import Verdict
    from .commands import Commands
    from .modes.panel import Panel
    from .modes.stage import Stage
    from .notices import Notices
    from .questions import Questions
    from .session import Session

_ANSWERS = {
    WIN: mark("Yes, this game can still be won. (This looks at face-down cards.)"),
    LOSS: mark("No, this game can no longer be won. (This looks at face-down cards.)"),
    UNKNOWN: mark(
        "The solver couldn't tell whether this game can be won. (This looks at face-down cards.)"
    ),
}
_FOLLOW_UPS = {WIN: (mark("Show me"), "show-me"), LOSS: (mark("Review"), "review")}


class Assistant:
    def __init__(
        self,
        session: "Session",
        stage: "Stage",
        panel: "Panel",
        questions: "Questions",
        notices: "Notices",
        commands: "Commands",
    ) -> None:
        self._session = session
        self._stage = stage
        self._panel = panel
        self._questions = questions
        self._notices = notices
        self._commands = commands
        commands.add("can-win", lambda: self._solve(self._tell))
        commands.add("show-me", lambda: self._solve(self._show))

    def _solve(self, answered: "Callable[[Verdict], None]") -> None:
        self._stage.give_back()
        if self._session.game.won:
            self._notices.show(say("This game is already won."), key=NOTICE)
        else:
            self._session.set_paused(False)
            self._questions.ask(Solve(History.of(self._session.game)), answered)

    def _tell(self, answer: "Verdict") -> None:
        self._session.mark_assisted()
        follow_up = _FOLLOW_UPS.get(answer.verdict)
        actions = [self._commands.action(say(follow_up[0]), follow_up[1])] if follow_up else []
        self._notices.show(say(_ANSWERS[answer.verdict]), actions, key=NOTICE)

    def _show(self, answer: "Verdict") -> None:
        if answer.verdict != WIN:
            self._tell(answer)
            return
        session = self._session
        session.mark_assisted()
        start = session.game.cursor
        player = LinePlayer(session.game, answer.moves, self._panel)
        player.name = "watch"

        def take_over() -> None:
            shown = player.game.cursor - start
            self._stage.give_back()
            if shown:
                session.play(answer.moves[:shown], joined=False)
            self._commands.run("hint:" + " ".join(player.game.moves + answer.moves[shown:]))

        self._stage.enter(player)
        text = say("A winning line, found by looking at the face-down cards.")
        player.start(text, [(say("Take over"), take_over)])

"""Opens a game that arrives in the address's fragment."""

from ..errors import KlondikeError
from ..formats.links import FRAGMENT, read_link
from ..text.catalogue import say
from .events import ModeChanged, Problem
from .modes.dealing import DealingMode
from .modes.watch import WatchMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game
    from .commands import Commands
    from .events import Events
    from .modes.panel import Panel
    from .modes.stage import Stage
    from .platform import Page
    from .session import Session
    from .visit import Visit

# Links that a feature reads, and its command.
_FEATURES = {"#challenge=": "challenge", "#continue=": "other-device"}


def feature_link_in(text: str) -> str:
    """The fragment of such a link in pasted text, or "". An installed game may need it pasted."""
    found = [
        word[word.index(start) :] for start in _FEATURES for word in text.split() if start in word
    ]
    return found[0] if found else ""


class Incoming:
    """The link stays in the address for just as long as its game is on the table."""

    def __init__(
        self,
        page: "Page",
        session: "Session",
        stage: "Stage",
        panel: "Panel",
        visit: "Visit",
        events: "Events",
        commands: "Commands",
    ) -> None:
        self._page = page
        self._session = session
        self._stage = stage
        self._panel = panel
        self._visit = visit
        self._events = events
        self._commands = commands
        self._watching: WatchMode | None = None
        events.on(ModeChanged, lambda _: self._follow_mode())

    def follow_address(self) -> None:
        fragment = self._page.fragment()
        if self._stage.mode is self._watching:
            self._watching = None
            self._stage.give_back()
        feature = _FEATURES.get(fragment.partition("=")[0] + "=")
        if feature:
            self._hand_on(feature + ":" + fragment)
        if not fragment.startswith(FRAGMENT):
            return
        try:
            shared = read_link(fragment[len(FRAGMENT) :])
        except KlondikeError as error:
            self._page.forget_fragment()
            self._events.emit(Problem(say("{cause} Your own game is as you left it.", cause=error)))
            return
        if shared.length:
            review = [] if shared.won else [self._commands.action(say("Review"), "review:linked")]
            shared.seek(0)
            text = say("A shared game. Watch it, or take over at any move.")
            self._watching = WatchMode(
                shared, self._panel, text, lambda: self._take_over(shared), more_choices=review
            )
            self._stage.enter(self._watching)
        else:
            self._page.forget_fragment()
            self._play_from_the_start(shared)

    def _hand_on(self, command: str) -> None:
        waiting = DealingMode(self._session.game)
        self._stage.enter(waiting)
        self._commands.run(command)
        self._commands.when_idle(
            lambda: self._stage.give_back() if self._stage.mode is waiting else None
        )

    def _play_from_the_start(self, shared: "Game") -> None:
        own, cards, rules = self._session.game, " ".join(shared.deal.cards()), shared.rules
        if (own.deal == shared.deal and own.rules == rules) or self._session.resume(
            lambda fields: fields["cards"] == cards and fields["rules"] == rules.options()
        ):
            self._stage.give_back()
            self._visit.offer_the_start()
        else:
            self._take_over(shared, was_asked_for=True)

    def _take_over(self, shared: "Game", *, was_asked_for: bool = False) -> None:
        save = self._session.new_save(shared.branch())
        save.assisted = shared.cursor > 0  # Someone else has shown the way.
        self._session.begin(save, was_asked_for=was_asked_for)

    def _follow_mode(self) -> None:
        if self._watching and self._stage.mode is not self._watching:
            self._watching = None
            self._page.forget_fragment()

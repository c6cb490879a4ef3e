"""Carries the game in play to another device by a link, and takes one up that comes that way."""

from ..errors import KlondikeError
from ..formats.continuations import FRAGMENT, read_continuation, write_continuation
from ..formats.journal import OPEN
from ..text.catalogue import say, worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..formats.saves import Save
    from ..formats.statistics import Statistics
    from ..formats.work import Work
    from .arrivals import Arrivals
    from .notices import Notices
    from .session import Session
    from .storage.shelf import Shelf


class OtherDevice:
    """The game keeps its id, so the statistics count it once when the two records are merged."""

    def __init__(
        self,
        arrivals: "Arrivals",
        statistics: "Statistics",
        shelf: "Shelf",
        session: "Session",
        notices: "Notices",
    ) -> None:
        self._arrivals = arrivals
        self._statistics = statistics
        self._shelf = shelf
        self._session = session
        self._notices = notices

    def link(self) -> "tuple[str, str]":
        """The link, or else why there is none."""
        session = self._session
        if session.game.won or not session.game.length:
            return "", say("No game is under way.")
        session.tick(force_save=True)
        try:
            token = write_continuation(session.save)
        except KlondikeError as error:
            return "", worded(error)
        session.is_copied = True
        return self._arrivals.page_address + FRAGMENT + token, ""

    def follow_link(self, token: str) -> None:
        self._arrivals.receive(self._reading(token), self._take_up)

    def _reading(self, token: str) -> "Work[Save]":
        save = read_continuation(token)
        yield from self._statistics.opening()
        record = self._statistics.find(save.game_id)
        if record and record.won:
            raise KlondikeError("This game is already won.")
        return save

    def _take_up(self, sent: "Save") -> None:
        session = self._session
        key = self._shelf.find(lambda fields: fields["id"] == sent.game_id)
        is_on_table = session.save.game_id == sent.game_id
        here = session.save if is_on_table else self._shelf.read(key) if key else None
        # An old link must not turn back a game that has gone on from it.
        if here and f",{sent.played_at_ms}," in f",{here.played_at_ms},{here.outdates}":
            if not is_on_table:
                session.begin(here, key, OPEN)
            session.save.elapsed_ms = max(session.save.elapsed_ms, sent.elapsed_ms)
            session.save.gave_up |= sent.gave_up
            if sent.assisted:
                session.mark_assisted()
            session.keep()
            self._notices.show(say("This game was already here, so it is as you left it."))
        else:
            session.begin(sent, None, OPEN)
            self._notices.show(say("Your game goes on here."))

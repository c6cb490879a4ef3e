"""Puts a date's deal on the table, and knows one that came by another route."""

from ...deals import Deal
from ...errors import KlondikeError
from ...formats.daily import FIRST_DAY, daily_deal, date_of_deal, latest_date
from ...game import Game
from ...rules import Rules
from ...text.catalogue import say
from ...text.language import language
from ..events import GameStarted, MarksChanged, Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..events import Events
    from ..modes.stage import Stage
    from ..platform import Clock
    from ..session import Session


def today(clock: "Clock") -> str:
    return max(clock.date_of(clock.now_ms()), FIRST_DAY)


class DailyDealer:
    def __init__(
        self,
        session: "Session",
        stage: "Stage",
        offer_the_start: "Callable[[], object]",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._session = session
        self._stage = stage
        self._offer_the_start = offer_the_start
        self._events = events
        self._clock = clock

    def follow_link(self, date: str, draw: int) -> None:
        """`date` may be "today". A win of that deal which is on the table stays there."""
        date = today(self._clock) if date == "today" else date
        try:
            if date > max(today(self._clock), latest_date(self._clock.now_ms())):
                raise KlondikeError(
                    "The daily deal for {date} is not out yet.", date=language().date(date)
                )
            if not self._is_on_table(daily_deal(date, draw), Rules(draw)):
                self.play(date, draw)
            if not self._session.game.won:
                self._offer_the_start()
        except KlondikeError as error:
            text = say("The address's “{name}” was ignored. {cause}", name="daily", cause=error)
            self._events.emit(Problem(text))

    def play(self, date: str, draw: int) -> None:
        """Deal that day's game, or go back to it if it was left unfinished."""
        session, number, rules = self._session, daily_deal(date, draw), Rules(draw)
        if self._is_on_table(number, rules) and not session.game.won:
            self._stage.give_back()
        elif not session.resume(
            lambda fields: fields["deal"] == str(number) and fields["rules"] == rules.options()
        ):
            save = session.new_save(Game(number, rules))
            save.daily = date
            session.begin(save, was_asked_for=True)

    def _is_on_table(self, number: int, rules: Rules) -> bool:
        game = self._session.game
        return game.deal.number == number and game.rules == rules


def mark_daily_deals(session: "Session", events: "Events", clock: "Clock") -> None:
    """The same cards and rules are that day's deal, also by a link, a number or a replay."""

    def mark() -> None:
        save, now = session.save, today(clock)
        deal, draw = save.game.deal, save.game.rules.draw
        if save.daily or save.game.rules != Rules(draw):
            return
        date = date_of_deal(deal.number, draw)
        if deal.number is None and deal == Deal.numbered(daily_deal(now, draw)):
            date = now
        if date and date <= now:
            save.daily = date
            session.keep()
            events.emit(MarksChanged())

    events.on(GameStarted, lambda _: mark())
    mark()

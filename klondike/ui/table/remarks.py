"""Notices about the table: why a press did nothing, and that the last pass has begun."""

from ...notation import DRAW
from ...text.catalogue import say
from ..events import CardsMoved, ModeChanged, Refused
from ..notices import REFUSAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..events import Events
    from ..modes.stage import Stage
    from ..notices import Notices

_LAST_PASS = "last-pass"


class Remarks:
    def __init__(self, stage: "Stage", notices: "Notices", events: "Events") -> None:
        self._stage = stage
        self._notices = notices
        events.on(Refused, lambda refused: notices.show(refused.reason, key=REFUSAL))
        events.on(CardsMoved, self._follow_cards)
        events.on(ModeChanged, lambda _: self._withdraw())

    def _follow_cards(self, moved: CardsMoved) -> None:
        mode = self._stage.mode
        game = mode.game
        if moved.move:
            self._notices.dismiss(REFUSAL)
        else:
            self._withdraw()
        is_last = game.position.turnovers and not game.rules.may_turn_over(game.position)
        is_draw = moved.move == DRAW and mode.is_own
        if is_last and is_draw and game.rules.may_turn_over(game.position_at(moved.start)):
            self._notices.show(say("This is the last pass through the stock."), key=_LAST_PASS)

    def _withdraw(self) -> None:
        self._notices.dismiss(REFUSAL)
        self._notices.dismiss(_LAST_PASS)

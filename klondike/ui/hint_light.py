"""The hint on the table: its light, its words and its "Why?"."""

from ..notation import DRAW
from ..text.catalogue import say
from ..text.hints import hint_text
from .coach.why import WhyMode, has_more_to_show
from .events import GameStarted, LanguageChanged, MarksChanged, ModeChanged, Played

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..protocol.hint import Advice
    from .events import CardsMoved, Events
    from .modes.panel import Panel
    from .modes.stage import Stage
    from .notices import Notices
    from .table.table import Table

_NOTICE = "hint"


class HintLight:
    """One hint lasts through a run of draws, and then lights the card that they were for."""

    def __init__(
        self, stage: "Stage", table: "Table", panel: "Panel", notices: "Notices", events: "Events"
    ) -> None:
        self._stage = stage
        self._table = table
        self._panel = panel
        self._notices = notices
        self._advice: Advice | None = None
        self._dismissed: Callable[[], object] = lambda: None
        events.on_any((GameStarted,), self.put_out)
        events.on_any((ModeChanged, LanguageChanged), self._follow_mode)
        # Behind "Why?", a changed setting can send cards up in the player's game.
        events.on(Played, lambda _: None if stage.mode.is_own else self.put_out())
        events.on(MarksChanged, lambda _: self.put_out() if stage.mode.state == "paused" else None)

    @property
    def is_lit(self) -> bool:
        return self._advice is not None

    def show(self, advice: "Advice", dismissed: "Callable[[], object]") -> None:
        self._advice, self._dismissed = advice, dismissed
        self._table.point_out(advice.plan[0])
        text = hint_text(advice.code, advice.values)
        actions = [(say("Why?"), self._explain)] if has_more_to_show(advice) else []
        self._notices.show(text, actions, key=_NOTICE, stays=True, closed=self._close)

    def follow(self, moved: "CardsMoved") -> bool:
        """Says whether draws that were hinted have ended with no card to light."""
        advice, game = self._advice, self._stage.mode.game
        if advice is None or not advice.plan[0] == moved.move == DRAW:
            self.put_out()
            return False
        rest = advice.plan[1:]
        is_cut_short = any([card in advice.stops for card in game.position.waste[-1:]])
        if rest and not is_cut_short and game.cursor == moved.start + 1:
            advice.plan, advice.reason = rest, None
            self._table.point_out(rest[0])
            return False
        self.put_out()
        return True

    def put_out(self) -> None:
        self._advice = None
        self._notices.dismiss(_NOTICE)
        if self._stage.mode.is_own:
            self._table.point_out(None)

    def _close(self) -> None:
        self.put_out()
        self._dismissed()

    def _explain(self) -> None:
        if self._advice:
            game, back = self._stage.mode.game, self._stage.give_back
            self._stage.enter(WhyMode(game, self._advice, self._panel, back))

    def _follow_mode(self) -> None:
        mode = self._stage.mode
        if mode.is_own and self._advice:
            self.show(self._advice, self._dismissed)
        elif not isinstance(mode, WhyMode):
            self.put_out()

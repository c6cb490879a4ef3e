"""The rest of a hint's plan, and what is wrong with the move that tempts."""

from ...notation import DRAW, moved_card
from ...text.answers import tempting_text
from ...text.catalogue import joined, say
from ...text.hints import hint_text, plan_text
from .line_player import LinePlayer, count_blind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...game import Game
    from ...protocol.hint import Advice
    from ..modes.panel import Panel


def has_more_to_show(advice: "Advice") -> bool:
    return bool(advice.reason) or len(_cards(advice)) > 1


class WhyMode(LinePlayer):
    def __init__(
        self, game: "Game", advice: "Advice", panel: "Panel", back: "Callable[[], object]"
    ) -> None:
        super().__init__(game, advice.plan, panel, count_blind(game, advice.plan))
        self._advice = advice
        self._back = back

    def enter(self) -> None:
        advice = self._advice
        cards = _cards(advice)
        if len(cards) > 1:
            sentences = [plan_text(cards, advice.values.get("aim") == "turn")]
        else:
            sentences = [hint_text(advice.code, advice.values)]
        sentences.append(tempting_text(advice.reason))
        choices = [(say("Back to my game"), self._back)]
        self.start(joined(sentences), choices, say("The plan"))


def _cards(advice: "Advice") -> "list[str]":
    return [moved_card(move) for move in advice.plan if move != DRAW]

"""The fair hint: one move and one sentence, from what the player has seen."""

from ...cards import ACE, RANK
from ...notation import DRAW, to_foundation
from ...rules import UNLIMITED
from ...seen import UNSEEN, Seen
from .actions import Script
from .choosing import choosing
from .layout import Layout
from .sentences import explain, explain_looking, explain_safe
from .values import weights_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..steps import Steps
    from .actions import Action


class Hint:
    """
    card     the card that moves, or that a draw is to reach; None for any other draw
    routine  no choice lies behind it: it looks through the stock, or sends a safe card up
    """

    def __init__(self, move: str, text: str, card: "str | None", routine: bool) -> None:
        self.move = move
        self.text = text
        self.card = card
        self.routine = routine


class Advisor:
    """Gives hints under one set of rules, and keeps to its plan for as long as the player does."""

    def __init__(self, rules: "Rules") -> None:
        self.rules = rules
        self._weights = weights_for(rules)
        self._actions: list[Action] = []
        self._routine = False
        self._expected: list[str] = []

    def advising(self, seen: Seen) -> "Steps[Hint | None]":
        """The hint, or None when the game is won or nothing useful is left."""
        text = seen.text()
        if text not in self._expected:
            script = Script(seen, self.rules)
            routine = script.add_safe_card()
            if not routine:
                if self.rules.passes == UNLIMITED and UNSEEN in seen.position.stock:
                    return _looking(seen)
                layout = Layout.of(seen, self.rules)
                plan = yield from choosing(layout, self._weights, self.rules.take_back)
                if plan is None or seen.position.won:
                    return None
                script.add_plan(plan.groups())
            self._actions, self._routine = script.actions, routine
            self._expected = [Seen.of(action.before).text() for action in script.actions]
        index = self._expected.index(text)
        sentence, card = explain(self._actions, index, self.rules)
        return Hint(self._actions[index].move, sentence, card, self._routine)


def _looking(seen: Seen) -> Hint:
    """With unlimited passes the whole stock is seen first, but no ace is drawn past."""
    waste = seen.position.waste
    if waste and RANK[waste[-1]] == ACE:
        return Hint(to_foundation(waste[-1]), explain_safe(waste[-1]), waste[-1], True)
    return Hint(DRAW, explain_looking(seen.position), None, True)

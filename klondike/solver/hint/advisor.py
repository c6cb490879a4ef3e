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
    """Gives hints under one set of rules, and keeps to its plan for as long as the player does.

    `gave_up` says that the last search found no move, but ran out before it proved there is none.
    """

    def __init__(self, rules: "Rules") -> None:
        self.rules = rules
        self.gave_up = False
        self._weights = weights_for(rules)
        self._plan: dict[str, Hint] = {}

    def advising(self, seen: Seen) -> "Steps[Hint | None]":
        """The hint, or None when the game is won or no useful move was found."""
        if not self.has_planned(seen) and not seen.position.won:
            self._plan = yield from self._planning(seen)
        return self._plan.get(seen.text())

    def has_planned(self, seen: Seen) -> bool:
        return seen.text() in self._plan

    def _planning(self, seen: Seen) -> "Steps[dict[str, Hint]]":
        """The hint for each position along a new plan."""
        rules = self.rules
        script = Script(seen, rules)
        routine, lost = script.add_safe_card(), False
        if not routine:
            if rules.passes == UNLIMITED and UNSEEN in seen.position.stock:
                return {seen.text(): _looking(seen)}
            choice = yield from choosing(Layout.of(seen, rules), self._weights, rules.take_back)
            lost = choice.lost
            yield from script.adding_plan(choice.groups)
        self.gave_up = not (script.actions or lost)
        plan = {}
        for index, action in enumerate(script.actions):
            sentence, card = explain(script.actions, index, lost)
            plan[Seen.of(action.before).text()] = Hint(action.move, sentence, card, routine)
            yield
        return plan


def _looking(seen: Seen) -> Hint:
    """With unlimited passes the whole stock is seen first, but no ace is drawn past."""
    waste = seen.position.waste
    if waste and RANK[waste[-1]] == ACE:
        return Hint(to_foundation(waste[-1]), explain_safe(waste[-1]), waste[-1], True)
    return Hint(DRAW, explain_looking(seen.position), None, True)

"""The fair hint: a move and its purpose, from what the player has seen."""

from ...cards import ACE, DECK, RANK
from ...notation import DRAW, moved_card
from ...rules import UNLIMITED
from ...seen import UNSEEN, Seen
from .actions import Script
from .choosing import choosing
from .purposes import purpose
from .sketch import UNKNOWN, Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ..steps import Steps
    from .purposes import Purpose


class Hint:
    """Plain data throughout, which text/hints.py puts into words.

    plan    this move and those that are meant to follow, as far as the next unseen card
    code    the purpose, and `values` its details: see purposes.py
    card    the card that moves, or that the draws are to reach; None for any other draw
    stops   cards that cut a look through the stock short, if they show
    """

    def __init__(self, plan: "list[str]", purpose: "Purpose", stops: "list[str]") -> None:
        self.plan = plan
        self.move = plan[0]
        self.code, self.values = purpose
        cards = [moved_card(move) for move in plan if move != DRAW]
        self.card = cards[0] if cards else None
        self.stops = stops


class Advisor:
    """Gives hints under one set of rules, and keeps to its plan for as long as the player does.

    `gave_up` says that the last search found no move, but ran out before it proved there is none.
    """

    def __init__(self, rules: "Rules") -> None:
        self.rules = rules
        self.gave_up = False
        self._planned: dict[str, tuple[Script, int]] = {}

    def advising(self, seen: Seen) -> "Steps[Hint | None]":
        """The hint, or None when the game is won or no useful move was found."""
        if not self.has_planned(seen) and not seen.position.won:
            script = yield from scripting(seen, self.rules)
            self.gave_up = not (script.actions or script.lost)
            self._planned = {
                Seen.of(action.before).text(): (script, index)
                for index, action in enumerate(script.actions)
            }
        if not self.has_planned(seen):
            return None
        return hint_from(*self._planned[seen.text()], self.rules)

    def has_planned(self, seen: Seen) -> bool:
        return seen.text() in self._planned


def scripting(seen: Seen, rules: "Rules") -> "Steps[Script]":
    """A new plan, as actions. There are none if no useful move was found."""
    script = Script(seen, rules)
    if script.add_safe_card():
        return script
    if rules.passes == UNLIMITED and UNSEEN in seen.position.stock:
        if not script.add_turning_move():
            script.add_look()
        return script
    choice = yield from choosing(Sketch.of(seen, rules), rules)
    script.lost = choice.lost
    yield from script.adding_plan(choice.groups)
    return script


def hint_from(script: Script, index: int, rules: "Rules") -> Hint:
    actions = script.actions[index:]
    position = actions[0].before
    if script.looking:
        draws = [DRAW] * -(-len(position.stock) // rules.draw)
        stops = _worth_stopping_for(Sketch.of(Seen.of(position), rules))
        return Hint(draws, ("look", {}), stops)
    code, values = purpose(actions, rules)
    if script.lost:
        values["lost"] = True
    return Hint([action.move for action in actions], (code, values), [])


def _worth_stopping_for(sketch: Sketch) -> "list[str]":
    """The unseen aces, and in Draw 1 any unseen card that could go up safely."""
    needed = [height * 4 + suit for suit, height in enumerate(sketch.heights) if height < 13]
    return [
        DECK[card]
        for card in needed
        if sketch.where[card] == UNKNOWN
        and (RANK[DECK[card]] == ACE or (sketch.draw == 1 and sketch.is_safe(card)))
    ]

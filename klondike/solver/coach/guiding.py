"""Guidance to a win: by the hint where it wins, and by the solver until then."""

from ...protocol.hint import Advice
from ..exact.solving import solving
from ..hint.jobs import advice_from
from ..hint.playing import playing
from ..hint.purposes import purpose
from ..lines import Action
from .playouts import Playouts
from .rewinding import MOST_STATES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...game import Game
    from ...position import Position
    from ..hint.advisor import Hint
    from ..steps import Steps


class Pathfinder:
    """It keeps to one line while the player does, since fresh ones could lead round in circles."""

    def __init__(self, game: "Game") -> None:
        self._deal, self._rules = game.deal, game.rules
        self._real_deal = Playouts(game.position_at(0), game.rules)
        self._moves: list[str] = []
        self._hints: list[Hint] = []  # One for each move, if the line is the hint's.
        self._index_of: dict[str, int] = {}
        self._asked_hint_at = 0  # The number of face-down cards then.

    def is_for(self, game: "Game") -> bool:
        return game.deal == self._deal and game.rules == self._rules

    def advising(self, position: "Position", line: "Sequence[str]" = ()) -> "Steps[Advice]":
        """`line`, if given, is a win from the position that the player has been shown."""
        key = self._key(position)
        if line and key not in self._index_of:
            self._asked_hint_at = sum(position.hidden)
            yield from self._keeping(position, list(line), [])
        if key not in self._index_of:
            if not (yield from self._trying_hint(position)):
                solution = yield from solving(position, self._rules, MOST_STATES)
                if not solution.moves:
                    return Advice([], "", {})
                yield from self._keeping(position, solution.moves, [])
        elif not self._hints and sum(position.hidden) != self._asked_hint_at:
            self._asked_hint_at = sum(position.hidden)
            if (yield from self._real_deal.winning(position)):
                yield from self._trying_hint(position)
        index = self._index_of[key]
        if self._hints:
            return advice_from(self._hints[index], position, self._rules)
        return self._solvers_advice(position, index)

    def _trying_hint(self, position: "Position") -> "Steps[bool]":
        self._asked_hint_at = sum(position.hidden)
        hints, end = yield from playing(position, self._rules)
        if end.won and hints:
            yield from self._keeping(position, [hint.move for hint in hints], hints)
        return end.won and bool(hints)

    def _keeping(
        self, position: "Position", moves: "list[str]", hints: "list[Hint]"
    ) -> "Steps[None]":
        index_of = {}
        for index, move in enumerate(moves):
            index_of[self._key(position)] = index
            position = self._rules.after(position, move)
            yield
        self._moves, self._hints, self._index_of = moves, hints, index_of

    def _solvers_advice(self, position: "Position", index: int) -> Advice:
        plan: list[Action] = []
        for move in self._moves[index:]:
            plan.append(Action(plan[-1].after if plan else position, move, self._rules))
            if plan[-1].turns_a_card():
                break
        code, values = purpose(plan, self._rules)
        values["peeks"] = True
        return Advice([action.move for action in plan], code, values)

    def _key(self, position: "Position") -> str:
        """Without the score, and without passes that cost nothing."""
        passes = position.turnovers if self._rules.passes else min(position.turnovers, 1)
        piles = position.columns + (position.stock, position.waste)
        return "/".join(["".join(pile) for pile in piles]) + str(position.hidden) + str(passes)

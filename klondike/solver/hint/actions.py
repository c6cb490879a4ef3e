"""Turning a plan's steps into the moves that a player makes, draws included."""

from ...cards import DECK, RANK, SUIT
from ...notation import DRAW, target_column, to_foundation
from ...seen import Seen
from .layout import CARD_BITS, DRAW_UNSEEN, ONTO_COLUMN, Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps


class Action:
    """A move and the positions around it.

    safe     it sends up a card that cannot be missed
    brought  the stock cards that drawing can reach after it, and could not before
    """

    def __init__(self, before: "Position", move: str, rules: "Rules", safe: bool) -> None:
        self.before = before
        self.move = move
        self.after = rules.after(before, move)
        self.safe = safe
        self.brought: list[str] = []
        if move != DRAW and before.waste != self.after.waste:
            earlier = _within_reach(before, rules)
            self.brought = [
                card for card in _within_reach(self.after, rules) if card not in earlier
            ]

    def turns_a_card(self) -> bool:
        return self.after.hidden != self.before.hidden


class Script:
    """Actions played out on what has been seen. It ends where a card would be turned."""

    def __init__(self, seen: Seen, rules: "Rules") -> None:
        self.actions: list[Action] = []
        self._position = seen.position
        self._rules = rules

    def adding_plan(self, groups: "list[list[int]]") -> "Steps[None]":
        steps = [step for group in groups for step in group]
        going_up = [DECK[step] for step in steps if step < ONTO_COLUMN]
        for group in groups:
            for step in group:
                if step == DRAW_UNSEEN:
                    self._add(DRAW)
                    return
                if step & ONTO_COLUMN:
                    self._add_to_column(DECK[step & CARD_BITS], going_up)
                else:
                    self._add_to_foundation(DECK[step])
            while not self.actions[-1].turns_a_card() and self.add_safe_card():
                yield
            yield

    def add_safe_card(self) -> bool:
        """Send up the safe card that is nearest to hand. False if there is none."""
        safe = Layout.of(Seen.of(self._position), self._rules).safe_cards()
        if safe:
            nearest = min([(self._distance(DECK[card]), card) for card in safe])[1]
            self._add_to_foundation(DECK[nearest], True)
        return bool(safe)

    def _add_to_foundation(self, card: str, safe: bool = False) -> None:
        self._draw_to(card)
        run = self._rules.lifted(self._position, card)
        if len(run) > 1:
            self._add(self._column_moves(run[1])[0])
        self._add(to_foundation(card), safe)

    def _add_to_column(self, card: str, going_up: "list[str]") -> None:
        """Of two parents, cover the one that will be wanted on its foundation later."""
        self._draw_to(card)
        position = self._position
        choices = []
        for move in self._column_moves(card):
            pile = position.columns[target_column(move) or 0]
            wait = RANK[pile[-1]] - position.foundations[SUIT[pile[-1]]] if pile else 0
            choices.append((bool(pile) and pile[-1] in going_up, -wait, move))
        self._add(min(choices)[2])

    def _column_moves(self, card: str) -> "list[str]":
        moves = self._rules.moves_of(self._position, card)
        return [move for move in moves if move != to_foundation(card)]

    def _draw_to(self, card: str) -> None:
        if card in self._position.stock or card in self._position.waste:
            while self._position.waste[-1:] != (card,):
                self._add(DRAW)

    def _distance(self, card: str) -> int:
        """Twice the cards drawn to reach a safe card, or 1 if a run must be moved off it."""
        position = self._position
        ahead = position.waste[-1:] + position.stock + position.waste
        if card in ahead:
            return 2 * (ahead.index(card) + (0 if position.waste else 1))
        return 1 if len(self._rules.lifted(position, card)) > 1 else 0

    def _add(self, move: str, safe: bool = False) -> None:
        self.actions.append(Action(self._position, move, self._rules, safe))
        self._position = self.actions[-1].after


def _within_reach(position: "Position", rules: "Rules") -> "list[str]":
    layout = Layout.of(Seen.of(position), rules)
    return [DECK[layout.stock[index]] for index in layout.reachable()]

"""Turning a plan's steps into the moves that a player makes, draws included."""

from ...cards import ACE, DECK, KING, RANK, SUIT
from ...notation import DRAW, target_column, to_foundation
from ...seen import Seen
from ..lines import Action
from .sketch import CARD_BITS, DRAW_UNSEEN, ONTO_COLUMN, Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps


class Script:
    """Actions played out on what has been seen. It ends where a card would be turned.

    looking  it draws through the stock for the first time, before any choice is made
    lost     the game is proved lost, and the actions at most send more cards up
    """

    def __init__(self, seen: Seen, rules: "Rules") -> None:
        self.actions: list[Action] = []
        self.looking = False
        self.lost = False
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
            yield from self.adding_safe_cards()

    def adding_safe_cards(self) -> "Steps[None]":
        while not (self.actions and self.actions[-1].turns_a_card()) and self.add_safe_card():
            yield
        yield

    def add_safe_card(self) -> bool:
        """Send up the safe card that is nearest to hand. False if there is none."""
        safe = Sketch.of(Seen.of(self._position), self._rules).safe_cards()
        if safe:
            nearest = min([(self._distance(DECK[card]), card) for card in safe])[1]
            self._add_to_foundation(DECK[nearest], True)
        return bool(safe)

    def add_turning_move(self) -> bool:
        """Turn a card in the deepest column that allows it at once. False if none does.

        A king waits, since the stock may hold a better one for the empty column.
        """
        position = self._position
        for hidden, column in sorted([(-count, at) for at, count in enumerate(position.hidden)]):
            base = position.face_up(column)[0] if hidden else None
            if base and RANK[base] != KING and self._rules.moves_of(position, base):
                if self._column_moves(base):
                    self._add_to_column(base, [])
                else:
                    self._add_to_foundation(base)
                return True
        return False

    def add_look(self) -> None:
        """One draw of the first look through the stock. No ace is drawn past."""
        waste = self._position.waste
        if waste and RANK[waste[-1]] == ACE:
            self._add_to_foundation(waste[-1], True)
        else:
            self.looking = True
            self._add(DRAW)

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


def within_reach(position: "Position", rules: "Rules", past_unseen: bool = False) -> "list[str]":
    """The seen cards that drawing alone can bring to the top of the waste."""
    sketch = Sketch.of(Seen.of(position), rules)
    return [DECK[sketch.stock[index]] for index in sketch.reachable(past_unseen)]

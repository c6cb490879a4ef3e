"""Lines of moves: what each move does, and how to play it again after other moves."""

from ..cards import KING, RANK
from ..errors import IllegalMoveError
from ..notation import DRAW, moved_card, target_column, to_column, to_foundation
from ..seen import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..position import Position
    from ..rules import Rules


class Action:
    """A move and the positions around it. A `safe` one sends up a card that cannot be missed."""

    def __init__(self, before: "Position", move: str, rules: "Rules", safe: bool = False) -> None:
        self.before = before
        self.move = move
        self.after = rules.after(before, move)
        self.safe = safe

    @property
    def card(self) -> str:
        return moved_card(self.move)

    def goes_up(self) -> bool:
        return self.move == to_foundation(self.card)

    def is_from_stock(self) -> bool:
        return self.before.waste[-1:] == (self.card,)

    def parent(self) -> "str | None":
        """The card that the moved one lands on."""
        column = target_column(self.move)
        pile = () if column is None else self.before.columns[column]
        return pile[-1] if pile else None

    def left_behind(self) -> "tuple[str, ...] | None":
        """What stays in the column that the card leaves. None if it comes from elsewhere."""
        column = self.before.column_of(self.card)
        return None if column is None else self.after.columns[column]

    def empties_a_column(self) -> bool:
        return self.left_behind() == () and RANK[self.card] != KING

    def turns_a_card(self) -> bool:
        return self.after.hidden != self.before.hidden

    def depth(self) -> int:
        """How many face-down cards the move uncovers the first of."""
        return len(self.left_behind() or ()) if self.turns_a_card() else 0


def actions_of(position: "Position", rules: "Rules", line: "Sequence[str]") -> "list[Action]":
    actions: list[Action] = []
    for move in line:
        actions.append(Action(actions[-1].after if actions else position, move, rules))
    return actions


def after_line(position: "Position", rules: "Rules", line: "Sequence[str]") -> "Position":
    for move in line:
        position = rules.after(position, move)
    return position


def without_draws(line: "Sequence[str]") -> "list[str]":
    return [move for move in line if move != DRAW]


def gist(move: str) -> "tuple[str, bool]":
    """Which card moves, and whether it goes up."""
    return moved_card(move), move != DRAW and target_column(move) is None


def draws_to(card: str, position: "Position", rules: "Rules") -> "list[Action] | None":
    """The draws that bring a stock card to the top of the waste; None if drawing cannot."""
    draws: list[Action] = []
    if card in position.stock or card in position.waste:
        last_pass = position.turnovers + 1
        while position.waste[-1:] != (card,):
            if position.turnovers > last_pass or not rules.can_draw(position):
                return None
            draws.append(Action(position, DRAW, rules))
            position = draws[-1].after
    return draws


def repeated(move: str, position: "Position", rules: "Rules") -> "list[Action]":
    """Any draws that the card needs, then the move or one with its gist. [] if there is none."""
    card = moved_card(move)
    draws = draws_to(card, position, rules)
    if draws is None:
        return []
    position = draws[-1].after if draws else position
    moves = [move]
    if target_column(move) is not None:
        moves += [to_column(card, column) for column in range(7)]
    for each in moves:
        column = target_column(each)
        if column is None or position.columns[column][-1:] != (UNSEEN,):
            try:
                return draws + [Action(position, each, rules)]
            except IllegalMoveError:
                continue
    return []


def replayed(
    moves: "Sequence[str]", position: "Position", rules: "Rules"
) -> "tuple[list[Action], str | None]":
    """Repeat card moves in order. Returns the actions made, and the move that failed, if any."""
    actions: list[Action] = []
    for move in moves:
        more = repeated(move, actions[-1].after if actions else position, rules)
        if not more:
            return actions, move
        actions += more
    return actions, None

"""A first look at each of a game's real choices, to pick those that are worth testing."""

from ...notation import DRAW, moved_card, target_column
from ...protocol.stakes import WINS, stake_of
from ...rules import UNLIMITED
from ...seen import Seen, is_stock_seen
from ..hint.sketch import DRAW_UNSEEN, INDEX, ONTO_COLUMN, Sketch
from .playouts import Playouts, sketch_key
from .quick_hint import quick_hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps

_MOST_FORKS = 120  # Of a longer game, the last so many are looked at.
_LOST_THIS_DEAL = 1_500  # What that sign is worth, as a drop.


class Fork:
    """A position where the player's move changed more than timing.

    won   whether the quick hint wins the real deal from there, and `won_after` after the move
    drop  how much the move lowers the weights' worth, on the scale of a chance of winning

    Neither proves a mistake: the first is often luck, and the weights are often wrong.
    """

    def __init__(self, index: int) -> None:
        self.index = index
        self.won = self.won_after = False
        self.drop = 0

    @property
    def lost_this_deal(self) -> bool:
        return self.won and not self.won_after

    @property
    def suspicion(self) -> int:
        return self.drop + _LOST_THIS_DEAL * self.lost_this_deal


def listing_forks(game: "Game") -> "Steps[list[Fork]]":
    forks = []
    position = game.position_at(0)
    for index in range(game.cursor):
        move = game.move_at(index)
        after = game.rules.after(position, move)
        if is_fork(position, move, after, game.rules):
            forks.append(Fork(index))
        position = after
        yield
    return forks[-_MOST_FORKS:]


def surveying(game: "Game", fork: Fork, real_deal: Playouts) -> "Steps[None]":
    rules, move = game.rules, game.move_at(fork.index)
    position = game.position_at(fork.index)
    fork.won = yield from real_deal.winning(position)
    fork.won_after = yield from real_deal.winning(rules.after(position, move))
    sketch = Sketch.of(Seen.of(position), rules)
    is_limited, hint = rules.passes != UNLIMITED, quick_hint(rules)
    # The linear weights know only sketches with something to turn, and after the first look.
    if is_limited or (sketch.hidden and not is_looking(position, rules)):
        hope = yield from hint.hoping(sketch)
        if move != DRAW:
            onto = 0 if target_column(move) is None else ONTO_COLUMN
            sketch.play(INDEX[moved_card(move)] + onto)
        elif sketch.undrawn:
            sketch.play(DRAW_UNSEEN)
        else:
            sketch = Sketch.of(Seen.of(rules.after(position, move)), rules)
        fork.drop = hope - (yield from hint.hoping(sketch))
    if is_limited:
        fork.drop = fork.drop * WINS.margin_worth // stake_of(rules).margin_worth


def is_looking(position: "Position", rules: "Rules") -> bool:
    """Whether the hint would look through the rest of the stock before it made a plan."""
    return rules.passes == UNLIMITED and not is_stock_seen(position)


def is_fork(before: "Position", move: str, after: "Position", rules: "Rules") -> bool:
    if move == DRAW and rules.passes == UNLIMITED and (rules.draw == 1 or not before.turnovers):
        return False
    sketch = Sketch.of(Seen.of(before), rules)
    goes_up = move != DRAW and target_column(move) is None
    if goes_up and INDEX[moved_card(move)] in sketch.safe_cards():
        return False
    return sketch_key(sketch) != sketch_key(Sketch.of(Seen.of(after), rules))

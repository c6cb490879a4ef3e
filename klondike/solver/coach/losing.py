"""The move that made a winnable deal unwinnable, with every card known."""

from ...protocol.exact import WIN
from ...rules import UNLIMITED
from ...seen import Seen
from ..hint.sketch import Sketch
from .playouts import sketch_key
from .rewinding import MOST_STATES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ..steps import Steps
    from .rewinding import Hindsight

# For each budget of states in turn, how many searches may run out of it.
_BUDGETS = ((300, 4), (MOST_STATES, 2))


def finding_lost_at(game: "Game", hindsight: "Hindsight") -> "Steps[int | None]":
    """How many moves came before it. None unless both sides of it are proved."""
    if hindsight.verdict != WIN:
        return None
    changes = yield from _listing_changes(game)
    for most_states, patience in _BUDGETS:
        undecided: list[int] = []
        while len(undecided) < patience:
            doubtful = _in_doubt(changes, hindsight)
            untried = [index for index in doubtful if index not in undecided]
            if not untried:
                break
            index = untried[len(untried) // 2]
            yield from hindsight.solving(index, most_states)
            if index in _in_doubt(changes, hindsight):
                undecided.append(index)
    lost_by = hindsight.lost_by
    if lost_by is None or _in_doubt(changes, hindsight):
        return None
    return max([index for index in changes if index <= lost_by]) - 1


def _listing_changes(game: "Game") -> "Steps[list[int]]":
    """How many moves had been made, each time that one had changed more than timing."""
    changes, last, position = [], b"", game.position_at(0)
    for index in range(game.cursor + 1):
        if index:
            position = game.rules.after(position, game.move_at(index - 1))
        known = position.copy()
        known.turnovers += game.rules.passes == UNLIMITED  # As if the stock had been seen.
        key = sketch_key(Sketch.of(Seen.of(known), game.rules))
        if index and key != last:
            changes.append(index)
        last = key
        yield
    return changes


def _in_doubt(changes: "list[int]", hindsight: "Hindsight") -> "list[int]":
    """The changes that lead to a position which is proved neither won nor lost."""
    later = [index for index in changes if index > hindsight.won_by]
    if hindsight.lost_by is None:
        return later
    return [index for index in later if index <= hindsight.lost_by][:-1]

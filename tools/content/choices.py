"""The play-outs that a choice must pass before it is shipped as a puzzle."""

import math

from klondike import Position, Rules
from klondike.notation import moved_card
from klondike.protocol.stakes import CERTAIN
from klondike.seen import Seen
from klondike.solver.coach.playouts import comparing
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.hint.playing import following
from klondike.solver.hint.sketch import INDEX, ONTO_COLUMN, Sketch
from klondike.solver.hint.values import chance, log_odds, weights_for
from klondike.solver.lines import after_line, gist
from klondike.solver.steps import run

# Play-outs are spent only on choices that the hint's weights put this far apart.
_PROMISING = 0.2
# The quick hint picks a choice: after so many reshuffles, the solution must lead by so many wins.
_PICKING = ((6, 1), (12, 3), (32, 8), (64, 18), (112, 32))
_FIRST_PICKING_SEED = 1_000

# The real hint confirms it on other reshuffles, in rounds.
_FIRST_CONFIRMING_SEED = 2_000
LEAST_LEAD = 0.15
_ERRORS_TO_SPARE = 2
_ROUND = 16
_FEWEST_TO_CONFIRM = 48
_MOST_TO_CONFIRM = 128
_HOPELESS_LEAD = 0.26


def promise(position: Position, rules: Rules, line: list[str]) -> float:
    """The weights' chance after a line that turns a card."""
    last = after_line(position, rules, line[:-1])
    sketch = Sketch.of(Seen.of(last), rules)
    sketch.play(INDEX[moved_card(line[-1])] + (0 if gist(line[-1])[1] else ONTO_COLUMN))
    return chance(log_odds(sketch, weights_for(rules))) / CERTAIN


def is_picked(position: Position, rules: Rules, solution: list[str], rival: list[str]) -> bool:
    if promise(position, rules, solution) - promise(position, rules, rival) < _PROMISING:
        return False
    lead = done = 0
    for count, needed in _PICKING:
        seeds = range(_FIRST_PICKING_SEED + done, _FIRST_PICKING_SEED + count)
        wins = run(comparing(position, rules, [solution, rival], seeds))
        lead, done = lead + wins[0] - wins[1], count
        if lead < needed:
            return False
    return True


def confirmed_wins(
    position: Position, rules: Rules, solution: list[str], rival: list[str]
) -> list[int]:
    """The solution's wins, the rival's, and of how many; nothing unless the lead is sure."""
    better = worse = split = 0
    for count in range(1, _MOST_TO_CONFIRM + 1):
        seed = _FIRST_CONFIRMING_SEED + count
        wins = [hint_wins(position, rules, line, seed) for line in (solution, rival)]
        better, worse, split = better + wins[0], worse + wins[1], split + (wins[0] != wins[1])
        if count % _ROUND == 0:
            lead = (better - worse) / count
            error = math.sqrt((split / count - lead * lead) / count)
            if lead + error < _HOPELESS_LEAD:
                break
            if count >= _FEWEST_TO_CONFIRM and lead - _ERRORS_TO_SPARE * error >= LEAST_LEAD:
                return [better, worse, count]
    return []


def hint_wins(position: Position, rules: Rules, line: list[str], seed: int) -> bool:
    """Whether the real hint wins one reshuffle after a line."""
    return run(following(after_line(reshuffled(position, seed), rules, line), rules))[1].won

"""What the tutor may say during a game. It is given only the cards that were seen."""

from ...cards import DECK
from ...notation import DRAW
from ...protocol.coach import MISTAKE, WAY_ON, Finding
from ...protocol.stakes import WINS, stake_of
from ...rules import UNLIMITED
from ...seen import UNSEEN, Seen, is_stock_seen
from ..coach.better import finding_better
from ..coach.evidence import weighing
from ..coach.money import paying
from ..coach.reasons import reason_for
from ..coach.shuffles import reshuffled
from ..coach.survey import is_fork, is_looking
from ..coach.ways import finding_way_on
from ..hint.judges import judge_for
from ..hint.sketch import DRAW_UNSEEN, Sketch
from ..lines import after_line
from .estimates import Estimator, after_move
from .outlook import looking_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps

_SUSPECT = 120  # In hundredths of the margin. A smaller fall is not worth the play-outs.
_STOCKS = 8
_WAY_STATES = 1_500


def checking_move(seen: Seen, rules: "Rules", move: str) -> "Steps[Finding | None]":
    """The move as a mistake, if play-outs confirm that it is one."""
    position = _filled_in(seen)
    if not is_fork(position, move, rules.after(position, move), rules):
        return None
    # With unlimited passes money follows the chance of winning, and is as coarse.
    margin = (WINS if rules.passes == UNLIMITED else stake_of(rules)).margin_worth
    if 100 * (yield from _falling(position, rules, move)) < _SUSPECT * margin:
        return None
    plan = None
    if rules.passes == UNLIMITED and is_stock_seen(position):
        sketch = Sketch.of(seen, rules)
        plan = (yield from looking_out(sketch, judge_for(rules), rules.take_back)).best
    better = yield from finding_better(position, rules, move, plan)
    if not better:
        return None
    evidence = yield from weighing(position, rules, [better, [move]])
    if not evidence.is_clear:
        return None
    return _finding(MISTAKE, position, rules, better, move, evidence.wins())


def finding_way(seen: Seen, rules: "Rules") -> "Steps[Finding | None]":
    position = _filled_in(seen)
    way = yield from finding_way_on(position, rules, _WAY_STATES)
    if not (way and (yield from paying(position, rules, way, None))):
        return None
    return _finding(WAY_ON, position, rules, way)


def _falling(position: "Position", rules: "Rules", move: str) -> "Steps[int]":
    """How much a move lowers the chance.

    The table for an unseen stock is too coarse to compare two positions, so a few stocks are tried.
    """
    count, fall = _STOCKS if is_looking(position, rules) else 1, 0
    estimator = Estimator(rules)
    for seed in range(count):
        known = reshuffled(position, seed)
        known.turnovers += rules.passes == UNLIMITED  # As if it had been seen.
        before = Sketch.of(Seen.of(known), rules)
        if move != DRAW:
            after = after_move(before, move)
        elif before.undrawn:
            after = before.copy()
            after.play(DRAW_UNSEEN)
        else:
            after = Sketch.of(Seen.of(rules.after(known, move)), rules)
        fall += yield from estimator.estimating(before, False)
        fall -= yield from estimator.estimating(after, False)
    return fall // count


def _filled_in(seen: Seen) -> "Position":
    """With the unseen cards in any order, as everything here shuffles them."""
    position = seen.position.copy()
    shown = [card for pile in position.columns + (position.stock, position.waste) for card in pile]
    unseen = [card for card in DECK if card not in shown and not position.on_foundation(card)]
    piles = [
        tuple([unseen.pop() if card == UNSEEN else card for card in pile])
        for pile in position.columns + (position.stock,)
    ]
    position.columns, position.stock = tuple(piles[:-1]), piles[-1]
    return position


def _finding(
    kind: str,
    position: "Position",
    rules: "Rules",
    better: "list[str]",
    played: "str | None" = None,
    wins: "Sequence[int]" = (),
) -> Finding:
    turns = after_line(position, rules, better).hidden != position.hidden
    reason = reason_for(position, rules, better, [played] if played else [])
    return Finding(kind, 0, better, turns, played, reason, wins)

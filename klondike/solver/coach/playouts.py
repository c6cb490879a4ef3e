"""Playing a position out by the quick hint, and comparing lines over reshuffles."""

from ...protocol.stakes import CARDS, stake_of
from ...seen import Seen
from ..hint.sketch import DRAW_UNSEEN, ENDLESS, INDEX, Sketch
from ..lines import after_line
from .quick_hint import quick_hint
from .shuffles import reshuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...position import Position
    from ...rules import Rules
    from ..steps import Steps


class Playouts:
    """Play-outs of one arrangement of the cards. Those that meet are played on only once."""

    def __init__(self, position: "Position", rules: "Rules") -> None:
        self._rules = rules
        self._hint = quick_hint(rules)
        self._beneath = [0] * 52
        for column, pile in enumerate(position.columns):
            for row in range(position.hidden[column]):
                self._beneath[INDEX[pile[row + 1]]] = INDEX[pile[row]]
        self._outcomes: dict[bytes, int] = {}

    def winning(self, position: "Position") -> "Steps[bool]":
        """Whether the quick hint wins from a position that play can reach from the first."""
        return (yield from self.playing(position)) == CARDS

    def playing(self, position: "Position") -> "Steps[int]":
        """How many cards end up. A lost game's last cards are collected only for money."""
        sketch = Sketch.of(Seen.of(position), self._rules)
        stock = [INDEX[card] for card in position.stock]
        if sketch.undrawn and sketch.turnovers == ENDLESS:
            sketch = sketch.with_drawn(stock)
        keys = []
        while True:
            keys.append(sketch_key(sketch))
            cards = self._outcomes.get(keys[-1])
            if cards is not None:
                break
            if not sketch.hidden and sketch.stock_is_free():
                cards = CARDS
                break
            plan, cards = yield from self._hint.planning(sketch)
            if plan is None:
                break
            if plan.sketch.uncovered < 0:
                cards = CARDS
                break
            sketch = plan.sketch
            if sketch.uncovered == DRAW_UNSEEN:
                sketch = sketch.with_drawn(stock[-sketch.undrawn :][: sketch.draw])
            else:
                sketch = sketch.with_turned(self._beneath[sketch.uncovered])
        for key in keys:
            self._outcomes[key] = cards
        return cards


def sketch_key(sketch: Sketch) -> bytes:
    """Equal for two sketches of one deal if they differ in nothing but timing."""
    waste = 0 if sketch.stock_is_free() else sketch.waste
    return bytes(sketch.where + [waste, sketch.turnovers])


def playing_lines(
    start: "Position", rules: "Rules", lines: "list[list[str]]"
) -> "Steps[list[int]]":
    """How many cards end up after each line. It must need no unseen card, but may show one."""
    playouts, cards = Playouts(start, rules), []
    for line in lines:
        cards.append((yield from playouts.playing(after_line(start, rules, line))))
    return cards


def comparing(
    position: "Position", rules: "Rules", lines: "list[list[str]]", seeds: "Iterable[int]"
) -> "Steps[list[int]]":
    """For each line, the sum of its results in these reshuffles: wins, or for money cards up."""
    stake, totals = stake_of(rules), [0] * len(lines)
    for seed in seeds:
        cards = yield from playing_lines(reshuffled(position, seed), rules, lines)
        totals = [total + stake.result(up) for total, up in zip(totals, cards)]
    return totals

"""Checks that the C++ planner in selfplay/ finds the same plans and features as the hint's own.

A network that was trained on other plans or features would be of no use to the hint.
"""

import subprocess
from collections.abc import Callable
from pathlib import Path

from klondike import Deal, Rules
from klondike.cards import DECK
from klondike.seen import Seen
from klondike.solver.hint.features import features
from klondike.solver.hint.limited_features import limited_features
from klondike.solver.hint.plans import Plan, Search
from klondike.solver.hint.sketch import DRAW_UNSEEN, Sketch
from klondike.solver.steps import run

# As in selfplay/main.cpp.
_ENOUGH_STATES = 25
_MOST_STATES = 3000
_PATIENCE = 2
_STATES_TAKING_BACK = 300
_MOST_PLANS = 30

# As in selfplay/limited.cpp. The first two are by draw.
_LIMITED_ENOUGH_STATES = {1: 60, 3: 400}
_LIMITED_MOST_PLANS = {1: 30, 3: 60}
_LIMITED_MOST_STATES = 1500

# A deal, as indexes in DECK: the columns, each from its bottom card, and then the stock.
Cards = tuple[int, ...]
# The length and the features of every plan met in a game, and last [1] if it was won, or [0].
Trace = list[list[int]]


def cpp_traces(program: Path, draw: int, games: int) -> dict[Cards, Trace]:
    """The games that the compiled selfplay program plays on deals of its own shuffling."""
    printed = subprocess.check_output(
        [str(program), "trace", str(draw), str(games), "1"], text=True
    )
    traces = {}
    for game in printed.split("deal")[1:]:
        cards, *lines = [[int(word) for word in line.split()] for line in game.splitlines()]
        traces[tuple(cards)] = lines
    return traces


def python_trace(cards: Cards, draw: int) -> Trace:
    """The same game by the hint's planner. It follows the first and the last plan in turn."""
    rules = Rules(draw)
    start = rules.start(Deal.from_cards([DECK[card] for card in cards]))
    sketch = Sketch.of(Seen.of(start), rules).with_drawn(list(cards[28:]))
    trace = []
    while sketch.hidden and (plans := _plans_from(sketch)):
        trace += [[plan.length, *features(plan.sketch, foreseeing=True)] for plan in plans]
        ending = plans[0 if sketch.hidden % 2 else -1].sketch
        sketch = ending.with_turned(cards[cards.index(ending.uncovered) - 1])
    is_won = not sketch.hidden and bool(run(Search(sketch).for_win(_MOST_STATES)))
    return [*trace, [int(is_won)]]


def limited_trace(numbers: Cards, draw: int) -> Trace:
    """`numbers` are the passes, the seven cards that show, and the others as play comes to them.

    The trace ends with the cards that went up.
    """
    passes, *cards = numbers
    shown, unseen = cards[:7], cards[7:]
    dealt = list(unseen)
    for column, card in enumerate(shown):
        dealt.insert(column * (column + 3) // 2, card)
    rules = Rules(draw, passes=passes)
    sketch = Sketch.of(Seen.of(rules.start(Deal.from_cards([DECK[card] for card in dealt]))), rules)
    trace: Trace = []
    while True:
        search = Search(sketch, borrowing=True)
        if not unseen and run(search.for_win(_LIMITED_MOST_STATES)):
            return [*trace, [52]]
        plans = _limited_plans(search, sketch) if unseen else []
        if not plans:
            return [*trace, [sum(search.highest.sketch.heights)]]
        trace += [[plan.length, *limited_features(plan.sketch)] for plan in plans]
        ending = plans[0 if sketch.hidden % 2 else -1].sketch
        if ending.uncovered == DRAW_UNSEEN:
            sketch, unseen = ending.with_drawn(unseen[:draw]), unseen[draw:]
        else:
            sketch, unseen = ending.with_turned(unseen[0]), unseen[1:]


def deals_played_differently(
    traces: dict[Cards, Trace], draw: int, tracing: Callable[[Cards, int], Trace] = python_trace
) -> list[Cards]:
    return [cards for cards, trace in traces.items() if trace != tracing(cards, draw)]


def _limited_plans(search: Search, sketch: Sketch) -> list[Plan]:
    plans = run(search.for_endings(_LIMITED_ENOUGH_STATES[sketch.draw], _LIMITED_MOST_STATES))
    return plans[: _LIMITED_MOST_PLANS[sketch.draw]] or _taking_back(sketch)


def _taking_back(sketch: Sketch) -> list[Plan]:
    return run(Search(sketch, taking_back=True).for_endings(0, _STATES_TAKING_BACK))[:1]


def _plans_from(sketch: Sketch) -> list[Plan]:
    plans = run(Search(sketch).for_endings(_ENOUGH_STATES, _MOST_STATES, _PATIENCE))[:_MOST_PLANS]
    return plans or _taking_back(sketch)

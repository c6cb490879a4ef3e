"""Learn one table of the fair hint's weights by self-play: python -m tools.train.linear --help.

It also runs on PyPy 3.9, which is several times faster, so it imports nothing else from cli/.
"""

import argparse
import math
import random
import re
import textwrap
from array import array
from collections.abc import Sequence
from pathlib import Path

from klondike.cards import DECK
from klondike.deals import Deal
from klondike.rules import Rules
from klondike.seen import Seen
from klondike.solver.hint.features import FEATURE_COUNT, features
from klondike.solver.hint.plans import Plan, Search
from klondike.solver.hint.sketch import DRAW_UNSEEN, INDEX, Sketch
from klondike.solver.hint.values import OFFSET, SCALE, table_name
from klondike.solver.steps import run

WEIGHTS_FILE = Path(__file__).resolve().parents[2] / "klondike/data/linear_weights.py"

# The rules that each table learns under, in turn.
TABLES = {
    table_name(group[0]): group
    for draw in (1, 3)
    for group in ([Rules(draw)], [Rules(draw, passes=1), Rules(draw, passes=3)])
}

_ENOUGH_STATES = 25
_MOST_STATES = 700
_STATES_TAKING_BACK = 100
_LEARNING_RATE = 0.03
_OUTCOME_SHARE = 0.3  # The lambda of TD(lambda).
_REPLAYS = 3
_STEP_COST = 0.002
_REPORTS = 20

Episode = tuple[list[Sequence[int]], float]


class Learner:
    """Logistic regression on the features, by temporal differences with Adagrad steps."""

    def __init__(self) -> None:
        self.weights = [0.0] * FEATURE_COUNT
        self._squares = [1.0] * FEATURE_COUNT

    def log_odds(self, found: Sequence[int]) -> float:
        total = 0.0
        for index in found:
            total += self.weights[index]
        return total

    def learn(self, episode: Episode, rate: float) -> None:
        visited, target = episode
        for found in reversed(visited):
            predicted = 1 / (1 + math.exp(-self.log_odds(found)))
            error = target - predicted
            for index in found:
                self._squares[index] += error * error
                self.weights[index] += rate * error / math.sqrt(self._squares[index])
            target = _OUTCOME_SHARE * target + (1 - _OUTCOME_SHARE) * predicted

    def table(self) -> bytes:
        return bytes(max(0, min(255, round(weight * SCALE) + OFFSET)) for weight in self.weights)


def train(name: str, games: int, seed: int) -> bytes:
    """Deals are shuffled from the seed, so no numbered deal is ever trained on."""
    generator = random.Random(seed)
    learner = Learner()
    episodes: list[Episode] = []
    stride = max(1, games // _REPORTS)
    for game in range(1, games + 1):
        deal = Deal.from_cards(generator.sample(DECK, len(DECK)))
        episodes.append(_play(deal, TABLES[name][game % len(TABLES[name])], learner))
        rate = _LEARNING_RATE * (1 - 0.9 * game / games)
        learner.learn(episodes[-1], rate)
        for _ in range(_REPLAYS):
            learner.learn(episodes[generator.randrange(game // 4, game)], rate)
        if game % stride == 0:
            reward = sum(episode[1] for episode in episodes[-stride:]) / stride
            print(f"{name}: {game:,} games, mean reward {reward:.3f}", flush=True)
    return learner.table()


def _play(deal: Deal, rules: Rules, learner: Learner) -> Episode:
    """One game in the planner's own model: the features of each plan chosen, and the reward."""
    stock = [INDEX[card] for card in deal.stock]
    dealt = [INDEX[card] for card in deal.cards()]
    sketch = Sketch.of(Seen.of(rules.start(deal)), rules)
    if not rules.passes:
        sketch = sketch.with_drawn(stock)
    visited: list[Sequence[int]] = []
    while True:
        search = Search(sketch)
        if not sketch.hidden and not sketch.undrawn:
            plans = run(search.for_win(_MOST_STATES))
            home = 52 if plans else sum(search.highest.sketch.heights)
            break
        plans = run(search.for_endings(_ENOUGH_STATES, _MOST_STATES))
        plans = plans or run(Search(sketch, True).for_endings(0, _STATES_TAKING_BACK))[:1]
        if not plans:
            home = sum(search.highest.sketch.heights)
            break
        sketch, found = _best(plans, learner)
        visited.append(array("H", found))
        if sketch.uncovered == DRAW_UNSEEN:
            sketch = sketch.with_drawn(stock[-sketch.undrawn :][: rules.draw])
        else:
            sketch = sketch.with_turned(dealt[dealt.index(sketch.uncovered) - 1])
    # Few games with limited passes are won, and Vegas pays by the card.
    return visited, home / 52 if rules.passes else float(home == 52)


def _best(plans: list[Plan], learner: Learner) -> tuple[Sketch, list[int]]:
    choices = [(plan, features(plan.sketch)) for plan in plans]
    plan, found = max(choices, key=lambda it: learner.log_odds(it[1]) - _STEP_COST * it[0].length)
    return plan.sketch, found


def with_table(source: str, name: str, table: bytes, command: str) -> str:
    """The text of weights.py with one table replaced."""
    lines = textwrap.wrap(table.hex(), 88)
    body = "".join(f'        "{line}"\n' for line in lines)
    entry = f'    "{name}": (\n        # {command}\n{body}    ),\n'
    return re.sub(rf'    "{name}": \(\n.*?    \),\n', entry, source, flags=re.DOTALL)


def main(argv: "list[str] | None" = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train.linear", description="Learn one table of the hint's weights."
    )
    parser.add_argument("table", choices=sorted(TABLES))
    parser.add_argument("--games", type=int, required=True, help="games of self-play")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.add_argument("--file", type=Path, default=WEIGHTS_FILE, help="the weights.py to update")
    args = parser.parse_args(argv)
    if args.games < 1:
        parser.error("--games must be at least 1")
    if not args.file.is_file() or f'"{args.table}": (' not in args.file.read_text("utf-8"):
        parser.error(f"{args.file} is not a copy of weights.py")
    table = train(args.table, args.games, args.seed)
    command = f"{parser.prog} {args.table} --games {args.games} --seed {args.seed}"
    source = with_table(args.file.read_text("utf-8"), args.table, table, command)
    args.file.write_text(source, "utf-8")


if __name__ == "__main__":
    main()

"""Learn one table of the quick hint's weights by self-play: python -m tools.train.linear --help.

It also runs on PyPy 3.9, which is several times faster, so it imports nothing else from cli/.
"""

import argparse
import math
import random
from array import array
from collections.abc import Sequence
from pathlib import Path

from klondike.cards import DECK
from klondike.deals import Deal
from klondike.rules import Rules
from klondike.seen import Seen
from klondike.solver.hint.features import FEATURE_COUNT, features
from klondike.solver.hint.plans import Plan, Search
from klondike.solver.hint.sketch import INDEX, Sketch
from klondike.solver.hint.values import OFFSET, SCALE
from klondike.solver.steps import run
from tools.train.weights_file import DATA, has_table, replace_table

WEIGHTS_FILE = DATA / "linear_weights.py"

TABLES = {f"draw{draw}": Rules(draw) for draw in (1, 3)}

_ENOUGH_STATES = 25
_MOST_STATES = 700
_STATES_TAKING_BACK = 100
_LEARNING_RATE = 0.03
_OUTCOME_SHARE = 0.3  # The lambda of TD(lambda).
_REPLAYS = 3
_STEP_COST = 0.002
_REPORTS = 20

# One game: the features of each plan chosen, and the reward.
Episode = tuple[list[Sequence[int]], float]


class LinearModel:
    """Logistic regression on the features, by temporal differences with Adagrad steps."""

    def __init__(self) -> None:
        self.weights = [0.0] * FEATURE_COUNT
        self._squares = [1.0] * FEATURE_COUNT

    def log_odds(self, present: Sequence[int]) -> float:
        total = 0.0
        for index in present:
            total += self.weights[index]
        return total

    def learn(self, episode: Episode, rate: float) -> None:
        """Move each prediction towards the next, and the last towards the reward."""
        visited, target = episode
        for present in reversed(visited):
            predicted = 1 / (1 + math.exp(-self.log_odds(present)))
            error = target - predicted
            for index in present:
                self._squares[index] += error * error
                self.weights[index] += rate * error / math.sqrt(self._squares[index])
            target = _OUTCOME_SHARE * target + (1 - _OUTCOME_SHARE) * predicted

    def table(self) -> bytes:
        """The weights as the hint reads them, a byte each."""
        return bytes(max(0, min(255, round(weight * SCALE) + OFFSET)) for weight in self.weights)


def train(name: str, games: int, seed: int) -> bytes:
    """Learn the named table. Deals are shuffled from the seed, so none is a numbered deal."""
    generator = random.Random(seed)
    model = LinearModel()
    episodes: list[Episode] = []
    stride = max(1, games // _REPORTS)
    for game in range(1, games + 1):
        deal = Deal.from_cards(generator.sample(DECK, len(DECK)))
        episodes.append(_play(deal, TABLES[name], model))
        rate = _LEARNING_RATE * (1 - 0.9 * game / games)
        model.learn(episodes[-1], rate)
        for _ in range(_REPLAYS):
            model.learn(episodes[generator.randrange(game // 4, game)], rate)
        if game % stride == 0:
            reward = sum(episode[1] for episode in episodes[-stride:]) / stride
            print(f"{name}: {game:,} games, mean reward {reward:.3f}", flush=True)
    return model.table()


def _play(deal: Deal, rules: Rules, model: LinearModel) -> Episode:
    """Play one game on sketches, always choosing the plan that the weights so far like best."""
    stock = [INDEX[card] for card in deal.stock]
    dealt = [INDEX[card] for card in deal.cards()]
    sketch = Sketch.of(Seen.of(rules.start(deal)), rules).with_drawn(stock)
    visited: list[Sequence[int]] = []
    while True:
        search = Search(sketch)
        if not sketch.hidden:
            return visited, float(bool(run(search.for_win(_MOST_STATES))))
        plans = run(search.for_endings(_ENOUGH_STATES, _MOST_STATES))
        plans = plans or run(Search(sketch, True).for_endings(0, _STATES_TAKING_BACK))[:1]
        if not plans:
            return visited, 0.0
        sketch, present = _best_plan(plans, model)
        visited.append(array("H", present))
        sketch = sketch.with_turned(dealt[dealt.index(sketch.uncovered) - 1])


def _best_plan(plans: list[Plan], model: LinearModel) -> tuple[Sketch, list[int]]:
    """Where the best plan ends, and the features there."""
    choices = [(plan, features(plan.sketch)) for plan in plans]
    plan, present = max(choices, key=lambda it: model.log_odds(it[1]) - _STEP_COST * it[0].length)
    return plan.sketch, present


def main(argv: "list[str] | None" = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train.linear", description="Learn one table of the hint's weights."
    )
    parser.add_argument("table", choices=sorted(TABLES))
    parser.add_argument("--games", type=int, required=True, help="games of self-play")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.add_argument("--file", type=Path, default=WEIGHTS_FILE, help="the file to update")
    args = parser.parse_args(argv)
    if args.games < 1:
        parser.error("--games must be at least 1")
    if not has_table(args.file, args.table):
        parser.error(f"{args.file} is not a copy of {WEIGHTS_FILE.name}")
    table = train(args.table, args.games, args.seed)
    command = f"{parser.prog} {args.table} --games {args.games} --seed {args.seed}"
    replace_table(args.file, args.table, table, command)


if __name__ == "__main__":
    main()

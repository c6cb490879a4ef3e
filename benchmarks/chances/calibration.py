"""A shown chance against the results from there, in each tenth of the range.

The hint itself plays some of the positions once. For wins with unlimited passes its network, in
C++, also plays all several times.
"""

from __future__ import annotations

import random
import tempfile
from pathlib import Path
from statistics import mean

from klondike import Game
from klondike.protocol.stakes import CERTAIN, stake_of
from klondike.seen import Seen, is_stock_seen
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.hint.playing import following
from klondike.solver.hint.sketch import Sketch
from klondike.solver.steps import run
from tools.train.network import compile_selfplay
from tools.train.playouts import SOURCE, TO_THE_END, Sample, shares_won

from .games import add_keep, in_units, new_parser, rated_games, result_of, rules_from, with_interval

_TRIES = 8


def main() -> None:
    parser = new_parser(__doc__, 300)
    add_keep(parser)
    parser.add_argument("--positions", type=int, default=300, help="a tenth, for the hint (300)")
    args = parser.parse_args()
    rules, dice = rules_from(args), random.Random(1)
    stake, has_copy = stake_of(rules), not (args.passes or args.vegas)
    tenths: list[list[tuple[Game, int, float]]] = [[] for _ in range(10)]
    for row, game in rated_games(args):
        met = [each for each in row["chances"] if 0 < each[1] < CERTAIN]
        dice.shuffle(met)
        # One position of a game in each tenth, so that they are independent.
        for tenth, (index, chance) in {each[1] * 10 // CERTAIN: each for each in met}.items():
            tenths[tenth].append((game, index, chance / CERTAIN))

    print("shown  positions  hint's result less shown  network's less shown")
    errors: dict[bool, list[float]] = {False: [], True: []}
    with tempfile.TemporaryDirectory() as scratch:
        program = compile_selfplay(Path(scratch), SOURCE) if has_copy else None
        for pool in tenths:
            dice.shuffle(pool)
            positions = [game.position_at(index) for game, index, _ in pool]
            chances = [chance for _, _, chance in pool]
            by_hint = []
            for position, chance in zip(positions[: args.positions], chances):
                end = run(following(reshuffled(position, dice.randrange(10**6)), rules))[1]
                by_hint.append(result_of(end, rules) - chance)
                errors[is_stock_seen(position)].append(by_hint[-1])
            samples = [Sample(Sketch.of(Seen.of(p), rules), rules.take_back) for p in positions]
            shares = (
                shares_won(program, rules.draw, samples, _TRIES, TO_THE_END, 1) if program else []
            )
            by_network = [share - chance for share, chance in zip(shares, chances)]
            print(
                f"{in_units(mean(chances or [0]), stake):5.1f}  {len(pool):9}  "
                f"{with_interval(by_hint, stake):>24}  {with_interval(by_network, stake):>20}",
                flush=True,
            )
    print(f"The hint, with some of the stock unseen: {with_interval(errors[False], stake)}")
    print(f"The hint, with the stock seen: {with_interval(errors[True], stake)}")


if __name__ == "__main__":
    main()

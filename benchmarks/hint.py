"""How often the fair hint wins, and what it gets back under Vegas.

python -m benchmarks.hint --first 1000001 --deals 2000 --draw 3
"""

import argparse
import statistics
import time

from klondike import Deal, Rules
from klondike.cli.rates import mean_return, win_rate
from klondike.solver.hint.grading import playing_greedily
from klondike.solver.hint.playing import following
from klondike.solver.steps import run


def measure_wins(deals: list[Deal], rules: Rules) -> None:
    started = time.process_time()
    ends = [run(following(rules.start(deal), rules))[1] for deal in deals]
    seconds = time.process_time() - started
    greedy = [run(playing_greedily(rules.start(deal), rules)) for deal in deals]
    for player, positions in (("Hint", ends), ("Greedy", greedy)):
        cards_up = [sum(position.foundations) for position in positions]
        cards = statistics.mean(cards_up)
        wins = sum(position.won for position in positions)
        print(f"{player}: {win_rate(wins, len(deals))}; {cards:.1f} cards up on average")
        if rules.scoring == "vegas":
            print(f"{player}: {mean_return(cards_up)}")
    print(f"The hint took {seconds / len(deals):.3f} s of CPU a game")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--draw", type=int, choices=(1, 3), default=1)
    parser.add_argument("--passes", type=int, choices=(0, 1, 3), help="0: unlimited")
    parser.add_argument("--scoring", choices=("standard", "vegas"), default="standard")
    parser.add_argument("--no-take-back", action="store_true")
    args = parser.parse_args()
    deals = [Deal.numbered(args.first + offset) for offset in range(args.deals)]
    rules = Rules(args.draw, not args.no_take_back, args.passes, args.scoring)
    measure_wins(deals, rules)


if __name__ == "__main__":
    main()

"""How often the review helps the book player, and whether what it says holds.

python -m benchmarks.review --first 40000001 --deals 300 --draw 3
"""

import argparse
import statistics
from collections import Counter

from klondike import Game, Rules
from klondike.position import Position
from klondike.protocol.coach import MISTAKE, WAY_ON, Finding
from klondike.protocol.stakes import CERTAIN, rules_of, stake_of
from klondike.solver.coach.review import Reviewer
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.exact.solving import solving
from klondike.solver.hint.playing import following
from klondike.solver.lines import after_line
from klondike.solver.steps import run
from tools.content.players import played

from .chances.games import in_units, result_of, with_interval

FIRST_DEAL = 40_000_001  # Nothing was tuned on the deals from here on.
_FRESH_SEED = 1_000  # The review's own seeds are all lower.
_VERDICT_STATES = 10_000


def lost_games(first: int, deals: int, rules: Rules) -> list[Game]:
    games = [played("book", number, rules) for number in range(first, first + deals)]
    return [game for game in games if not game.won]


def measure_findings(games: list[Game], shuffles: int) -> None:
    winnable = helped = rewinds = by_hint = rewinds_won = 0
    costs = []
    found: Counter[str] = Counter()
    for game in games:
        reviewer = Reviewer(game)
        review, rewind = run(reviewer.reviewing()), reviewer.hindsight.rewind
        kinds = {finding.kind for finding in review.findings}
        mistakes = [each for each in review.findings if each.kind == MISTAKE]
        costs += [
            cost(game.position_at(each.index), game.rules, each, shuffles) for each in mistakes
        ]
        found.update(kinds)
        if rewind:
            rewinds += 1
            by_hint += rewind.by == "hint"
            start = game.position_at(rewind.index)
            rewinds_won += after_line(start, game.rules, rewind.moves).won
        if rewind or _is_winnable(game):
            winnable += 1
            helped += bool(kinds & {MISTAKE, WAY_ON})
    print(f"Lost games: {len(games)}, of which {winnable} on winnable deals")
    print(f"With a mistake or a way on: {_share(helped, winnable)}")
    print(f"With a rewind: {_share(rewinds, winnable)}, {by_hint} of them by the hint")
    print(f"Rewind lines that win: {_share(rewinds_won, rewinds)}")
    print("Games with each kind of finding:", dict(found))
    if costs and shuffles:
        report_costs("Mistakes", costs, games[0].rules)


def report_costs(name: str, costs: list[float], rules: Rules) -> None:
    stake = stake_of(rules)
    margin, unit = stake.margin_worth / CERTAIN, "dollars" if stake.is_money else "points"
    costly = _share(sum(each >= margin for each in costs), len(costs))
    print(f"{name} that cost {in_units(margin, stake):.0f} {unit} or more: {costly}")
    median, least = [in_units(each, stake) for each in (statistics.median(costs), min(costs))]
    print(f"Their cost: mean {with_interval(costs, stake)}, median {median:.0f}, least {least:.0f}")


def cost(position: Position, rules: Rules, mistake: Finding, shuffles: int) -> float:
    """As a share of a win, by the full hint, on reshuffles that the review has not seen."""
    lead = 0.0
    for seed in range(_FRESH_SEED, _FRESH_SEED + shuffles):
        start = reshuffled(position, seed)
        for line, sign in ((mistake.better, 1), ([mistake.played or ""], -1)):
            lead += sign * result_of(
                run(following(after_line(start, rules, line), rules))[1], rules
            )
    return lead / max(shuffles, 1)


def _is_winnable(game: Game) -> bool:
    return run(solving(game.position_at(0), game.rules, _VERDICT_STATES)).verdict == "win"


def _share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--draw", type=int, choices=(1, 3), default=1)
    parser.add_argument("--passes", type=int, choices=(0, 1, 3), default=0, help="0: unlimited")
    parser.add_argument("--vegas", action="store_true", help="play for money")
    parser.add_argument("--shuffles", type=int, default=96, help="to check each mistake on")
    args = parser.parse_args()
    games = lost_games(args.first, args.deals, rules_of((args.draw, args.passes, args.vegas)))
    measure_findings(games, args.shuffles)


if __name__ == "__main__":
    main()

"""Measure what Progress's marks need beyond the lessons' and the hint's own figures.

It writes klondike/data/league_marks.py, and is several times faster on PyPy.
"""

from __future__ import annotations

import argparse
from pathlib import Path
from statistics import mean, pstdev

from klondike import Deal, Rules
from klondike.protocol.stakes import CARDS, DOLLARS, WINS
from klondike.rules import UNLIMITED
from klondike.solver.coach.habits import habits_for
from klondike.solver.hint.playing import following
from klondike.solver.steps import run
from tools.train.weights_file import DATA

from .book.player import book_playing
from .weigh_habits import FIRST_DEAL, LIMITS

_LEAST_SPREAD = 500  # A sample with no win in it would claim that there are none.


def cards_up(player: str, rules: Rules, deals: int) -> list[int]:
    habits, counts = habits_for(rules.draw, rules.passes) if player == "habits" else (), []
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        start = rules.start(Deal.numbered(number))
        game = following(start, rules) if player == "hint" else book_playing(start, rules, habits)
        counts.append(sum(run(game)[1].foundations))
    return counts


def measured(deals: int, hint_deals: int) -> list[str]:
    wins, losses, spreads = [], [], []
    for draw, passes in ((1, UNLIMITED), (3, UNLIMITED), *LIMITS):
        rules = Rules(draw, passes=passes)
        games = [cards_up(player, rules, deals) for player in ("book", "habits")]
        for stake in (WINS, DOLLARS) if passes else (DOLLARS,):
            spread = pstdev([stake.worth(stake.result(cards)) for cards in games[1]])
            spreads.append(
                f"    {draw, passes, stake.is_money}: {max(round(spread), _LEAST_SPREAD)},"
            )
        if passes:
            shares = tuple(WINS.worth(each.count(CARDS), deals) for each in games)
            wins.append(f"    {draw, passes}: {shares},")
        else:
            games.append(cards_up("hint", rules, hint_deals))
            lost = [[DOLLARS.worth(cards) for cards in each if cards < CARDS] for each in games]
            losses.append(f"    {draw}: {tuple(round(mean(each or [0])) for each in lost)},")
    return [
        "# By draw and passes: the share of games that the book player and the habits win.",
        *("LIMITED_WINS = {", *wins, "}"),
        "# By draw, with unlimited passes: what a loss brings back to those two, and to the hint.",
        *("LOSSES = {", *losses, "}"),
        "# By league: how far the habits' results lie from their mean.",
        *("RESULT_SPREADS = {", *spreads, "}"),
    ]


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.content.measure_marks", description=__doc__
    )
    parser.add_argument("--deals", type=int, default=2000, help="for the book player (2000)")
    parser.add_argument("--hint-deals", type=int, default=100, help="for the hint (100)")
    parser.add_argument("--file", type=Path, default=DATA / "league_marks.py")
    args = parser.parse_args(argv)
    if min(args.deals, args.hint_deals) < 1:
        parser.error("each player needs at least one deal")
    command = f"{parser.prog} --deals {args.deals} --hint-deals {args.hint_deals}"
    lines = [f'"""Written by `{command}`."""', "", *measured(args.deals, args.hint_deals), ""]
    args.file.write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main()

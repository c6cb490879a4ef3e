"""Measure the players that Progress compares with, and write klondike/data/league_marks.py.

It is for limited passes and for money, and is several times faster on PyPy.
"""

from __future__ import annotations

import argparse
from pathlib import Path
from statistics import mean, pstdev

from klondike import Deal, Rules
from klondike.protocol.stakes import LEAGUES, rules_of, stake_of
from klondike.solver.coach.habits import habits_for
from klondike.solver.hint.playing import following
from klondike.solver.steps import run
from tools.train.weights_file import DATA

from .book.player import book_playing

FIRST_DEAL = 51_000_001  # Nothing was trained on the deals from here on.
_LEAST_SPREAD = 500  # A sample with no win in it would claim that there are none.


def results(player: str, rules: Rules, deals: int) -> list[int]:
    """Each as a worth."""
    stake, worths = stake_of(rules), []
    habits = habits_for(rules.draw, rules.passes) if player == "habits" else ()
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        start = rules.start(Deal.numbered(number))
        game = following(start, rules) if player == "hint" else book_playing(start, rules, habits)
        worths.append(stake.worth(stake.result(sum(run(game)[1].foundations))))
    return worths


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.content.measure_marks", description=__doc__
    )
    parser.add_argument("--deals", type=int, default=2000, help="for the book player (2000)")
    parser.add_argument("--hint-deals", type=int, default=2000, help="for the hint (2000)")
    parser.add_argument("--file", type=Path, default=DATA / "league_marks.py")
    args = parser.parse_args(argv)
    if min(args.deals, args.hint_deals) < 1:
        parser.error("each player needs at least one deal")
    command = f"{parser.prog} --deals {args.deals} --hint-deals {args.hint_deals}"
    lines = [f'"""Written by `{command}`."""', ""]
    lines += ["# The worth of the book player, the habits and the hint, and the spread of a game."]
    lines += ["LEAGUE_MARKS = {"]
    for league in LEAGUES:
        if any(league[1:]):
            rules = rules_of(league)
            book, habits = [results(player, rules, args.deals) for player in ("book", "habits")]
            hint = results("hint", rules, args.hint_deals)
            marks = [mean(book), mean(habits), mean(hint), max(pstdev(habits), _LEAST_SPREAD)]
            lines.append(f"    {league}: {tuple(round(mark) for mark in marks)},")
    args.file.write_text("\n".join([*lines, "}", ""]), "utf-8")


if __name__ == "__main__":
    main()

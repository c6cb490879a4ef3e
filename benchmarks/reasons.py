"""Check every reason that the review gives for four kinds of player's lost games.

python -m benchmarks.reasons --draw 3 --games 1000 --keep findings-3.jsonl
"""

import argparse
import itertools
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from klondike import Game, Rules
from klondike.protocol.coach import MISTAKE, WAY_ON
from klondike.solver.coach.findings import Finder, finding_at
from klondike.solver.steps import run
from klondike.text.answers import reason_text
from tests.checker import untruths
from tools.content.players import PLAYERS, lost_games

FIRST_DEAL = 40_000_001  # Nothing was tuned on the deals from here on.
_LEAST_SHARE = 0.8  # Of mistakes that must have a reason.


def reviewed(first: int, rules: Rules, keep: "Path | None") -> Iterator[list[Any]]:
    """The player, deal, moves and bare findings of each game: those kept first, then new ones."""
    players = tuple(PLAYERS)
    for line in keep.read_text("utf-8").splitlines() if keep and keep.exists() else ():
        row = json.loads(line)
        first, players = row[1] + 1, players[1:] + players[:1]
        yield row
    for player, game in lost_games(first, rules, players):
        found = [[f.kind, f.index, f.better, f.wins] for f in run(Finder(game).finding())]
        row = [player, game.deal.number, game.transcript(), found]
        if keep:
            with keep.open("a", encoding="utf-8") as file:
                print(json.dumps(row), file=file)
        yield row


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal's number")
    parser.add_argument("--games", type=int, default=1000, help="lost games (default: 1000)")
    parser.add_argument("--draw", type=int, choices=(1, 3), default=1)
    parser.add_argument("--keep", type=Path, help="save one draw's findings here, and reuse them")
    args = parser.parse_args()
    rules = Rules(args.draw)
    counts: Counter[tuple[str, str, str]] = Counter()
    rows = itertools.islice(reviewed(args.first, rules, args.keep), args.games)
    for player, deal, moves, found in rows:
        game = Game.from_transcript(deal, rules, moves)
        for bare in found:
            finding = finding_at(game, *bare)
            lines = finding.better, finding.goal().rival
            text = reason_text(finding.reason)
            false = untruths(game.position_at(finding.index), rules, *lines, text, finding.habit)
            if false:
                print(f"False on deal {deal}, {player}, after move {finding.index}:", *false)
            for who in (player, "all"):
                counts[who, finding.kind, "found"] += 1
                counts[who, finding.kind, "false"] += bool(false)
                counts[who, finding.kind, "true"] += bool(text) and not false
                counts[who, finding.kind, "lesson"] += bool(finding.habit) and not false
    columns = ("found", "true", "lesson", "false")
    print(f"{args.games} lost games of Draw {args.draw}".ljust(28), *(f"{c:>7}" for c in columns))
    for kind, who in itertools.product((MISTAKE, WAY_ON), (*PLAYERS, "all")):
        print(f"{kind:10}{who:18}", *(f"{counts[who, kind, column]:7}" for column in columns))
    is_enough = counts["all", MISTAKE, "true"] >= _LEAST_SHARE * counts["all", MISTAKE, "found"]
    is_true = not counts["all", MISTAKE, "false"] + counts["all", WAY_ON, "false"]
    return 0 if is_enough and is_true else 1


if __name__ == "__main__":
    sys.exit(main())

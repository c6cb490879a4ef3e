"""The games that these benchmarks share: six kinds of player, each on fresh deals of its own."""

from __future__ import annotations

import argparse
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from klondike import Game, Rules
from klondike.position import Position
from klondike.protocol.stakes import CERTAIN, Stake, dollars, rules_of, stake_of
from klondike.solver.chances.rating import rating
from klondike.solver.coach.habits import habits_for
from klondike.solver.hint.playing import following
from klondike.solver.steps import run
from tools.content import players
from tools.content.book.player import book_playing

FIRST_DEAL = 50_000_001  # Nothing was trained on the deals from here on.
PLAYERS = (*players.PLAYERS, "habits", "hint")
_ERRORS_IN_95 = 1.96


def played(player: str, number: int, rules: Rules) -> Game:
    if player in players.PLAYERS:
        return players.played(player, number, rules)
    game = Game(number, rules)
    if player == "hint":
        return game.branch(run(following(game.position, rules))[0])
    habits = habits_for(rules.draw, rules.passes)
    return game.branch(run(book_playing(game.position, rules, habits))[0])


def taking_turns(kinds: Sequence[str], count: int) -> Iterator[tuple[str, int]]:
    """`count` deal numbers for each player."""
    for index in range(count * len(kinds)):
        yield kinds[index % len(kinds)], FIRST_DEAL + index


def rated_games(args: argparse.Namespace) -> Iterator[tuple[dict[str, Any], Game]]:
    """Each game with its `player`, its `skill`, and its `chances` by the moves made."""
    rules, keep = rules_from(args), args.keep
    kept = keep.read_text("utf-8").splitlines() if keep and keep.exists() else []
    for index, (player, number) in enumerate(taking_turns(PLAYERS, args.games)):
        if index < len(kept):
            row = json.loads(kept[index])
            yield row, Game.from_transcript(number, rules, row["moves"])
            continue
        game = played(player, number, rules)
        rated = run(rating(game.deal, rules, game.moves))
        chances = {0: rated.start} | {step.index: step.after for step in rated.steps}
        row = {"player": player, "moves": game.transcript(), "skill": rated.skill}
        row["chances"] = list(chances.items())
        if keep:
            with keep.open("a", encoding="utf-8") as file:
                print(json.dumps(row), file=file)
        yield row, game


def new_parser(description: str | None, games: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--draw", type=int, choices=(1, 3), default=1)
    parser.add_argument("--passes", type=int, choices=(0, 1, 3), default=0, help="0: unlimited")
    parser.add_argument("--vegas", action="store_true", help="play for money")
    parser.add_argument("--no-take-back", action="store_true")
    parser.add_argument("--games", type=int, default=games, help=f"for each player ({games})")
    return parser


def add_keep(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--keep", type=Path, help="save these rules' games here, and reuse them")


def rules_from(args: argparse.Namespace) -> Rules:
    return rules_of((args.draw, args.passes, args.vegas), not args.no_take_back)


def result_of(position: Position, rules: Rules) -> float:
    """As a share of a win's."""
    stake = stake_of(rules)
    return stake.result(sum(position.foundations)) / stake.best


def in_units(share: float, stake: Stake) -> float:
    """In points of the chance of winning, or in dollars."""
    return dollars(share * CERTAIN) if stake.is_money else 100 * share


def with_interval(shares: Sequence[float], stake: Stake) -> str:
    """Their mean, with its 95% interval."""
    if len(shares) < 2:
        return "too few"
    margin = _ERRORS_IN_95 * stdev(shares) / math.sqrt(len(shares))
    return f"{in_units(mean(shares), stake):5.1f} ± {in_units(margin, stake):.1f}"


def share_of(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.0%})"

"""Play deals by the fair hint alone, with no undo."""

import argparse
import json

from ..errors import one_line
from ..game import Game
from ..protocol.stakes import CARD_PRICE, stake_of
from ..solver import steps
from ..solver.hint.playing import playing
from .batch import add_batch_arguments, map_games
from .rates import mean_return, win_rate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_batch_arguments(parser)


def run(args: argparse.Namespace) -> int:
    wins = games = 0
    vegas_cards = []
    for name, (home, moves, for_money) in map_games(autoplay, args):
        won = home == 52
        games += 1
        wins += won
        row = {"id": name, "won": won, "moves": moves}
        outcome = f"lost after {len(moves)} moves, with {home} of 52 cards up"
        if won:
            outcome = f"won in {len(moves)} moves"
        if for_money:
            vegas_cards.append(home)
            row["back"] = home * CARD_PRICE
            outcome += f"; ${row['back']} back"
        print(json.dumps(row) if args.json else f"{one_line(str(name))}: {outcome}")
    if games > 1 and not args.json:
        print(win_rate(wins, games))
    if len(vegas_cards) > 1 and not args.json:
        print(mean_return(vegas_cards))
    return 0


def autoplay(game: Game) -> tuple[int, list[str], bool]:
    """How many cards end up, the moves that follow the game's own, and whether it is for money."""
    hints, end = steps.run(playing(game.position, game.rules))
    return sum(end.foundations), [hint.move for hint in hints], stake_of(game.rules).is_money

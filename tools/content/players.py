"""Four kinds of player, whose games test the coach. Each plays a deal the same way every time."""

import random
from collections.abc import Callable, Iterator

from klondike import Game, Rules
from klondike.notation import DRAW, moved_card
from klondike.seen import Seen
from klondike.solver.hint.advisor import scripting
from klondike.solver.steps import run

from .book.player import book_playing
from .book.slips import LEFT_FIRST

_MOST_MOVES = 250
_PATIENCE = 60  # The random player gives up after so many moves that turn no card.
_SLIP_RATE = 0.08  # Of the moves at which another card could be played.


def _by_the_book(game: Game, habits: tuple[str, ...] = ()) -> None:
    for move in run(book_playing(game.position, game.rules, habits))[0]:
        game.play(move)


def _at_random(game: Game, dice: random.Random) -> None:
    idle = 0
    while idle < _PATIENCE and game.cursor < _MOST_MOVES and (moves := _forward_moves(game)):
        hidden = game.position.hidden
        game.play(dice.choice(moves))
        idle = idle + 1 if game.position.hidden == hidden else 0


def _by_the_hint_with_slips(game: Game, dice: random.Random) -> None:
    while not game.won and (plan := run(scripting(Seen.of(game.position), game.rules)).actions):
        for action in plan:
            others = [move for move in _forward_moves(game) if move not in (DRAW, action.move)]
            if others and game.cursor < _MOST_MOVES and dice.random() < _SLIP_RATE:
                game.play(dice.choice(others))
                break
            game.play(action.move)


def _forward_moves(game: Game) -> list[str]:
    """Every legal move but a take-back."""
    is_up = game.position.on_foundation
    return [move for move in game.legal_moves() if move == DRAW or not is_up(moved_card(move))]


PLAYERS: dict[str, Callable[[Game, random.Random], None]] = {
    "book": lambda game, _: _by_the_book(game),
    "left-to-right": lambda game, _: _by_the_book(game, (LEFT_FIRST,)),
    "random": _at_random,
    "hint-with-slips": _by_the_hint_with_slips,
}


def played(player: str, number: int, rules: Rules) -> Game:
    game = Game(number, rules)
    PLAYERS[player](game, random.Random(number))
    return game


def lost_games(first: int, rules: Rules, players: tuple[str, ...]) -> Iterator[tuple[str, Game]]:
    """Without end, and each on a deal of its own. The players take turns to lose one."""
    number = first
    while True:
        for player in players:
            while (game := played(player, number, rules)).won:
                number += 1
            number += 1
            yield player, game

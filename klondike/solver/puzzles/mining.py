"""Choosing the puzzles among the spots of many games, and putting them in order."""

import math
import random
from collections import Counter
from collections.abc import Iterator

from ...formats.puzzles import CHOICE, WAY_ON, Puzzle
from ...game import Game
from ...notation import DRAW, moved_card
from ...position import Position
from ...rules import Rules
from ..coach.playouts import comparing
from ..coach.shuffles import reshuffled
from ..hint.actions import within_reach
from ..hint.playing import following
from ..lines import after_line
from ..steps import run
from .spots import Spot, spots

MOST_GAMES = 31_999  # The deals up to this number are dealt fastest, and make the shortest links.
_MOST_OF_A_THEME = {WAY_ON: 32, CHOICE: 14}  # In each draw.
_FEWEST_MOVES = {WAY_ON: 2, CHOICE: 1}
_MOST_MOVES = 8
_MOST_TEMPTING_MOVES = 6

# The quick hint picks a choice: after so many reshuffles, the solution must lead by so many wins.
_PICKING = ((12, 2), (32, 6), (64, 15), (112, 29))
_FIRST_PICKING_SEED = 1_000

# The real hint confirms it on other reshuffles, in rounds. The standard errors to spare allow for
# looking after every round, and let a check on yet other reshuffles agree.
_FIRST_CONFIRMING_SEED = 2_000
LEAST_LEAD = 0.15
_ERRORS_TO_SPARE = 3
_ROUND = 16
_FEWEST_TO_CONFIRM = 48
_MOST_TO_CONFIRM = 192
_HOPELESS_LEAD = 0.26


def mined(draw: int, games: int, seed: int) -> Iterator[Puzzle]:
    """At most one puzzle from each game, until its kind has enough of its theme."""
    rules = Rules(draw)
    counts: Counter[tuple[str, str]] = Counter()
    for number in random.Random(f"{seed} {draw}").sample(range(1, MOST_GAMES + 1), games):
        for spot in spots(number, rules):
            theme = spot.theme
            if theme and counts[spot.kind, theme] < _MOST_OF_A_THEME[spot.kind]:
                puzzle = _puzzle(number, spot, theme)
                if puzzle:
                    counts[spot.kind, theme] += 1
                    yield puzzle
                    break


def difficulty(puzzle: Puzzle) -> int:
    """Points for the moves to find, the cards that could move first, and having to choose."""
    game = puzzle.game()
    position, rules = game.position, game.rules
    movable = {moved_card(move) for move in game.legal_moves() if move != DRAW}
    for card in within_reach(position, rules):
        offered = position.copy()
        offered.waste = (card,)
        if rules.moves_of(offered, card):
            movable.add(card)
    return 3 * _count(puzzle.solution) + len(movable) + 5 * (puzzle.kind == CHOICE)


def hint_wins(position: Position, rules: Rules, line: "list[str]", seed: int) -> bool:
    """Whether the real hint wins one reshuffle after a line."""
    return run(following(after_line(reshuffled(position, seed), rules, line), rules))[1].won


def _puzzle(number: int, spot: Spot, theme: str) -> "Puzzle | None":
    if not _FEWEST_MOVES[spot.kind] <= _count(spot.solution) <= _MOST_MOVES:
        return None
    rival, wins = [], []
    if spot.kind == CHOICE:
        rival = spot.tempting
        if _count(rival) <= _MOST_TEMPTING_MOVES and _is_picked(spot):
            wins = confirmed_wins(spot.position, spot.rules, spot.solution, rival)
        if not wins:
            return None
    game = Game.from_transcript(number, spot.rules, " ".join(spot.played))
    return Puzzle.of(game, game.cursor, spot.kind, theme, spot.solution, rival, wins)


def _is_picked(spot: Spot) -> bool:
    lead = done = 0
    for count, needed in _PICKING:
        seeds = range(_FIRST_PICKING_SEED + done, _FIRST_PICKING_SEED + count)
        wins = run(comparing(spot.position, spot.rules, [spot.solution, spot.tempting], seeds))
        lead, done = lead + wins[0] - wins[1], count
        if lead < needed:
            return False
    return True


def confirmed_wins(
    position: Position, rules: Rules, solution: "list[str]", rival: "list[str]"
) -> "list[int]":
    """The solution's wins, the rival's, and of how many; nothing unless the lead is sure."""
    better = worse = split = 0
    for count in range(1, _MOST_TO_CONFIRM + 1):
        seed = _FIRST_CONFIRMING_SEED + count
        wins = [hint_wins(position, rules, line, seed) for line in (solution, rival)]
        better, worse, split = better + wins[0], worse + wins[1], split + (wins[0] != wins[1])
        if count % _ROUND == 0:
            lead = (better - worse) / count
            error = math.sqrt((split / count - lead * lead) / count)
            if lead + error < _HOPELESS_LEAD:
                break
            if count >= _FEWEST_TO_CONFIRM and lead - _ERRORS_TO_SPARE * error >= LEAST_LEAD:
                return [better, worse, count]
    return []


def _count(moves: "list[str]") -> int:
    return len(moves) - moves.count(DRAW)

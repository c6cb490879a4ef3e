"""Places in a played game that could become a puzzle on one of the lessons."""

import itertools
from collections.abc import Callable, Collection, Iterator

from klondike import Game, Position, Rules
from klondike.formats.puzzles import CHOICE, WAY_ON
from klondike.foundations import is_safe
from klondike.notation import DRAW, moved_card
from klondike.seen import is_stock_seen, unseen_cards, with_stock_seen
from klondike.solver.coach.habits import (
    DIG_DEEP,
    HOLD_BACK,
    LAST_FIRST,
    LOOK_FIRST,
    STOCK_WAITS,
    habits_for,
)
from klondike.solver.coach.reasons import reason_for
from klondike.solver.coach.stock import reachable
from klondike.solver.coach.ways import finding_way_on
from klondike.solver.lines import after_line, gist, replayed, without_draws
from klondike.solver.steps import run

from .book.columns import covers
from .book.player import book_plan

# A way on that takes a longer search is too slow to check on a phone, move by move.
_MOST_STATES = 300
_MOST_MOVES = 6


class Spot:
    """A position after the moves `played`. A choice has yet to be confirmed by play-outs."""

    def __init__(
        self, kind: str, theme: str, played: list[str], solution: list[str], rival: list[str]
    ) -> None:
        self.kind = kind
        self.theme = theme
        self.played = played
        self.solution = solution
        self.rival = rival


def theme_of(position: Position, rules: Rules, solution: list[str], rival: list[str]) -> str:
    """The lesson of the reason that the coach gives, or "" if there is none."""
    reason = reason_for(position, rules, solution, rival)
    return (reason and reason.habit) or ""


def spots(number: int, rules: Rules, themes: Collection[str]) -> Iterator[Spot]:
    """From the book player's game, with all its habits."""
    if LOOK_FIRST in themes and LOOK_FIRST in habits_for(rules.draw):
        yield from _in_the_first_pass(Game(number, rules))
    later = [theme for theme in themes if theme != LOOK_FIRST]
    game = Game(number, rules)
    # A look through the stock comes first, so that only face-down cards are unseen.
    while later and not game.position.turnovers:
        game.play(DRAW)
    while later and any(game.position.hidden):
        yield from _spots_at(game.position, rules, game.moves, later)
        if not _play_on(game):
            return


def _in_the_first_pass(game: Game) -> Iterator[Spot]:
    """From each position, drawing on brings up other cards that may tempt."""
    while not is_stock_seen(game.position):
        position, played = game.position, game.moves
        while not is_stock_seen(position) and not _turning_moves(position, game.rules):
            yield from _spots_at(position, game.rules, played, [LOOK_FIRST])
            position, played = game.rules.after(position, DRAW), [*played, DRAW]
        cards = len(without_draws(game.moves))
        while cards == len(without_draws(game.moves)) and not is_stock_seen(game.position):
            _play_on(game)


def _play_on(game: Game) -> bool:
    plan = book_plan(game.position, game.rules, habits_for(game.rules.draw))
    for move in plan:
        game.play(move)
    return bool(plan)


def _spots_at(
    position: Position, rules: Rules, played: list[str], themes: Collection[str]
) -> Iterator[Spot]:
    openings = [each for each in _openings(position, rules) if _may_show(position, each, themes)]
    if not openings and all(theme in _TEMPTS for theme in themes):
        return
    solutions = [[move] for move in _turning_moves(position, rules)]
    if not solutions:
        # A way may draw past unseen cards to come round again, but may play none of them.
        way = short_way_on(with_stock_seen(position), rules)
        if not way or len(without_draws(way)) > _MOST_MOVES:
            return
        if set(map(moved_card, way)) & set(unseen_cards(position)):
            return
        theme = theme_of(position, rules, way, [])
        if theme in themes and not book_plan(position, rules):
            yield Spot(WAY_ON, theme, played, way, [])
        solutions = [way]
    for opening, solution in itertools.product(openings, solutions):
        after = after_line(position, rules, opening)
        if gist(solution[0]) == gist(opening[-1]):
            continue
        if not replayed(without_draws(solution), after, rules)[1]:
            continue
        theme = theme_of(position, rules, solution, opening)
        if theme not in themes:
            continue
        has_turned = after.hidden != position.hidden
        rest = [] if has_turned else short_way_on(with_stock_seen(after), rules)
        if rest is None:
            continue
        if not (has_turned or rest):
            if len(without_draws(solution)) > 1:
                yield Spot(WAY_ON, theme, played, solution, opening)
        elif is_stock_seen(position) and len(without_draws(rest)) < _MOST_MOVES:
            rival = opening + rest
            if theme_of(position, rules, solution, rival) == theme:
                yield Spot(CHOICE, theme, played, solution, rival)


def _may_show(position: Position, opening: list[str], themes: Collection[str]) -> bool:
    """A quick test that saves most searches."""
    return any(_TEMPTS[theme](position, opening[-1]) for theme in themes if theme in _TEMPTS)


def _is_from_stock(position: Position, move: str) -> bool:
    return position.column_of(moved_card(move)) is None


# The lessons that say what not to do, and the kind of move that may go against each.
_TEMPTS: dict[str, Callable[[Position, str], bool]] = {
    DIG_DEEP: lambda position, move: moved_card(move) in covers(position),
    HOLD_BACK: lambda position, move: gist(move)[1] and not is_safe(position, moved_card(move)),
    STOCK_WAITS: _is_from_stock,
    LOOK_FIRST: _is_from_stock,
    LAST_FIRST: _is_from_stock,
}


def short_way_on(position: Position, rules: Rules) -> "list[str] | None":
    return run(finding_way_on(position, rules, _MOST_STATES))


def _turning_moves(position: Position, rules: Rules) -> list[str]:
    return [move for card in covers(position) for move in rules.moves_of(position, card)[:1]]


def _openings(position: Position, rules: Rules) -> Iterator[list[str]]:
    """Each card that could be played next, with the draws that it needs. No take-back tempts."""
    for column in range(7):
        cards = position.face_up(column)
        for card in dict.fromkeys(cards[:1] + cards[-1:]):
            for move in rules.moves_of(position, card)[:1]:
                if card == cards[0] or gist(move)[1]:
                    yield [move]
    for card, draws, _ in reachable(position, rules):
        drawn = after_line(position, rules, [DRAW] * draws)
        for move in rules.moves_of(drawn, card)[:1]:
            yield [DRAW] * draws + [move]


def movable_cards(position: Position, rules: Rules) -> set[str]:
    moves = rules.legal_moves(position) + [opening[-1] for opening in _openings(position, rules)]
    return {moved_card(move) for move in without_draws(moves)}

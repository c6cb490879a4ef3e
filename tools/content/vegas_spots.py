"""Places in a Vegas game where a habit for limited passes turns a card, and pays."""

from collections.abc import Callable, Collection, Iterator

from klondike import Game, Position, Rules
from klondike.cards import RANK
from klondike.formats.puzzles import WAY_ON
from klondike.foundations import ALWAYS_SAFE
from klondike.notation import DRAW, moved_card
from klondike.seen import is_stock_seen
from klondike.solver.coach.breaches import breach_of, can_be_played, digging_move
from klondike.solver.coach.habits import DIG_WASTE, LOOK_AHEAD, MAKE_PLACE, PLAY_NOW, habits_for
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.lines import Action, after_line, without_draws
from klondike.solver.steps import run

from .book.columns import making_a_place, turning
from .book.player import book_plan, book_playing
from .book.slips import without
from .puzzle_spots import Spot, short_way_on, theme_of

RESHUFFLES = 24
LEAST_GAIN = 1  # In cards up, for each reshuffle.
_FEWEST_MOVES, _MOST_MOVES = 3, 6


def vegas_draws(habit: str) -> list[int]:
    """The draws of the Vegas games in which a habit is taught."""
    return [draw for draw in (1, 3) if habit in habits_for(draw, passes=draw)]


def vegas_spots(number: int, rules: Rules, themes: Collection[str]) -> Iterator[Spot]:
    """From the book player's game, with all its habits."""
    game, habits = Game(number, rules), habits_for(rules.draw, rules.passes)
    while any(game.position.hidden) and (plan := book_plan(game.position, rules, habits)):
        position = game.position
        # In Draw 3 a later pass can make up for a slip, unless the seen stock proves otherwise.
        if position.waste and (rules.draw == 1 or is_stock_seen(position)):
            for theme in themes:
                rival = _TEMPTING[theme](position, rules, plan)
                solution = _solution(position, rules, theme, rival) if rival else []
                if rival and solution:
                    yield Spot(WAY_ON, theme, game.moves, solution, [rival])
        for move in plan:
            game.play(move)


def gain(position: Position, rules: Rules, solution: list[str], rival: list[str]) -> float:
    """How many more cards the book player gets up after the solution, over reshuffles."""
    habits, total = habits_for(rules.draw, rules.passes), 0
    for seed in range(RESHUFFLES):
        other = reshuffled(position, seed)
        for sign, line in ((1, solution), (-1, rival)):
            end = run(book_playing(after_line(other, rules, line), rules, habits))[1]
            total += sign * sum(end.foundations)
    return total / RESHUFFLES


def _solution(position: Position, rules: Rules, theme: str, rival: str) -> list[str]:
    """A way on that shows the theme, if no seen card can be turned after the rival."""
    after = rules.after(position, rival)
    if turning(position, True) or after.hidden != position.hidden:
        return []
    way = short_way_on(position, rules)
    if not way or not _FEWEST_MOVES <= len(without_draws(way)) <= _MOST_MOVES:
        return []
    if theme_of(position, rules, way, [rival]) != theme:
        return []
    shows_a_card = rival == DRAW and not is_stock_seen(position)
    if not shows_a_card and short_way_on(after, rules) != []:
        return []
    return way if gain(position, rules, way, [rival]) >= LEAST_GAIN else []


def _drawing_over_a_move(position: Position, rules: Rules, plan: list[str]) -> "str | None":
    top = position.waste[-1]
    is_next = moved_card(plan[0]) == top and RANK[top] > ALWAYS_SAFE
    if not (is_next and position.stock):
        return None
    habits = without(PLAY_NOW, without(DIG_WASTE, habits_for(rules.draw, rules.passes)))
    return DRAW if book_plan(position, rules, habits)[:1] == [DRAW] else None


def _drawing_over_a_place(position: Position, rules: Rules, plan: list[str]) -> "str | None":
    top = position.waste[-1]
    is_next = len(plan) > 1 and plan == making_a_place(position, top)
    return DRAW if is_next and position.stock and not can_be_played(position, top) else None


def _stranding_the_waste(position: Position, rules: Rules, plan: list[str]) -> "str | None":
    for move in rules.legal_moves(position) if digging_move(position, rules) else ():
        action = Action(position, move, rules)
        if breach_of(DIG_WASTE, action, rules) and action.left_behind() == ():
            return move
    return _drawing_over_a_move(position, rules, plan)


def _taking_blindly(position: Position, rules: Rules, plan: list[str]) -> "str | None":
    if plan != [DRAW] or not can_be_played(position, position.waste[-1]):
        return None
    return rules.moves_of(position, position.waste[-1])[0]


# The move that tempts against each habit, where the book's `plan` keeps that habit.
_TEMPTING: dict[str, Callable[[Position, Rules, list[str]], "str | None"]] = {
    PLAY_NOW: _drawing_over_a_move,
    MAKE_PLACE: _drawing_over_a_place,
    DIG_WASTE: _stranding_the_waste,
    LOOK_AHEAD: _taking_blindly,
}

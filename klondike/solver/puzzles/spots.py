"""Places in a played game where the plain book player goes wrong, or might."""

from collections.abc import Iterator

from ...formats.puzzles import CHOICE, WAY_ON
from ...game import Game
from ...notation import DRAW, moved_card, target_column
from ...position import Position
from ...rules import Rules
from ...seen import Seen
from ..coach.playouts import quick_plan
from ..coach.ways import acting, finding_way_on, trimming
from ..habits.names import habits_for
from ..habits.naming import habit_of
from ..habits.player import book_plan, book_playing
from ..hint.sketch import INDEX, ONTO_COLUMN, PARENT, Sketch
from ..hint.values import CERTAIN, chance, log_odds, weights_for
from ..lines import after_line
from ..steps import run

# A way on that takes a longer search is too slow to check on a phone, move by move.
_MOST_STATES = 300
# Play-outs are spent only on choices that the hint's weights put this far apart.
_PROMISING = CERTAIN * 18 // 100


class Spot:
    """A candidate for a puzzle. `lead` takes a game's position to the puzzle's."""

    def __init__(
        self,
        kind: str,
        game: Game,
        lead: "list[str]",
        solution: "list[str]",
        tempting: "list[str]",
    ) -> None:
        self.kind = kind
        self.rules = game.rules
        self.played = game.moves + lead
        self.position = after_line(game.position, game.rules, lead)
        self.solution = solution
        self.tempting = tempting
        self.theme = habit_of(self.position, game.rules, solution, tempting)


def spots(number: int, rules: Rules) -> Iterator[Spot]:
    """The game begins with a look through the stock, so that only face-down cards are unseen."""
    game, weights = Game(number, rules), weights_for(rules)
    while not game.position.turnovers:
        game.play(DRAW)
    moves, _ = run(book_playing(game.position, rules, habits_for(rules.draw)))
    for move in moves:
        hidden = game.position.hidden
        game.play(move)
        if game.position.hidden != hidden and any(game.position.hidden):
            line, is_turned = _book_line(game.position, rules)
            spot = _choice(game, line, weights) if is_turned else _way_on(game, line)
            if spot:
                yield spot


def _book_line(position: Position, rules: Rules) -> "tuple[list[str], bool]":
    """The plain book's moves until it turns a card or gives up, and whether it turned one."""
    line: list[str] = []
    hidden = position.hidden
    while plan := book_plan(position, rules):
        for move in plan:
            line.append(move)
            position = rules.after(position, move)
            if position.hidden != hidden:
                return line, True
    return line, False


def _way_on(game: Game, line: "list[str]") -> "Spot | None":
    """The last place, on the book's way to giving up, where a card could still be turned."""
    rests = [0] + [index + 1 for index, move in enumerate(line) if move != DRAW]
    for rest in reversed(rests):
        position = after_line(game.position, game.rules, line[:rest])
        way = run(finding_way_on(position, game.rules, _MOST_STATES))
        if way is None:
            break
        if way:
            return Spot(WAY_ON, game, line[:rest], way, line[rest:])
    return None


def _choice(game: Game, line: "list[str]", weights: bytes) -> "Spot | None":
    """The place where the book's way to the next card parts from one that looks far better."""
    rules, seen = game.rules, Seen.of(game.position)
    needed = chance(log_odds(_ending(game, line), weights)) + _PROMISING
    if needed > CERTAIN:
        return None
    plan = run(quick_plan(Sketch.of(seen, rules), weights, rules.take_back))
    if plan is None or chance(log_odds(plan.sketch, weights)) < needed:
        return None
    actions = run(acting(seen, rules, plan))
    shared = 0
    for index, (action, move) in enumerate(zip(actions[:-1], line[:-1])):
        if action.move != move:
            break
        if move != DRAW:
            shared = index + 1
    solution = [action.move for action in run(trimming(actions[shared:], rules, only_safe=True))]
    return Spot(CHOICE, game, line[:shared], solution, line[shared:])


def _ending(game: Game, line: "list[str]") -> Sketch:
    """The end of a line as the weights expect it: safe cards up, and the turned card unseen."""
    sketch = Sketch.of(Seen.of(after_line(game.position, game.rules, line[:-1])), game.rules)
    card = INDEX[moved_card(line[-1])]
    ending = sketch.copy()
    ending.play_safe_cards()
    if ending.uncovered >= 0 or not ending.slots[PARENT[card]]:
        ending = sketch
    ending.play(card if target_column(line[-1]) is None else card + ONTO_COLUMN)
    return ending

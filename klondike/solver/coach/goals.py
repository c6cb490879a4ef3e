"""The judge's first half: the rulings that need no search, which the page can give itself."""

from ...notation import DRAW
from ...protocol.coach import (
    AS_GOOD,
    CHOICE,
    LESSON,
    OFF_TASK,
    OPEN,
    SOLVED,
    STEP,
    WAY_ON,
    WORSE,
    Ruling,
)
from ...seen import is_stock_seen, shows_a_card
from ..lines import actions_of, after_line, gist, replayed, without_draws
from .breaches import breach_of
from .habits import DIG_DEEP, HOLD_BACK, LAST_FIRST
from .reasons import deeper_column, reason_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...protocol.coach import Goal
    from ...rules import Rules


def is_complete(position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]") -> bool:
    """Whether an answer is over. A choice is judged blind, so it ends at the first unseen card."""
    end = after_line(position, rules, moves)
    if goal.kind == STEP:
        return end.won
    if end.won or end.hidden != position.hidden:
        return True
    if goal.kind != CHOICE:
        return False
    is_as_long = len(without_draws(moves)) >= len(without_draws(goal.solution))
    return shows_a_card(position, end) or (is_as_long and not turns_a_card(position, rules, goal))


def keeps_to_seen_cards(position: "Position", rules: "Rules", goal: "Goal") -> bool:
    """With limited passes a look at the stock is not free, so a card must be turned without one."""
    is_blind = bool(rules.passes) and not is_stock_seen(position)
    return is_blind and goal.kind in (WAY_ON, LESSON) and DRAW not in goal.solution


def turns_a_card(position: "Position", rules: "Rules", goal: "Goal") -> bool:
    return after_line(position, rules, goal.solution).hidden != position.hidden


def ruling_at_once(
    position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]"
) -> "Ruling | None":
    """The ruling on an answer so far, or None if it takes judge.py to tell."""
    if goal.kind == STEP:
        return _scripted(position, rules, goal, moves)
    if moves == goal.solution:
        return solved(position, rules, goal)
    if moves == goal.solution[: len(moves)]:
        return Ruling(OPEN, onward=goal.solution[len(moves) :])
    if goal.kind == CHOICE and moves == goal.rival:
        return worse(position, rules, goal, moves, goal.wins)
    breach = _breach(position, rules, goal, moves) if goal.kind == LESSON else None
    if breach:
        return breach
    if DRAW in moves and keeps_to_seen_cards(position, rules, goal):
        return Ruling(OFF_TASK, moves.index(DRAW), DRAW)
    if not is_complete(position, rules, goal, moves):
        onward = _rest_of_solution(position, rules, goal, moves)
        return Ruling(OPEN, onward=onward) if onward else None
    if goal.kind == CHOICE:
        return Ruling(SOLVED) if after_line(position, rules, moves).won else None
    if goal.kind == LESSON and _gists(goal.solution)[-1] != _gists(moves)[-1]:
        return Ruling(AS_GOOD)
    return Ruling(SOLVED, reason=reason_for(position, rules, moves, goal.rival))


def solved(position: "Position", rules: "Rules", goal: "Goal") -> Ruling:
    reason = reason_for(position, rules, goal.solution, goal.rival)
    return Ruling(SOLVED, reason=reason, wins=goal.wins)


def worse(
    position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]", wins: "list[int]"
) -> Ruling:
    """Play-outs judge the whole answer, so its sound part is what it shares with the solution."""
    index = 0
    while index + 1 < len(moves) and moves[: index + 1] == goal.solution[: index + 1]:
        index += 1
    return Ruling(WORSE, index, None, reason_for(position, rules, goal.solution, moves), wins)


def _scripted(position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]") -> Ruling:
    for index, (move, wanted) in enumerate(zip(moves, goal.solution)):
        if move != wanted:
            return Ruling(OFF_TASK, index, move)
    is_won = is_complete(position, rules, goal, moves)
    return Ruling(SOLVED) if is_won else Ruling(OPEN, onward=goal.solution[len(moves) :])


def _breach(
    position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]"
) -> "Ruling | None":
    """The first move that breaks the lesson's rule."""
    for index, action in enumerate(actions_of(position, rules, moves)):
        reason = breach_of(goal.habit, action, rules)
        if goal.habit == DIG_DEEP and action.turns_a_card():
            reason = deeper_column(actions_of(position, rules, goal.solution)[-1], action)
        if goal.habit == HOLD_BACK and action.goes_up():
            # The solution may need the card for one that could otherwise go up itself.
            shown = reason_for(position, rules, goal.solution, moves[: index + 1])
            reason = (
                shown if shown and shown.name == "needed" and shown.habit == HOLD_BACK else reason
            )
        if reason:
            return Ruling(OFF_TASK, index, action.move, reason)
        if goal.habit == LAST_FIRST and action.is_from_stock():
            break  # Its rule is only about which card to start with.
    return None


def _rest_of_solution(
    position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]"
) -> "list[str]":
    """The solution's moves that are still to be made, if they still reach the goal."""
    made = _gists(moves)
    if goal.kind == CHOICE and made != _gists(goal.solution)[: len(made)]:
        return []
    rest = [move for move in without_draws(goal.solution) if gist(move) not in made]
    actions, failed = replayed(rest, after_line(position, rules, moves), rules)
    onward = [action.move for action in actions]
    return onward if not failed and reaches(position, rules, goal, moves + onward) else []


def reaches(position: "Position", rules: "Rules", goal: "Goal", moves: "list[str]") -> bool:
    """Whether a line is a whole answer that breaks no rule of the goal's."""
    is_fair = goal.kind != LESSON or not _breach(position, rules, goal, moves)
    return is_fair and is_complete(position, rules, goal, moves)


def _gists(line: "list[str]") -> "list[tuple[str, bool]]":
    return [gist(move) for move in without_draws(line)]

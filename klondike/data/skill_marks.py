"""What three players get from random deals in each league, as shares of 10,000 of a win's."""

from .habit_worths import DEALS, LIMITED_DEALS, TOGETHER
from .league_marks import LIMITED_WINS, LOSSES, RESULT_SPREADS

_WHOLE = 10_000
_DOLLARS_FOR_A_WIN = 260
_CARELESS_SPREAD = 4_000
# From `python -m benchmarks.hint`, as docs/hints.md gives them, by draw and passes.
_HINT_WINS = {(1, 0): 7500, (3, 0): 5020, (1, 1): 628, (3, 3): 1475, (1, 3): 5820, (3, 1): 35}
_HINT_DOLLARS = {(1, 1): 53.65, (3, 3): 68.88, (1, 3): 173.74, (3, 1): 18.15}


def _share(dollars: float) -> int:
    return round(dollars * _WHOLE / _DOLLARS_FOR_A_WIN)


def _marks(draw: int, passes: int, is_money: bool) -> "list[int]":
    """The book player's, the habits' and the hint's."""
    totals = TOGETHER[draw, passes]
    if not passes:
        wins = [total * _WHOLE // DEALS for total in totals] + [_HINT_WINS[draw, passes]]
        losses = LOSSES[draw] if is_money else (0, 0, 0)
        return [won + (_WHOLE - won) * loss // _WHOLE for won, loss in zip(wins, losses)]
    if not is_money:
        return list(LIMITED_WINS[draw, passes]) + [_HINT_WINS[draw, passes]]
    dollars = [total / LIMITED_DEALS for total in totals] + [_HINT_DOLLARS[draw, passes]]
    return [_share(each) for each in dollars]


MARKS = {
    (draw, passes, is_money): dict(zip(("book", "habits", "hint"), _marks(draw, passes, is_money)))
    for draw, passes in TOGETHER
    for is_money in (False, True)
}
# How far one game's skill usually lies from the mean.
SPREADS = {league: RESULT_SPREADS.get(league, _CARELESS_SPREAD) for league in MARKS}

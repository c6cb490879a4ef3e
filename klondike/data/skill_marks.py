"""What three players get from random deals in each league, as shares of 10,000 of a win's."""

from .habit_worths import DEALS, LIMITED_DEALS, TOGETHER
from .league_marks import LIMITED_WINS, LOSSES, RESULT_SPREADS

_WHOLE = 10_000
_DOLLARS_FOR_A_WIN = 260
_CARELESS_SPREAD = 4_000
# As docs/hints.md gives them. By draw and passes: the share won, and with a limit the dollars back.
_HINT_WINS = {(1, 0): 7500, (3, 0): 5020, (1, 1): 600, (1, 3): 5000, (3, 1): 10, (3, 3): 1000}
_HINT_DOLLARS = {(1, 1): 51.0, (1, 3): 160.0, (3, 1): 18.0, (3, 3): 61.0}


def _marks(draw: int, passes: int, is_money: bool) -> "list[int]":
    """The book player's, the habits' and the hint's."""
    totals, hint = TOGETHER[draw, passes], _HINT_WINS[draw, passes]
    if passes and is_money:
        means = [total / LIMITED_DEALS for total in totals] + [_HINT_DOLLARS[draw, passes]]
        return [round(mean * _WHOLE / _DOLLARS_FOR_A_WIN) for mean in means]
    if passes:
        return list(LIMITED_WINS[draw, passes]) + [hint]
    wins = [total * _WHOLE // DEALS for total in totals] + [hint]
    return [
        won + (_WHOLE - won) * loss // _WHOLE * is_money for won, loss in zip(wins, LOSSES[draw])
    ]


MARKS = {
    (draw, passes, is_money): dict(zip(("book", "habits", "hint"), _marks(draw, passes, is_money)))
    for draw, passes in _HINT_WINS
    for is_money in (False, True)
}
# How far one game's skill usually lies from the mean.
SPREADS = {league: RESULT_SPREADS.get(league, _CARELESS_SPREAD) for league in MARKS}

"""What three players get from random deals in each league, as shares of 10,000."""

from .habit_worths import DEALS, TOGETHER
from .league_marks import LEAGUE_MARKS

_HINT = {1: 7500, 3: 5020}  # From `python -m benchmarks.hint`, as docs/hints.md gives it.
_CARELESS_SPREAD = 4_000

_FIGURES = dict(LEAGUE_MARKS)
for _draw in _HINT:
    _book, _habits = TOGETHER[_draw, 0]
    _shares = (_book * 10_000 // DEALS, _habits * 10_000 // DEALS, _HINT[_draw], _CARELESS_SPREAD)
    _FIGURES[_draw, 0, False] = _shares

MARKS = {league: dict(zip(("book", "habits", "hint"), row)) for league, row in _FIGURES.items()}
# How far one game's skill usually lies from the mean.
SPREADS = {league: row[-1] for league, row in _FIGURES.items()}

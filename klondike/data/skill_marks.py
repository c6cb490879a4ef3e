"""How many of 10,000 random deals three players win in each draw, under the default rules."""

from .habit_worths import DEALS, TOGETHER

_HINT = {1: 7500, 3: 5020}  # From `python -m benchmarks.hint`, as docs/hints.md gives it.

MARKS = {
    draw: {"book": book * 10_000 // DEALS, "habits": habits * 10_000 // DEALS, "hint": _HINT[draw]}
    for draw, book, habits in TOGETHER
}

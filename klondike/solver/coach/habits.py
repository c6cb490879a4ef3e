"""The habits, by the names that lessons, puzzles and the review share."""

from ...rules import UNLIMITED

DIG_DEEP = "dig-deep"
MAKE_ROOM = "make-room"
SPLIT_RUN = "split-run"
HOLD_BACK = "hold-back"
TAKE_BACK = "take-back"
WORK_BACK = "work-back"
STOCK_WAITS = "stock-waits"
LOOK_FIRST = "look-first"
LAST_FIRST = "last-first"
REGROUP = "regroup"

_IN_BOTH_DRAWS = (DIG_DEEP, MAKE_ROOM, SPLIT_RUN, HOLD_BACK, TAKE_BACK, WORK_BACK)
_OWN = {1: (STOCK_WAITS,), 3: (LOOK_FIRST, LAST_FIRST, REGROUP)}
HABITS = _IN_BOTH_DRAWS + _OWN[1] + _OWN[3]


def habits_for(draw: int, passes: int = UNLIMITED) -> "tuple[str, ...]":
    """The habits that help under these rules, and so are taught for them."""
    if passes != UNLIMITED:
        return (DIG_DEEP, MAKE_ROOM, SPLIT_RUN) + (TAKE_BACK,) * (draw <= passes)
    return _IN_BOTH_DRAWS + _OWN[draw]

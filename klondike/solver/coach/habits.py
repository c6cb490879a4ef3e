"""The habits, by the names that lessons, puzzles and the review share."""

from ...rules import UNLIMITED, Rules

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
PLAY_NOW = "play-now"
MAKE_PLACE = "make-place"
DIG_WASTE = "dig-waste"
LOOK_AHEAD = "look-ahead"

_BASIC = (DIG_DEEP, MAKE_ROOM, SPLIT_RUN)
_UNLIMITED = _BASIC + (HOLD_BACK, TAKE_BACK, WORK_BACK)
# By draw and passes. docs/lessons.md has the measurements that decide this.
_TAUGHT = {
    (1, UNLIMITED): _UNLIMITED + (STOCK_WAITS,),
    (3, UNLIMITED): _UNLIMITED + (LOOK_FIRST, LAST_FIRST, REGROUP),
    (1, 1): _BASIC + (TAKE_BACK, PLAY_NOW, MAKE_PLACE, DIG_WASTE),
    (3, 3): _BASIC + (TAKE_BACK, PLAY_NOW, MAKE_PLACE, LOOK_AHEAD),
    (1, 3): _BASIC + (TAKE_BACK, PLAY_NOW, LOOK_AHEAD),
    (3, 1): (MAKE_ROOM, SPLIT_RUN, PLAY_NOW),
}
ONLY_LIMITED = (PLAY_NOW, MAKE_PLACE, DIG_WASTE, LOOK_AHEAD)
HABITS = _UNLIMITED + (STOCK_WAITS, LOOK_FIRST, LAST_FIRST, REGROUP) + ONLY_LIMITED


def habits_for(draw: int, passes: int = UNLIMITED) -> "tuple[str, ...]":
    """The habits that help under these rules, and so are taught for them."""
    return _TAUGHT[draw, passes]


def lesson_rules(habit: str, draw: int) -> Rules:
    """The rules under which a habit's lesson and puzzles are played."""
    return Rules(draw, scoring="vegas") if habit in ONLY_LIMITED else Rules(draw)

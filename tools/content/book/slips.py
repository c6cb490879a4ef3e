"""Faults that the book player can be given among its habits, to measure what they cost."""

from klondike.solver.coach.habits import DIG_DEEP, MAKE_ROOM, PLAY_NOW, STOCK_WAITS

LEFT_FIRST = "left-first"
NO_ROOM = "no-room"
ROOM_FOR_NOBODY = "room-for-nobody"
STOCK_FIRST = "stock-first"

# The plain book has these habits already.
_OPPOSITES = {DIG_DEEP: LEFT_FIRST, MAKE_ROOM: NO_ROOM, PLAY_NOW: STOCK_WAITS}
IN_THE_BOOK = tuple(_OPPOSITES)


def without(habit: str, habits: "tuple[str, ...]" = ()) -> "tuple[str, ...]":
    """What to give the book player so that it has `habits`, but lacks `habit`."""
    others = tuple([other for other in habits if other != habit])
    return others + ((_OPPOSITES[habit],) if habit in _OPPOSITES else ())

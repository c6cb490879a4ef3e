"""Which cards of the stock can be had by drawing."""

from ...rules import UNLIMITED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules


def reachable(
    position: "Position", rules: "Rules", undrawn: "int | None" = None
) -> "list[tuple[str, int, int]]":
    """Each card that drawing is known to bring to the top, with its draws and its place from 1.

    After an Undo fewer cards may be `undrawn` than the position says.
    """
    cards = position.waste + position.stock
    known = len(cards) - (position.undrawn if undrawn is None else undrawn)
    place, turnovers = len(position.waste), position.turnovers
    places: list[int] = []
    while place not in places and place <= known:
        places.append(place)
        if place < len(cards):
            place = min(place + rules.draw, len(cards))
        elif rules.passes == UNLIMITED or turnovers + 1 < rules.passes:
            place, turnovers = 0, turnovers + 1
    return [(cards[place - 1], draws, place) for draws, place in enumerate(places) if place]

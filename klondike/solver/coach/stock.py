"""Which cards of the stock can be had by drawing."""

from ...rules import UNLIMITED
from ...seen import is_stock_seen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...rules import Rules


def reachable(position: "Position", rules: "Rules") -> "list[tuple[str, int, int]]":
    """Each card that drawing is known to bring to the top, with its draws and its place from 1."""
    cards = position.waste + position.stock
    place, turnovers = len(position.waste), position.turnovers
    places: list[int] = []
    while place not in places:
        places.append(place)
        if not is_stock_seen(position):
            break
        if place < len(cards):
            place = min(place + rules.draw, len(cards))
        elif rules.passes == UNLIMITED or turnovers + 1 < rules.passes:
            place, turnovers = 0, turnovers + 1
    return [(cards[place - 1], draws, place) for draws, place in enumerate(places) if place]

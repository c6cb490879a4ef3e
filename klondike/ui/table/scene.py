"""Where each card lies on the screen, and what lies under a point or a dropped card."""

from ...cards import DECK, SUITS, card_of
from ...notation import COLUMN_NAMES, DRAW, moved_card, target_column, to_column, to_foundation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...position import Position
    from ...rules import Rules

    Hit = tuple[str, str | None]  # A pile, and a face-up card in it.
    Point = tuple[float, float]
    Box = tuple[float, float, float, float]  # Left, top, right, bottom.
    # A card, its x and y, how it lies, and its index's size in percent.
    Spot = tuple[str, float, float, str, int]

STOCK = "stock"
WASTE = "waste"
FOUNDATIONS = tuple(["foundation-" + suit for suit in SUITS])
COLUMNS = tuple(["column-" + name for name in COLUMN_NAMES])
PILES = (STOCK, WASTE) + FOUNDATIONS + COLUMNS

# How a card lies.
DOWN = "down"
STACKED = "stacked"  # Face down, and exactly under another.
UP = "up"
BURIED = "buried"  # Face up, and exactly under another.
COVERED = "covered"  # Only its top strip shows.
FANNED = "fanned"  # Only its left strip shows.
FACE_DOWN = (DOWN, STACKED)

# Distances, in card widths. static/preview.js lays cards out alike, until Python starts.
STRIP = 0.41  # The top strip, with rank and suit at full size.
ROOMY_STRIP = 0.56  # Easier to hit on a small screen that has the height to spare.
DOWN_STEP = 0.15
TIGHT_DOWN_STEP = 0.05
FAN_STEP = 0.39
WIDEST_FAN_STEP = 0.5  # Two of them fill the gap beside the waste.
SMALL_CARD_PX = 64
CARDS_PER_STOCK_EDGE = 6
# From the bottom of the stock: how many pixels each card is raised, and whether its edge shows.
_STOCK_LIES = [
    (index // CARDS_PER_STOCK_EDGE, STACKED if (index + 1) % CARDS_PER_STOCK_EDGE else DOWN)
    for index in range(len(DECK))
]


class Geometry:
    """What the style sheet decided: the top left of each pile, the card size, the lower edge.

    taken  the height that notices need above that edge
    grow   how much larger than usual a card's index is, and so the steps between cards
    pad    how far beside and above the stock a press still draws
    """

    def __init__(
        self,
        slots: "dict[str, Point]",
        width: float,
        height: float,
        bottom: float,
        taken: int = 0,
        grow: float = 1,
        pad: "Point" = (0, 0),
    ) -> None:
        self.slots = slots
        self.width = width
        self.height = height
        self.bottom = bottom
        self.taken = taken
        self.grow = grow
        self.pad = pad


class Scene:
    """A move changes two piles, so each of the others keeps its spots from the scene `before`."""

    def __init__(
        self, position: "Position", draw: int, geometry: Geometry, before: "Scene | None" = None
    ) -> None:
        self.geometry = geometry
        self.piles: dict[str, list[Spot]] = {}
        self._contents: dict[str, tuple[Any, ...]] = {}

        def lay(pile: str, lay_out: "Callable[..., list[Spot]]", *content: "Any") -> None:
            self._contents[pile] = content
            if before and before.geometry is geometry and before._contents[pile] == content:
                self.piles[pile] = before.piles[pile]
            else:
                self.piles[pile] = lay_out(*content)

        lay(STOCK, self._stock, position.stock)
        lay(WASTE, self._waste, position.waste, draw)
        for suit, pile in enumerate(FOUNDATIONS):
            lay(pile, self._foundation, suit, position.foundations[suit])
        for column, pile in enumerate(COLUMNS):
            lay(pile, self._column, pile, position.columns[column], position.hidden[column])

    def hit(self, x: float, y: float) -> "Hit | None":
        """The pile and face-up card at a point, wherever an animation still shows them."""
        width, height = self.geometry.width, self.geometry.height
        for pile in PILES:
            left, top = self.geometry.slots[pile]
            in_slot = left <= x <= left + width and top <= y <= top + height
            if pile == WASTE or left - 4 <= x <= left + width:
                for card, card_x, card_y, lie, _ in reversed(self.piles[pile]):
                    if card_x <= x <= card_x + width and card_y <= y <= card_y + height:
                        return pile, None if lie in FACE_DOWN else card
            if in_slot:
                return pile, None
        return (STOCK, None) if self.is_on(STOCK, None, x, y, 0) else None

    def is_on(self, pile: str, card: "str | None", x: float, y: float, margin: float) -> bool:
        """Whether a point is on a card, covered or not; with no card, anywhere on the pile."""
        geometry = self.geometry
        across, down = [margin + (pad if pile == STOCK else 0) for pad in geometry.pad]
        corners = [spot[1:3] for spot in self.piles[pile] if card in (None, spot[0])]
        for left, top in corners or [geometry.slots[pile]]:
            if (
                -across <= x - left <= geometry.width + across
                and -down <= y - top <= geometry.height + down
            ):
                return True
        return False

    def column_at(self, x: float, y: float) -> "str | None":
        """The column that a point is in or under."""
        for pile in COLUMNS:
            left, top = self.geometry.slots[pile]
            if left - 4 <= x <= left + self.geometry.width and top <= y <= self.geometry.bottom:
                return pile
        return None

    def pile_of(self, card: str) -> str:
        return next(pile for pile in PILES if card in [spot[0] for spot in self.piles[pile]])

    def top_of(self, pile: str) -> str:
        """The top card of a pile, or the pile itself if it is empty."""
        return self.piles[pile][-1][0] if self.piles[pile] else pile

    def reach(self) -> float:
        """How far down the longest column comes."""
        tops = [self.piles[pile][-1][2] for pile in COLUMNS if self.piles[pile]]
        return max(tops or [self.geometry.slots[COLUMNS[0]][1]]) + self.geometry.height

    def run(self, pile: str, card: str) -> "list[Spot]":
        """The spots of a card and of those on it."""
        spots = self.piles[pile]
        return spots[[spot[0] for spot in spots].index(card) :]

    def drop_move(self, moves: "list[str]", x: float, y: float) -> "str | None":
        """Of some moves, the one whose pile a card dropped at (x, y) overlaps most."""
        card = (x, y, x + self.geometry.width, y + self.geometry.height)
        best, most = None, 0.0
        for move in moves:
            area = _overlap(card, self._drop_box(target_pile(move)))
            if area > most:
                best, most = move, area
        return best

    def _drop_box(self, pile: str) -> "Box":
        geometry = self.geometry
        if pile in COLUMNS:
            x, y = geometry.slots[pile]
            return x, y, x + geometry.width, geometry.bottom + geometry.height
        # All four foundations are one target: the card finds its own.
        first, last = geometry.slots[FOUNDATIONS[0]], geometry.slots[FOUNDATIONS[-1]]
        return first[0], first[1], last[0] + geometry.width, last[1] + geometry.height

    def _foundation(self, suit: int, height: int) -> "list[Spot]":
        x, y = self.geometry.slots[FOUNDATIONS[suit]]
        return [
            (card_of(rank, suit), x, y, UP if rank == height else BURIED, 100)
            for rank in range(1, height + 1)
        ]

    def _stock(self, cards: "tuple[str, ...]") -> "list[Spot]":
        x, y = self.geometry.slots[STOCK]
        spots: list[Spot] = [
            (card, x, y - edge, lie, 100) for card, (edge, lie) in zip(reversed(cards), _STOCK_LIES)
        ]
        if spots:
            spots[-1] = spots[-1][:3] + (DOWN, 100)
        return spots

    def _waste(self, cards: "tuple[str, ...]", draw: int) -> "list[Spot]":
        x, y = self.geometry.slots[WASTE]
        stock_x, stock_y = self.geometry.slots[STOCK]
        width, grow = self.geometry.width, self.geometry.grow
        waste, fan = cards[:-draw], cards[-draw:]
        # The fan runs away from the stock, or else ends beside it.
        if abs(stock_x - x) < width / 2:
            step_x, step_y, lie = 0, whole(STRIP * (width * grow)), COVERED
            y -= step_y * (len(fan) - 1) if stock_y > y else 0
        else:
            step_x, step_y, lie = whole(min(FAN_STEP * grow, WIDEST_FAN_STEP) * width), 0, FANNED
            x -= step_x * (len(fan) - 1) if stock_x > x else 0
        spots = [(card, x, y, BURIED, 100) for card in waste]
        for index, card in enumerate(fan):
            shown = UP if index == len(fan) - 1 else lie
            spots.append((card, x + index * step_x, y + index * step_y, shown, 100))
        return spots

    def _column(self, pile: str, cards: "tuple[str, ...]", hidden: int) -> "list[Spot]":
        x, y = self.geometry.slots[pile]
        unit = self.geometry.width * self.geometry.grow
        down_step, up_step = _column_steps(self.geometry, y, hidden, len(cards) - hidden - 1)
        # A tight column shrinks rank and suit rather than cutting them off. In a hidden frame
        # everything measures 0.
        index_size = min(100, 5 * int(20 * up_step / (STRIP * unit or 1) + 0.5))
        spots: list[Spot] = []
        for index, card in enumerate(cards):
            if index < hidden:
                spots.append((card, x, whole(y), DOWN, 100))
            elif index < len(cards) - 1:
                spots.append((card, x, whole(y), COVERED, index_size))
            else:
                spots.append((card, x, whole(y), UP, 100))
            y += down_step if index < hidden else up_step
        return spots


def whole(length: float) -> int:
    """To the nearest pixel. Halves go up, as in the preview's JavaScript."""
    return int(length + 0.5)


def stock_state(rules: "Rules", position: "Position") -> str:
    return "ready" if rules.can_draw(position) else "spent" if position.waste else "empty"


def target_pile(move: str) -> str:
    """Where a move puts its card; for a draw, the stock."""
    if move == DRAW:
        return STOCK
    column = target_column(move)
    return "foundation-" + moved_card(move)[1] if column is None else COLUMNS[column]


def moves_anywhere(card: str) -> "list[str]":
    """To its foundation and to each column, whether or not the rules allow it."""
    return [to_foundation(card)] + [to_column(card, column) for column in range(len(COLUMNS))]


def _column_steps(geometry: Geometry, top: float, down: int, up: int) -> "tuple[float, float]":
    """How far apart face-down and face-up cards lie. The face-down ones give way first."""
    width, room = geometry.width, geometry.bottom - top - geometry.height
    unit = width * geometry.grow
    # Judged without the notices, which should move only a column that is in their way.
    widest = (ROOMY_STRIP if width < SMALL_CARD_PX and room > 7 * width else STRIP) * unit
    room -= geometry.taken
    down_step = DOWN_STEP * unit
    if down:
        spare = (room - up * STRIP * unit) / down
        down_step = max(TIGHT_DOWN_STEP * width, min(down_step, spare))
    return down_step, max(0, min(widest, (room - down * down_step) / max(up, 1)))


def _overlap(one: "Box", other: "Box") -> float:
    across = min(one[2], other[2]) - max(one[0], other[0])
    down = min(one[3], other[3]) - max(one[1], other[1])
    return max(0, across) * max(0, down)

"""The flight of the cards after a win: they leave the foundations one by one, and bounce away."""

from ...cards import KING, card_of
from .scene import FOUNDATIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .scene import Geometry

STEP_MS = 1000 / 60
_STEPS_BETWEEN_CARDS = 14
_BOUNCE = 0.78
_GRAVITY = 0.0009  # In table heights a step, so every screen takes the same time.


class _Flight:
    def __init__(self, card: str, x: float, y: float, across: float, down: float) -> None:
        self.card = card
        self.x = x
        self.y = y
        self.across = across
        self.down = down


class Cascade:
    """`chance` gives numbers from 0 to 1."""

    def __init__(
        self, geometry: "Geometry", table_width: float, chance: "Callable[[], float]"
    ) -> None:
        self._geometry = geometry
        self._table_width = table_width
        self._chance = chance
        self._waiting = [(rank, suit) for rank in range(1, KING + 1) for suit in range(4)]
        self._flights: list[_Flight] = []
        self._steps = 0

    @property
    def is_over(self) -> bool:
        return not self._waiting and not self._flights

    def step(self) -> "list[tuple[str, float, float]]":
        """Advance by STEP_MS, and return each flying card with its place."""
        geometry = self._geometry
        if self._waiting and self._steps % _STEPS_BETWEEN_CARDS == 0:
            self._launch(*self._waiting.pop())
        self._steps += 1
        floor = geometry.bottom - geometry.height
        for flight in self._flights:
            flight.down += _GRAVITY * geometry.bottom
            flight.x += flight.across
            flight.y += flight.down
            if flight.y > floor:
                flight.y, flight.down = floor, -flight.down * _BOUNCE
        self._flights = [f for f in self._flights if -geometry.width < f.x < self._table_width]
        return [(flight.card, flight.x, flight.y) for flight in self._flights]

    def _launch(self, rank: int, suit: int) -> None:
        x, y = self._geometry.slots[FOUNDATIONS[suit]]
        speed = self._table_width * (0.004 + 0.006 * self._chance())
        # Most cards head for the far side, where there is room to bounce.
        goes_left = self._chance() * self._table_width < x + self._geometry.width / 2
        lift = -0.012 * self._geometry.bottom * self._chance()
        self._flights.append(
            _Flight(card_of(rank, suit), x, y, -speed if goes_left else speed, lift)
        )

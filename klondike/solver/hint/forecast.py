"""How soon each card could move, in a game where no slot is ever used up.

Play goes in rounds, and in each every card does all it can. When the seen cards have nothing left
to do, the unseen ones join in, as if they all lay to hand.
"""

from .sketch import BASE, EMPTY_COLUMN, FLOOR, PAIR, PARENT, PLACED, STOCK, TWINS, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sketch import Sketch

WITH_UNSEEN = 110  # The round in which the unseen cards join; no play lasts that long.
NEVER = 2 * WITH_UNSEEN

_SLOT_USERS = [
    [card for card in range(52) if PARENT[card] == pair] + TWINS[pair] for pair in range(27)
]


class Forecast:
    """The first round in which...

    slot_opens  a pair, or EMPTY_COLUMN, has a slot
    is_next     a card is the next for its foundation
    in_hand     a card can be picked up
    moves       a card leaves its place
    """

    def __init__(self, sketch: "Sketch") -> None:
        self._where = where = sketch.where
        self._stock = sketch.stock
        self._shift = 1 if sketch.turnovers else 0  # Fans shift only on a later pass.
        self.slot_opens = [0 if count else NEVER for count in sketch.slots]
        self.is_next = [NEVER] * 56
        self.in_hand = [0 if place >= PLACED else NEVER for place in where]
        self.moves = [NEVER] * 52
        for suit in range(4):
            self.is_next[sketch.heights[suit] * 4 + suit] = 0
        for index in sketch.reachable(past_unseen=True):
            self.in_hand[sketch.stock[index]] = 0
        self._play([card for card in range(52) if not self.in_hand[card]], 0)
        unseen = [card for card in range(52) if where[card] == UNKNOWN]
        for card in unseen:
            self.in_hand[card] = WITH_UNSEEN
        self._play(unseen, WITH_UNSEEN)

    def _play(self, cards: "list[int]", now: int) -> None:
        """Only the cards listed, and those that they help, have anything new to do."""
        where, in_hand, moves = self._where, self.in_hand, self.moves
        slot_opens, is_next = self.slot_opens, self.is_next
        while cards:
            helped: list[int] = []
            stock_changed = False
            for card in cards:
                if in_hand[card] > now:
                    continue
                place = where[card]
                loose = place < PLACED
                lands = place != PLACED and slot_opens[PARENT[card]] <= now
                rises = is_next[card] <= now and (loose or slot_opens[PAIR[card]] <= now)
                if not (lands or rises):
                    continue
                if rises and is_next[card + 4] == NEVER:
                    is_next[card + 4] = now + 1
                    if card < 48:
                        helped.append(card + 4)
                if moves[card] == NEVER:
                    moves[card] = now
                    stock_changed = stock_changed or place == STOCK
                if place == BASE or (loose and not lands):
                    continue
                opened = PAIR[card] if loose else EMPTY_COLUMN if place == FLOOR else PARENT[card]
                if slot_opens[opened] == NEVER:
                    slot_opens[opened] = now + 1
                    helped += _SLOT_USERS[opened]
            now += 1
            if stock_changed:
                helped += self._surfacing(now)
            cards = helped

    def _surfacing(self, now: int) -> "list[int]":
        """A card surfaces when the one on it leaves, or enough before it to shift its fan."""
        stock, in_hand, moves = self._stock, self.in_hand, self.moves
        cards = []
        gone = 0
        for index, card in enumerate(stock):
            if moves[card] != NEVER:
                gone += self._shift
            elif in_hand[card] == NEVER and (
                gone > index % 3 or (card != stock[-1] and moves[stock[index + 1]] != NEVER)
            ):
                in_hand[card] = now
                cards.append(card)
        return cards

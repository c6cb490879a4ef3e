"""The search's compact model of a position. docs/solver.md explains its terms.

A card is a number, 4 * (rank - 1) + suit, with suits in the order of `_SUITS`. So `card >> 1` is
its pair (it and its twin, `card ^ 1`), `card & 3` its suit, and `card + 4` the next of that suit.
The board forgets which card lies on which, and counts each pair's open slots instead.
"""

from ..cards import RANKS, SUIT
from ..rules import UNLIMITED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..position import Position
    from ..rules import Rules

_SUITS = "CSDH"
NAMES = tuple([rank + suit for rank in RANKS for suit in _SUITS])
NUMBERS = {name: card for card, name in enumerate(NAMES)}
CARDS = 52
KINGS = (48, 49, 50, 51)

# Empty columns are the slots of one more pair, the parents of the kings.
EMPTY = 26
PAIRS = 27
PARENTS = tuple([EMPTY if card in KINGS else ((card >> 1) + 2) ^ 1 for card in range(CARDS)])
CHILDREN = tuple(
    [tuple([card for card in range(CARDS) if PARENTS[card] == pair]) for pair in range(PAIRS)]
)

# Where a card is. A king at the foot of a column counts as placed, not as a base.
HIDDEN = 0
STOCK = 1
BASE = 2
PLACED = 4
UP = 8

# A move is card + RISE or card alone (to a column), plus CURSOR times the cursor it leaves.
CARD_BITS = 63
RISE = 64
CURSOR = 128
# A cursor is the size of the waste plus PASS for each turnover, if passes are limited.
PASS = 64

_SMALLEST_UNBOXED = -(1 << 30)  # MicroPython allocates integers of more than 31 bits.


class Board:
    """A position under some rules, changed in place by `play`.

    piles    each column's face-down cards and base at the start, bottom first
    order    the waste and then the stock at the start, in the order drawn
    where    HIDDEN, STOCK, BASE, PLACED or UP for each card
    slots    how many open slots each pair has
    next_up  the card that each foundation needs, or 52 and more once it is full
    depths   how many cards of each pile remain

    The last four are views of `cells`. With the two keys and `cursor`, that is the whole state.
    """

    def __init__(self, position: "Position", rules: "Rules") -> None:
        self.rules = rules
        # With one card drawn and no limit on passes, any stock card can be had at any time.
        self.free_stock = rules.draw == 1 and rules.passes == UNLIMITED
        self.order = [NUMBERS[name] for name in position.waste + position.stock]
        self.cursor = 0 if self.free_stock else len(position.waste)
        if rules.passes != UNLIMITED:
            self.cursor += PASS * position.turnovers

        self.cells = bytearray(CARDS + PAIRS + 4 + len(position.columns))
        view = memoryview(self.cells)
        self.where = view[:CARDS]
        self.slots = view[CARDS : CARDS + PAIRS]
        self.next_up = view[CARDS + PAIRS : CARDS + PAIRS + 4]
        self.depths = view[CARDS + PAIRS + 4 :]
        self.piles: list[list[int]] = []
        self.column_of = [0] * CARDS
        self._lay_out(position)

        # Two states of one board differ just when a key or the cursor does.
        self.table_key = _SMALLEST_UNBOXED
        self.stock_key = 0
        self._weights = [1]
        for values in [len(pile) + 1 for pile in self.piles] + [14, 14, 14]:
            self._weights.append(self._weights[-1] * values)
        self._suit_weights = self._weights[-4:]
        for suit in range(4):
            self.table_key += self._suit_weights[suit] * (self.next_up[suit] >> 2)
        self._stock_bits = {card: 1 << place for place, card in enumerate(self.order)}

    @property
    def won(self) -> bool:
        return min(self.next_up) >= CARDS

    def stock(self) -> "list[int]":
        """The waste and then the stock, in the order drawn."""
        where = self.where
        return [card for card in self.order if where[card] == STOCK]

    def reachable(self) -> "list[int]":
        """Each card that draws alone can bring to the top of the waste, as a move to a column."""
        stock = self.stock()
        if self.free_stock or not stock:
            return stock
        draw, passes, size = self.rules.draw, self.rules.passes, len(stock)
        waste = self.cursor % PASS
        this_pass = self.cursor - waste
        places = list(range(waste or draw, size, draw))
        places.append(size)
        moves = [stock[place - 1] + CURSOR * (this_pass + place - 1) for place in places]
        next_pass = this_pass + PASS if passes != UNLIMITED else 0
        if passes == UNLIMITED or next_pass < passes * PASS:
            for place in range(draw, size if waste % draw else waste, draw):
                moves.append(stock[place - 1] + CURSOR * (next_pass + place - 1))
        return moves

    def play(self, move: int) -> None:
        """Make a move, which must be possible."""
        card = move & CARD_BITS
        slots = self.slots
        source = self.where[card]
        if source == STOCK:
            self.stock_key += self._stock_bits[card]
            self.cursor = move // CURSOR
        elif source == UP:
            self.next_up[card & 3] = card
            self.table_key -= self._suit_weights[card & 3]
        else:
            if move & RISE:
                slots[card >> 1] -= 1
            if source == BASE:
                self._leave_column(self.column_of[card])
            else:
                slots[PARENTS[card]] += 1
        if move & RISE:
            self.where[card] = UP
            self.next_up[card & 3] = card + 4
            self.table_key += self._suit_weights[card & 3]
        else:
            self.where[card] = PLACED
            slots[PARENTS[card]] -= 1
            if source != BASE:
                slots[card >> 1] += 1

    def is_safe(self, card: int) -> bool:
        """Whether the columns can do without this card, whatever is played from here."""
        next_up = self.next_up
        other_colour = ~card & 2
        lowest_child = min(next_up[other_colour], next_up[other_colour + 1]) >> 2
        rank = card >> 2
        if rank <= lowest_child and not self.rules.take_back:
            return True
        return rank <= lowest_child + 1 and rank <= (next_up[(card & 3) ^ 1] >> 2) + 2

    def settle(self) -> "list[int]":
        """Send safe cards up until none is left, and return those moves."""
        where, slots, next_up = self.where, self.slots, self.next_up
        moves: list[int] = []
        made = -1
        while made < len(moves):
            made = len(moves)
            for card in next_up:
                if card >= CARDS or not where[card]:
                    continue
                is_free = self.free_stock if where[card] == STOCK else slots[card >> 1]
                if is_free and self.is_safe(card):
                    self.play(card + RISE)
                    moves.append(card + RISE)
        return moves

    def _leave_column(self, column: int) -> None:
        depth = self.depths[column] - 1
        self.table_key += self._weights[column]
        self.depths[column] = depth
        if depth == 0:
            self.slots[EMPTY] += 1
            return
        card = self.piles[column][depth - 1]
        self.where[card] = BASE
        self.slots[card >> 1] += 1
        if depth == 1 and card in KINGS:
            self.where[card] = PLACED
            self.table_key += self._weights[column]
            self.depths[column] = 0

    def _lay_out(self, position: "Position") -> None:
        where, slots = self.where, self.slots
        for card in self.order:
            where[card] = STOCK
        for suit, letter in enumerate(_SUITS):
            self.next_up[suit] = suit + 4 * position.foundations[SUIT["A" + letter]]
            for card in range(suit, self.next_up[suit], 4):
                where[card] = UP
        for column, names in enumerate(position.columns):
            cards = [NUMBERS[name] for name in names]
            hidden = position.hidden[column]
            has_base = hidden or (cards and cards[0] not in KINGS)
            pile = cards[: hidden + 1] if has_base else []
            self.piles.append(pile)
            self.depths[column] = len(pile)
            for card in pile:
                self.column_of[card] = column
            for card in cards[len(pile) :]:
                where[card] = PLACED
            if pile:
                where[pile[-1]] = BASE
            slots[cards[-1] >> 1 if cards else EMPTY] += 1

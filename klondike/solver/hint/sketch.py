"""The planner's model of what has been seen.

A card is its index in DECK. Twins (same rank and colour) form a pair, and a run can always cross
from one twin to the other, so the model forgets which card lies on which and only counts each
pair's slots: its uncovered face-up cards. It has no draws either: a stock card that drawing would
bring to the top is played directly.
"""

from ...cards import DECK
from ...rules import UNLIMITED
from ...seen import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Rules
    from ...seen import Seen

# Where a card is. BASE is a column's lowest face-up card when it covers face-down ones, and FLOOR
# when it covers none. A king that starts a column counts as PLACED, on the pair EMPTY_COLUMN.
UNKNOWN, FOUNDATION, STOCK, PLACED, BASE, FLOOR = range(6)

# A step is a card, which goes to its foundation, or a card plus ONTO_COLUMN, or DRAW_UNSEEN.
CARD_BITS = 63
ONTO_COLUMN = 64
DRAW_UNSEEN = 128

EMPTY_COLUMN = 26
ENDLESS = 3  # More turnovers than any limited game has.

INDEX = {card: index for index, card in enumerate(DECK)}
PAIR = [card // 4 * 2 + (1 if card % 4 in (1, 2) else 0) for card in range(52)]
PARENT = [min((pair + 2) ^ 1, EMPTY_COLUMN) for pair in PAIR]
TWINS = [[card for card in range(52) if PAIR[card] == pair] for pair in range(26)] + [[]]

_reachable: "dict[int, list[int]]" = {}


class Sketch:
    """
    where      UNKNOWN, FOUNDATION... for each card
    slots      for each pair, and for EMPTY_COLUMN
    heights    of the foundations
    stock      the seen cards of waste and stock, in the order drawn; the first `waste` are drawn
    undrawn    how many stock cards have not been seen
    turnovers  how many are left, or ENDLESS
    bases      the BASE and FLOOR cards, and any that were such since the last card was seen
    under      for each card in `bases`, the number of face-down cards under it
    hidden     face-down cards in all
    uncovered  the base that has just left its face-down cards, DRAW_UNSEEN, or -1
    """

    __slots__ = (
        "bases",
        "draw",
        "heights",
        "hidden",
        "slots",
        "stock",
        "turnovers",
        "uncovered",
        "under",
        "undrawn",
        "waste",
        "where",
    )

    @staticmethod
    def of(seen: "Seen", rules: "Rules") -> "Sketch":
        shown = seen.position
        sketch = Sketch()
        sketch.draw = rules.draw
        sketch.heights = list(shown.foundations)
        sketch.where = [
            FOUNDATION if card // 4 < sketch.heights[card % 4] else UNKNOWN for card in range(52)
        ]
        sketch.slots = [0] * 27
        sketch.slots[EMPTY_COLUMN] = 7
        sketch.bases = []
        sketch.under = [0] * 52
        sketch.hidden = sum(shown.hidden)
        sketch.uncovered = -1
        for column in range(7):
            run = [INDEX[card] for card in shown.face_up(column)]
            if run:
                for card in run:
                    sketch.where[card] = PLACED
                sketch._add_base(run[0], shown.hidden[column])
                sketch.slots[PAIR[run[-1]]] += 1
                sketch.slots[EMPTY_COLUMN] -= 1
        sketch.stock = [INDEX[card] for card in shown.waste + shown.stock if card != UNSEEN]
        sketch.undrawn = shown.stock.count(UNSEEN)
        for card in sketch.stock:
            sketch.where[card] = STOCK
        limited = rules.passes != UNLIMITED
        sketch.turnovers = max(0, rules.passes - 1 - shown.turnovers) if limited else ENDLESS
        sketch._set_waste(len(shown.waste))
        return sketch

    draw: int
    where: "list[int]"
    slots: "list[int]"
    heights: "list[int]"
    stock: "list[int]"
    waste: int
    undrawn: int
    turnovers: int
    bases: "list[int]"
    under: "list[int]"
    hidden: int
    uncovered: int

    def copy(self) -> "Sketch":
        """`stock`, `bases` and `under` are shared, so they are replaced and never changed."""
        other = Sketch()
        other.draw = self.draw
        other.where = self.where[:]
        other.slots = self.slots[:]
        other.heights = self.heights[:]
        other.stock = self.stock
        other.waste = self.waste
        other.undrawn = self.undrawn
        other.turnovers = self.turnovers
        other.bases = self.bases
        other.under = self.under
        other.hidden = self.hidden
        other.uncovered = self.uncovered
        return other

    def stock_is_free(self) -> bool:
        """Whether any stock card can be had at any time, at no cost."""
        return self.draw == 1 and self.turnovers == ENDLESS and not self.undrawn

    def reachable(self, past_unseen: bool = False) -> "list[int]":
        """The indexes in `stock` that can come to the top, by default before an unseen card."""
        size, waste, draw = len(self.stock), self.waste, self.draw
        again = self.turnovers > 0 and (past_unseen or not self.undrawn)
        key = ((size * 25 + waste) * 4 + draw) * 2 + again
        if key not in _reachable:
            tops = list(range(waste, size, draw)) + [size]
            if again:
                tops += [top for top in range(draw, size, draw) if top not in tops]
            _reachable[key] = [top - 1 for top in tops if top]
        return _reachable[key]

    def is_safe(self, card: int) -> bool:
        """Whether any card that could build on this one can go up instead."""
        heights, suit, below = self.heights, card & 3, card >> 2
        return (
            below <= heights[suit ^ 1] + 1
            and below <= heights[suit ^ 2] + 1
            and below <= heights[suit ^ 3] + 2
        )

    def safe_cards(self) -> "list[int]":
        """The cards that can go up now and cannot be missed."""
        cards = []
        for suit in range(4):
            card = self.heights[suit] * 4 + suit
            if card < 52 and self.where[card] != UNKNOWN and self.is_safe(card):
                if self.where[card] != STOCK:
                    if self.slots[PAIR[card]]:
                        cards.append(card)
                # In Draw 3, taking any card changes which others come to the top.
                elif self.stock_is_free() or (
                    self.draw == 1 and self.waste and self.stock[self.waste - 1] == card
                ):
                    cards.append(card)
        return cards

    def play_safe_cards(self) -> None:
        """Play them all, but stop at one that uncovers a face-down card."""
        while self.uncovered < 0:
            cards = self.safe_cards()
            if not cards:
                return
            chosen = cards[0]
            for card in cards:
                if self.where[card] != BASE:
                    chosen = card
            self.play(chosen)

    def play(self, step: int) -> None:
        if step == DRAW_UNSEEN:
            self.uncovered = DRAW_UNSEEN
            return
        card, slots = step & CARD_BITS, self.slots
        source = self.where[card]
        if source == STOCK:
            self._take_from_stock(card)
        elif source == FOUNDATION:
            self.heights[card & 3] -= 1
        else:
            slots[PAIR[card]] -= 1
            if source == BASE:
                self.uncovered = card
            else:
                slots[PARENT[card] if source == PLACED else EMPTY_COLUMN] += 1
        if step & ONTO_COLUMN:
            self.where[card] = PLACED
            slots[PARENT[card]] -= 1
            slots[PAIR[card]] += 1
        else:
            self.where[card] = FOUNDATION
            self.heights[card & 3] += 1

    def with_turned(self, card: int) -> "Sketch":
        """The sketch once the uncovered card has proved to be this one."""
        other = self.copy()
        other.bases = [base for base in self.bases if self.where[base] >= BASE]
        other.under = self.under[:]
        other._add_base(card, self.under[self.uncovered] - 1)
        other.slots[PAIR[card]] += 1
        other.hidden -= 1
        other.uncovered = -1
        return other

    def with_drawn(self, cards: "list[int]") -> "Sketch":
        """The sketch once these cards have been drawn for the first time."""
        other = self.copy()
        for card in cards:
            other.where[card] = STOCK
        other.stock = self.stock + cards
        other.undrawn -= len(cards)
        other._set_waste(len(other.stock))
        other.uncovered = -1
        return other

    def _add_base(self, card: int, under: int) -> None:
        if under or PARENT[card] != EMPTY_COLUMN:
            self.where[card] = BASE if under else FLOOR
            self.under[card] = under
            self.bases.append(card)
        else:
            self.where[card] = PLACED

    def _take_from_stock(self, card: int) -> None:
        stock = self.stock
        index = stock.index(card)
        ahead = index + 1 - self.waste
        in_this_pass = ahead >= 0 and (ahead % self.draw == 0 or index + 1 == len(stock))
        if not in_this_pass and self.turnovers != ENDLESS:
            self.turnovers -= 1
        self.stock = stock[:index] + stock[index + 1 :]
        self._set_waste(index)

    def _set_waste(self, waste: int) -> None:
        # Sketchs that drawing alone turns into one another are one sketch.
        in_step = waste % self.draw == 0 or waste == len(self.stock)
        self.waste = 0 if in_step and self.turnovers == ENDLESS and not self.undrawn else waste

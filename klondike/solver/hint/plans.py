"""Searching the seen cards for plans: runs of steps that end by showing a new card, or winning.

Without take-backs no step can be reversed, so following plans cannot loop, however often they are
made afresh. Take-backs are searched only when nothing else works, and then the shortest plan is
taken, so each step leaves a shorter one. With limited passes that can be too late, so a search may
also borrow: take one card back, for a card that lands on it at once.
"""

from .sketch import (
    BASE,
    CARD_BITS,
    DRAW_UNSEEN,
    EMPTY_COLUMN,
    ENDLESS,
    ONTO_COLUMN,
    PAIR,
    PARENT,
    PLACED,
    STOCK,
    TWINS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..steps import Steps
    from .sketch import Sketch

MOST_STATES = 20_000
_MOST_PATIENT_STATES = 1_000
_STATES_PER_PAUSE = 8


class Plan:
    """`group` is the last few steps, which belong together. Safe cards go up after each group."""

    __slots__ = ("group", "length", "offered", "previous", "sketch")

    def __init__(self, sketch: "Sketch", previous: "Plan | None", group: "list[int]") -> None:
        self.sketch = sketch
        self.previous = previous
        self.group = group
        self.length: int = previous.length + len(group) if previous else 0
        # The endings that were open earlier on the way here. Offering one again would only add
        # steps that can wait until the new card has been seen.
        self.offered = 0

    def groups(self) -> "list[list[int]]":
        groups = []
        plan = self
        while plan.previous:
            groups.append(plan.group)
            plan = plan.previous
        groups.reverse()
        return groups


class Search:
    """One search from `start`. `waiting` holds the states that it has reached and not expanded."""

    def __init__(self, start: "Sketch", taking_back: bool = False, borrowing: bool = False) -> None:
        sketch = start.copy()
        sketch.play_safe_cards()
        root = Plan(sketch, None, [])
        self.endings = [root] if _is_ending(sketch) else []
        self.waiting = [] if self.endings else [root]
        self.highest = root
        self.states = 0
        self._taking_back = taking_back
        self._borrowing = borrowing
        self._first_heights = sketch.heights
        self._marks = [0] * 52
        for index, card in enumerate(sketch.stock):
            self._marks[card] = 1 << index
        self._visited: dict[int, dict[int, Plan]] = {}
        self._visited_alike(sketch)[_table_key(sketch)] = root

    def for_endings(
        self, enough: int, most: int = MOST_STATES, patience: int = 0
    ) -> "Steps[list[Plan]]":
        """Shortest first. After `enough` states the search goes on only until it has one.

        Where the first was hard to find, its rivals are too. So `patience` times the states that
        it took are added to `enough`.
        """
        while self.waiting and self.states < (enough if self.endings else most):
            had_none = not self.endings
            self._expand(self.waiting.pop(0))
            if had_none and self.endings:
                enough += min(self.states * patience, _MOST_PATIENT_STATES)
            if self.states % _STATES_PER_PAUSE == 0:
                yield
        return self.endings

    def for_win(self, most: int = MOST_STATES) -> "Steps[list[Plan]]":
        """Depth first, because the way to a win is long and most ways lead there."""
        while self.waiting and not self.endings and self.states < most:
            plan = self.waiting.pop()
            others, self.waiting = self.waiting, []
            self._expand(plan)
            others.extend(reversed(self.waiting))
            self.waiting = others
            if self.states % _STATES_PER_PAUSE == 0:
                yield
        return self.endings

    def _expand(self, plan: Plan) -> None:
        self.states += 1
        sketch = plan.sketch
        groups = _groups(sketch, self._taking_back)
        if self._borrowing:
            groups += _borrowing_groups(sketch, self._first_heights)
        earlier = plan.offered
        onward = []
        for group in groups:
            if sketch.where[group[-1] & CARD_BITS] == BASE:
                ending = _ending_bit(sketch, group)
                plan.offered |= ending
                if not earlier & ending:
                    self.endings.append(Plan(_after(sketch, group), plan, group))
            else:
                onward.append(group)
        if sketch.undrawn and _may_draw_next(plan):
            self.endings.append(Plan(_after(sketch, [DRAW_UNSEEN]), plan, [DRAW_UNSEEN]))
        for group in onward:
            self._reach(plan, group)

    def _reach(self, plan: Plan, group: "list[int]") -> None:
        sketch = _after(plan.sketch, group)
        sketch.play_safe_cards()
        alike, key = self._visited_alike(sketch), _table_key(sketch)
        if key in alike:
            alike[key].offered |= plan.offered
            return
        child = alike[key] = Plan(sketch, plan, group)
        child.offered = plan.offered
        if not _is_ending(sketch):
            self.waiting.append(child)
            if sum(sketch.heights) > sum(self.highest.sketch.heights):
                self.highest = child
        elif sketch.uncovered < 0 or not plan.offered & _ending_bit(sketch, [sketch.uncovered]):
            self.endings.append(child)

    def _visited_alike(self, sketch: "Sketch") -> "dict[int, Plan]":
        """The visited states with the same stock. Two keys keep both within a small integer."""
        marks, cards = self._marks, sketch.waste << 24
        for card in sketch.stock:
            cards += marks[card]
        alike = self._visited.get(cards)
        if alike is None:
            alike = self._visited[cards] = {}
        return alike


def searching(sketch: "Sketch", enough: int, most: int, borrowing: bool = False) -> "Steps[Search]":
    """For endings, or for the win once every card has been seen."""
    if sketch.hidden or sketch.undrawn:
        search = Search(sketch, borrowing=borrowing)
        yield from search.for_endings(enough, most)
    else:
        search = Search(sketch)
        yield from search.for_win(most)
    return search


def _table_key(sketch: "Sketch") -> int:
    clubs, diamonds, hearts, spades = sketch.heights
    key = sketch.turnovers
    for card in sketch.bases:
        key = key * 2 + (sketch.where[card] >= BASE)
    # Odd multipliers spread the keys, which MicroPython hashes by their remainder.
    return (((key * 15 + clubs) * 15 + diamonds) * 15 + hearts) * 15 + spades


def _is_ending(sketch: "Sketch") -> bool:
    return sketch.uncovered >= 0 or sum(sketch.heights) == 52


def _ending_bit(sketch: "Sketch", group: "list[int]") -> int:
    way = (2 if group[-1] & ONTO_COLUMN else 0) + (len(group) > 1)
    return 1 << (sketch.bases.index(group[-1] & CARD_BITS) * 4 + way)


def _may_draw_next(plan: Plan) -> bool:
    """Steps that leave the waste alone can wait until after the draw."""
    return plan.previous is None or plan.sketch.waste != plan.previous.sketch.waste


def _after(sketch: "Sketch", group: "list[int]") -> "Sketch":
    sketch = sketch.copy()
    for step in group:
        sketch.play(step)
    return sketch


def _groups(sketch: "Sketch", taking_back: bool) -> "list[list[int]]":
    """Every way to go on: cards to the foundations first, then to the columns."""
    where, slots, heights = sketch.where, sketch.slots, sketch.heights
    free = sketch.stock_is_free()
    groups = []
    for suit in range(4):
        card = heights[suit] * 4 + suit
        if card < 52:
            if where[card] >= PLACED:
                groups += _with_slot(sketch, PAIR[card], card, free)
            elif free and where[card] == STOCK:
                groups.append([card])
    if not free:
        groups += _stock_groups(sketch)
    for card in sketch.bases:
        if where[card] < BASE or not (free or slots[PARENT[card]]):
            continue
        if where[card] == BASE or taking_back or _a_king_waits(sketch):
            groups += _with_slot(sketch, PARENT[card], card + ONTO_COLUMN, free)
    if taking_back:
        for suit in range(4):
            card = heights[suit] * 4 + suit - 4
            if card >= 0 and not sketch.is_safe(card):
                groups += _with_slot(sketch, PARENT[card], card + ONTO_COLUMN, free)
    return groups


def _borrowing_groups(sketch: "Sketch", first_heights: "list[int]") -> "list[list[int]]":
    """A card that the plan itself sent up is not borrowed: it could have stayed down."""
    slots, heights = sketch.slots, sketch.heights
    needy = [sketch.stock[sketch.waste - 1]] if sketch.waste else []
    groups = []
    for card in needy + [base for base in sketch.bases if sketch.where[base] == BASE]:
        if not slots[PARENT[card]]:
            for parent in TWINS[PARENT[card]]:
                is_on_top = heights[parent & 3] == (parent >> 2) + 1 <= first_heights[parent & 3]
                if is_on_top and slots[PARENT[parent]] and not sketch.is_safe(parent):
                    groups.append([parent + ONTO_COLUMN, card + ONTO_COLUMN])
    return groups


def _a_king_waits(sketch: "Sketch") -> bool:
    """Until one does, emptying a column can wait too."""
    if not sketch.slots[EMPTY_COLUMN]:
        for king in range(48, 52):
            place = sketch.where[king]
            if place == BASE or (place == STOCK and sketch.stock.index(king) in sketch.reachable()):
                return True
    return False


def _stock_groups(sketch: "Sketch") -> "list[list[int]]":
    stock, slots, heights = sketch.stock, sketch.slots, sketch.heights
    up, down = [], []
    for index in sketch.reachable():
        card = stock[index]
        if heights[card & 3] == card >> 2:
            up.append([card])
            if sketch.is_safe(card):
                if sketch.draw == 1 and sketch.turnovers != ENDLESS:
                    break  # Drawing past it would gain nothing.
                continue
        if slots[PARENT[card]]:
            down.append([card + ONTO_COLUMN])
    return up + down


def _with_slot(sketch: "Sketch", pair: int, step: int, free: bool) -> "list[list[int]]":
    """The ways to make a step that needs a slot of this pair.

    A free stock's cards are placed only here, at the moment they are needed, which loses nothing
    and leaves far fewer states.
    """
    if sketch.slots[pair]:
        return [[step]]
    groups = []
    if free:
        for card in TWINS[pair]:
            if sketch.where[card] == STOCK:
                for group in _with_slot(sketch, PARENT[card], card + ONTO_COLUMN, free):
                    groups.append(group + [step])
    return groups

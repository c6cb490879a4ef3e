"""Proof that some face-down card can never be turned up, without searching the game itself.

The proof plays an easier game in which nothing is ever undone. Each card has two events: it is
placed on a column, and it rises to its foundation. After both it serves in both places at once.
An event can still claim a slot and so block another. If play sticks, it starts again for each
such clash with the two events in the other order. docs/solver.md has the argument.
"""

from .board import BASE, CARDS, CHILDREN, EMPTY, HIDDEN, KINGS, PAIRS, PARENTS, PLACED, STOCK, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

    # An event is a card's number if it is placed, and that plus CARDS if it rises.
    # Each entry makes an event wait for some others.
    Waits = dict[int, tuple[int, ...]]

_MEMBERS = tuple([() if pair == EMPTY else (2 * pair, 2 * pair + 1) for pair in range(PAIRS)])
_SLOT_USERS = tuple([CHILDREN[pair] + _MEMBERS[pair] for pair in range(PAIRS)])
_DONE = PLACED | UP
_PLENTY = 8


def is_deadlocked(board: "Board", tries: int = 1) -> bool:
    """True only if the position is lost. More tries at the easier game prove more losses."""
    orders: list[Waits] = [{}]
    for _ in range(tries):
        waits = orders.pop()
        game = _EasyGame(board, waits, board)
        if game.turns_every_card([card for card in range(CARDS) if game.where[card]]):
            return False
        for blocked, claim in _decisive_clashes(game):
            reordered = dict(waits)
            reordered[claim] = waits.get(claim, ()) + (blocked,)
            orders.append(reordered)
        if not orders:
            return True
    return False


def _decisive_clashes(game: "_EasyGame") -> "list[tuple[int, int]]":
    """Waive each clash that play stays stuck without, and return the rest."""
    decisive: list[int] = []
    while True:
        for pair in range(PAIRS):
            if not game.slots[pair] and pair not in decisive and game.clashes(pair):
                break
        else:
            return [clash for pair in decisive for clash in game.clashes(pair)]
        waived = _EasyGame(game.board, game.waits, game)
        waived.slots[pair] = _PLENTY
        if waived.turns_every_card(list(_SLOT_USERS[pair])):
            decisive.append(pair)
        else:
            game = waived


class _EasyGame:
    def __init__(self, board: "Board", waits: "Waits", start: "Board | _EasyGame") -> None:
        self.board = board
        self.waits = waits
        self.where: list[int] = list(start.where)
        self.slots: list[int] = list(start.slots)
        self.next_up: list[int] = list(start.next_up)
        self.depths: list[int] = list(start.depths)

    def turns_every_card(self, todo: "list[int]") -> bool:
        """Play on as far as possible. Only the cards in `todo` can have anything to do yet."""
        board, waits = self.board, self.waits
        where, slots, next_up, depths = self.where, self.slots, self.next_up, self.depths
        piles, column_of = board.piles, board.column_of
        hidden = where.count(HIDDEN)
        later: list[int] = []
        while hidden:
            patient = bool(todo)
            if patient:
                card = todo.pop()
            elif later:
                card = later.pop()
            else:
                return False
            was = now = where[card]
            if was == _DONE or not was:
                continue
            pair = card >> 1
            parents = PARENTS[card]
            if (
                next_up[card & 3] == card
                and (was == STOCK or slots[pair])
                and not (card + CARDS in waits and self._must_wait(card + CARDS))
            ):
                next_up[card & 3] = card + 4
                if card + 4 < CARDS:
                    todo.append(card + 4)
                if was == PLACED:
                    slots[parents] += 1
                    todo.extend(_SLOT_USERS[parents])
                elif was == BASE:
                    slots[pair] -= 1
                now = where[card] = was & PLACED | UP
            if (
                slots[parents]
                and not now & PLACED
                and (now != UP or self._may_come_back(card))
                and not (card in waits and self._must_wait(card))
            ):
                if now == STOCK and patient:
                    later.append(card)
                    continue
                if now != UP:
                    slots[parents] -= 1
                elif card >= 4:
                    todo.append(card - 4)
                if now != BASE:
                    slots[pair] += 1
                    todo.extend(_SLOT_USERS[pair])
                now = where[card] = now & UP | PLACED
            if now == was:
                continue
            if waits:
                todo.extend([event % CARDS for event in waits])
            if was == BASE:
                column = column_of[card]
                depth = depths[column] = depths[column] - 1
                pair = EMPTY
                if depth:
                    card = piles[column][depth - 1]
                    where[card] = PLACED if depth == 1 and card in KINGS else BASE
                    pair = card >> 1
                    hidden -= 1
                slots[pair] += 1
                todo.extend(_SLOT_USERS[pair])
        return True

    def clashes(self, pair: int) -> "list[tuple[int, int]]":
        """In stuck play: each event that lacks only a slot of this pair, with each claim on one."""
        where, start = self.where, self.board.where
        claims, blocked = [], []
        for card in CHILDREN[pair]:
            now = where[card]
            if now == PLACED:
                if start[card] != PLACED and not self._is_at_foot(card):
                    claims.append(card)
            elif now & (STOCK | BASE) or (now == UP and self._may_come_back(card)):
                blocked.append(card)
        for card in _MEMBERS[pair]:
            if where[card] == UP and start[card] in (BASE, HIDDEN):
                claims.append(card + CARDS)
            elif where[card] in (BASE, PLACED) and self.next_up[card & 3] == card:
                blocked.append(card + CARDS)
        return [
            (event, claim) for event in blocked if not self._must_wait(event) for claim in claims
        ]

    def _is_at_foot(self, card: int) -> bool:
        pile = self.board.piles[self.board.column_of[card]]
        return card in KINGS and bool(pile) and pile[0] == card

    def _may_come_back(self, card: int) -> bool:
        start = self.board.where
        if start[card] != UP:
            return True  # It might as well have been placed before it rose.
        above = card + 4
        is_uncovered = above >= CARDS or start[above] != UP or self.where[above] == _DONE
        return is_uncovered and self.board.rules.take_back

    def _must_wait(self, event: int) -> bool:
        for earlier in self.waits.get(event, ()):
            if not self.where[earlier % CARDS] & (PLACED if earlier < CARDS else UP):
                return True
        return False

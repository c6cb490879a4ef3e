"""Two lines played out by the engine, and plain questions about the cards."""

from collections.abc import Iterator, Sequence

from klondike import Position, Rules
from klondike.cards import RANK, builds_on


class Move:
    def __init__(self, before: Position, text: str, rules: Rules) -> None:
        self.before, self.after = before, rules.after(before, text)
        self.is_draw = text == "d"
        self.card = text[:2]
        self.is_up = text.endswith("F")
        self.is_down = text[-1].isdigit()
        pile = before.columns[int(text[-1]) - 1] if self.is_down else ()
        self.onto = pile[-1] if pile else None
        self.from_stock = self.card in before.waste
        self.from_foundation = not self.is_draw and before.on_foundation(self.card)
        self.column = before.column_of(self.card)
        home = () if self.column is None else before.columns[self.column]
        self.under = home[: home.index(self.card)] if home else ()
        self.turns = sum(self.after.hidden) < sum(before.hidden)
        self.empties = bool(home) and not self.under and RANK[self.card] < 13
        self.splits = self.is_down and bool(self.under) and not self.turns
        self.what = (self.card, self.is_up)


class Case:
    """`better` and `rival` are the card moves of each line; `rival_all` has the draws too."""

    def __init__(
        self, position: Position, rules: Rules, better: Sequence[str], rival: Sequence[str]
    ) -> None:
        self.start, self.rules = position, rules
        self.rival_all = list(self._played(rival))
        self.better = [move for move in self._played(better) if not move.is_draw]
        self.rival = [move for move in self.rival_all if not move.is_draw]

    def _played(self, line: Sequence[str]) -> Iterator[Move]:
        position = self.start
        for text in line:
            move = Move(position, text, self.rules)
            position = move.after
            yield move

    def drawn_to(self, position: Position, card: str) -> "Position | None":
        """Draw until the card is on top. Sixty draws are more than two whole passes."""
        for _ in range(60):
            if position.waste[-1:] == (card,):
                return position
            if not self.rules.can_draw(position):
                break
            position = self.rules.after(position, "d")
        return None

    def in_reach(self, position: Position, card: str) -> bool:
        return self.drawn_to(position, card) is not None

    def plays(self, position: Position, card: str, is_up: bool) -> list[Position]:
        """After each way to play a card, with its draws. None may rest on a card just turned."""
        is_in_stock = card in position.stock + position.waste
        ready = self.drawn_to(position, card) if is_in_stock else position
        if ready is None:
            return []
        moves = [Move(ready, text, self.rules) for text in self.rules.moves_of(ready, card)]
        unseen = face_down(self.start)
        return [move.after for move in moves if move.is_up == is_up and move.onto not in unseen]

    def can_play(self, position: Position, card: str) -> bool:
        return bool(self.plays(position, card, True) or self.plays(position, card, False))

    def stopped_by(self, move: Move) -> "tuple[Move, set[Position]] | None":
        """The better line's first move that fails after this one of the rival's, and where."""
        made = [each.what for each in self.rival_all[: self.rival_all.index(move) + 1]]
        positions = {move.after}
        for wanted in self.better:
            if wanted.what not in made:
                reached = {after for each in positions for after in self.plays(each, *wanted.what)}
                if not reached:
                    return wanted, positions
                positions = reached
        return None

    def is_waited_for(self, move: Move) -> bool:
        """Whether stock cards played on this card can bring a column's first card after it."""
        unseen = face_down(self.start)
        wanted = [card for card in first_cards(move.after) if card not in unseen]
        ends = {move.card}
        while ends:
            if move.is_up:
                following = {card for card in RANK for end in ends if _is_next(card, end)}
            else:
                following = {card for card in RANK for end in ends if builds_on(card, end)}
            if following & set(wanted):
                return True
            ends = following & set(seen_stock(move.after))
        return False


def _is_next(card: str, lower: str) -> bool:
    return card[1] == lower[1] and RANK[card] == RANK[lower] + 1


def face_down(position: Position) -> set[str]:
    return {card for pile, down in zip(position.columns, position.hidden) for card in pile[:down]}


def seen_stock(position: Position) -> tuple[str, ...]:
    return position.waste + (position.stock if position.turnovers else ())


def first_cards(position: Position) -> list[str]:
    """The first face-up card of each column, but for a king that has the column to itself."""
    firsts = [(pile[down], down) for pile, down in zip(position.columns, position.hidden) if pile]
    return [card for card, down in firsts if down or RANK[card] < 13]


def in_order(moves: list[Move]) -> Iterator[tuple[Move, Move]]:
    for index, move in enumerate(moves):
        for later in moves[index + 1 :]:
            yield move, later

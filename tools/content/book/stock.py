"""What the book player looks for in the stock. It remembers the cards that it has drawn."""

from klondike.cards import ACE, KING, RANK, SUIT, builds_on, card_of
from klondike.foundations import rises
from klondike.notation import DRAW, target_column, to_foundation
from klondike.position import Position
from klondike.rules import Rules
from klondike.seen import is_stock_seen
from klondike.solver.coach.stock import reachable

from .columns import covers, placing, tops


class Offer:
    """A move that the stock offers.

    draws  how many come first
    place  where the card lies in the stock's order, from 1
    needs  how many cards, with this one, must be played before a face-down card can be turned;
           0 if it leads to none
    """

    def __init__(self, card: str, move: str, draws: int, place: int, needs: int) -> None:
        self.card = card
        self.move = move
        self.draws = draws
        self.place = place
        self.needs = needs

    @property
    def goes_up(self) -> bool:
        return target_column(self.move) is None

    def moves(self) -> list[str]:
        return [DRAW] * self.draws + [self.move]


def offers(position: Position, rules: Rules, works_back: bool) -> list[Offer]:
    """Soonest first. Only a player who works back sees that a card helps through other cards."""
    waiting = covers(position)
    links: tuple[str, ...] = ()
    if works_back:
        links = position.waste + (position.stock if is_stock_seen(position) else ())
    found = []
    for card, draws, place in reachable(position, rules):
        if rises(position, card):
            needs = _needs_going_up(position, card, waiting, links)
            found.append(Offer(card, to_foundation(card), draws, place, needs))
        for move in placing(position, card) if RANK[card] != ACE else []:
            found.append(Offer(card, move, draws, place, _needs_going_down(card, waiting, links)))
    return found


def after_taking(position: Position, rules: Rules, offer: Offer) -> Position:
    """The same as playing the offer's moves, but for the score, without making each draw."""
    cards = position.waste + position.stock
    drawn = position.copy()
    drawn.waste, drawn.stock = cards[: offer.place], cards[offer.place :]
    return rules.after(drawn, offer.move)


def frees_a_cover(position: Position, card: str) -> bool:
    """Whether sending this card up turns a card, or lets the next one go up and turn one."""
    waiting = covers(position)
    return card in waiting or _needs_going_up(position, card, waiting, ()) > 0


def _needs_going_down(card: str, waiting: list[str], links: tuple[str, ...]) -> int:
    level, needs = card, 1
    while not any([builds_on(cover, level) for cover in waiting]):
        # Two cards of one rank and colour take the same cards, so either will do.
        following = [link for link in links if builds_on(link, level)]
        if not following:
            return 0
        level, needs = following[0], needs + 1
    return needs


def _needs_going_up(
    position: Position, card: str, waiting: list[str], links: tuple[str, ...]
) -> int:
    free = tops(position)
    for rank in range(RANK[card] + 1, KING + 1):
        following = card_of(rank, SUIT[card])
        if following in free and following in waiting:
            return rank - RANK[card]
        if not links or (following not in free and following not in links):
            break
    return 0

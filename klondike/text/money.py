"""Vegas dollars in words."""

from ..protocol.stakes import CARD_PRICE, DEAL_PRICE, DOLLARS, dollars, stake_of
from .catalogue import say
from .games import score_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game


def money_text(amount: int) -> str:
    return score_text(amount, "vegas")


def mean_money_text(worth: int) -> str:
    return money_text(int(dollars(worth) + 0.5))


def came_back_text(game: "Game") -> str:
    """Nothing, for a game that is not played for money."""
    if not stake_of(game.rules).is_money:
        return ""
    cards_up = sum(game.position.foundations)
    back, price = money_text(cards_up * CARD_PRICE), money_text(DEAL_PRICE)
    if not DOLLARS.is_success(cards_up):
        return say("You got {back} back from your {price}.", back=back, price=price)
    return say(
        "You got {back} back from your {price}: a profit of {profit}.",
        back=back,
        price=price,
        profit=money_text(cards_up * CARD_PRICE - DEAL_PRICE),
    )

"""A win rate or a mean return, with its confidence interval."""

import math
import statistics
from collections.abc import Sequence

from ..protocol.stakes import CARD_PRICE, CARDS, DEAL_PRICE

_Z_95 = 1.96


def win_rate(wins: int, games: int) -> str:
    """The share won, with Wilson's interval."""
    middle = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / (games + _Z_95**2)
    return (
        f"Won {wins:,} of {games:,}: {wins / games:.1%} "
        f"(95% confidence interval {max(0.0, middle - spread):.1%} to {middle + spread:.1%})"
    )


def mean_return(cards_up: Sequence[int]) -> str:
    """The dollars back from two or more Vegas games."""
    returns = [cards * CARD_PRICE for cards in cards_up]
    mean = statistics.mean(returns)
    spread = _Z_95 * statistics.stdev(returns) / math.sqrt(len(returns))
    low, high = max(0, mean - spread), min(CARDS * CARD_PRICE, mean + spread)
    return (
        f"Mean return in {len(returns):,} Vegas games: ${mean:.2f} back from ${DEAL_PRICE} "
        f"(95% confidence interval ${low:.2f} to ${high:.2f})"
    )

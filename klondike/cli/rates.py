"""A win rate with its confidence interval."""

import math

_Z_95 = 1.96


def win_rate(wins: int, games: int) -> str:
    """The share won, with Wilson's interval."""
    middle = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / (games + _Z_95**2)
    return (
        f"Won {wins:,} of {games:,}: {wins / games:.1%} "
        f"(95% confidence interval {max(0.0, middle - spread):.1%} to {middle + spread:.1%})"
    )

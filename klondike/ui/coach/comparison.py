"""The player's results beside the fair hint's on the same deals, and what chance can explain."""

from math import sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # When a game ended, whether the player won it, and whether the hint wins its deal.
    Pair = tuple[int, bool, bool]

PLAYER, HINT, NEITHER = "player", "hint", "neither"
_Z_95 = 1.96
_ONE_IN = 20  # A lead is real if chance would give one as large less often than this.
_GROUP = 10
_MOST_SMALL_GROUPS = 6


class Tally:
    """Some games in the order that they were played."""

    def __init__(self, pairs: "Sequence[Pair]") -> None:
        self._pairs = pairs
        self.games = len(pairs)
        self.won = len([pair for pair in pairs if pair[1]])
        self.hint_won = len([pair for pair in pairs if pair[2]])

    @property
    def ended_at_ms(self) -> int:
        return self._pairs[-1][0]

    def leader(self) -> str:
        """A sign test. A deal that both won, or both lost, says nothing about who is better."""
        both = len([pair for pair in self._pairs if pair[1] and pair[2]])
        ours, theirs = self.won - both, self.hint_won - both
        ways, as_uneven = 1, 0
        for fewer in range(min(ours, theirs) + 1):
            as_uneven += 2 * ways
            ways = ways * (ours + theirs - fewer) // (fewer + 1)
        if as_uneven * _ONE_IN >= 1 << (ours + theirs):
            return NEITHER
        return PLAYER if ours > theirs else HINT

    def groups(self) -> "list[Tally]":
        size = _GROUP if self.games <= _GROUP * _MOST_SMALL_GROUPS else 2 * _GROUP
        return [Tally(self._pairs[start : start + size]) for start in range(0, self.games, size)]


def likely_shares(won: int, games: int) -> "tuple[float, float, float]":
    """The share won, between the ends of its 95% Wilson interval."""
    padding = _Z_95 * _Z_95
    middle = (won + padding / 2) / (games + padding)
    reach = _Z_95 * sqrt(won * (games - won) / games + padding / 4) / (games + padding)
    return max(0.0, middle - reach), won / games, min(1.0, middle + reach)

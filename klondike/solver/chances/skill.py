"""A player's skill: what they would get from random deals, from the games that can tell."""

import math

from ...data.skill_marks import SPREADS
from ...formats.records import CHOSEN as DEALT_AS_WINNABLE
from ...protocol.stakes import CERTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...formats.records import Record
    from ...protocol.stakes import League

# Why a game is left out.
OPEN = "open"
HELPED = "helped"
PEEKED = "peeked"
UNWATCHED = "unwatched"  # Its release did not note peeks.
CHOSEN = "chosen"

# Deals that cannot be won make all players look alike, so without them skills lie further apart.
# For each draw, the slope and the offset that undo it. docs/chances.md has their measure.
_FROM_WINNABLE = {1: (9_250, 420), 3: (8_150, 680)}

# A few games may all look alike by chance, so the spread starts from the league's usual one.
_USUAL_GAMES = 4
_ERRORS_IN_95 = 1.96


class Skill:
    """A mean of so many `games`, with its 95% interval from `low` to `high`."""

    def __init__(self, mean: int, low: int, high: int, games: int) -> None:
        self.mean = mean
        self.low = low
        self.high = high
        self.games = games


def why_left_out(record: "Record", *, is_first_try_kept: bool = False) -> "str | None":
    """None for a game that counts.

    `is_first_try_kept` says that the moves to be rated ended before any help or peek.
    """
    if record.has(DEALT_AS_WINNABLE) and not record.daily:
        return CHOSEN
    if record.peeked is None:
        return UNWATCHED
    if is_first_try_kept:
        return None
    if record.is_open and not record.assisted:
        return OPEN
    if record.first_try is None or (record.won and record.assisted):
        return HELPED
    return PEEKED if record.peeked else None


def counted_skill(record: "Record", skill: int) -> int:
    """What a game's skill says of random deals. Every daily deal can be won."""
    return from_winnable(skill, record.rules.draw) if record.daily else skill


def from_winnable(skill: int, draw: int) -> int:
    slope, offset = _FROM_WINNABLE[draw]
    return skill * slope // CERTAIN + offset


def mean_skill(skills: "Sequence[int]", league: "League") -> "Skill | None":
    games = len(skills)
    if not games:
        return None
    mean = (sum(skills) + games // 2) // games
    squares = sum([(skill - mean) ** 2 for skill in skills]) + _USUAL_GAMES * SPREADS[league] ** 2
    margin = int(_ERRORS_IN_95 * math.sqrt(squares // ((games - 1 + _USUAL_GAMES) * games)))
    # A mean beyond the possible still leaves an interval on the possible side.
    mean = _possible(mean)
    return Skill(mean, _possible(mean - margin), _possible(mean + margin), games)


def _possible(share: int) -> int:
    return max(0, min(CERTAIN, share))

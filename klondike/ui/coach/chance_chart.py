"""What a game was worth, move by move, as lines to draw and sentences to hear."""

from ...protocol.stakes import CERTAIN, DOLLARS
from ...text.endings import chart_sentences, worth_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...protocol.chances import Rating

_BREAK_EVEN = DOLLARS.worth(104, 10)  # 10.4 cards pay for the deal.
# Most games for money, or with limited passes, would lie flat along the foot of a full chart.
_LOW_TOPS = {False: CERTAIN // 5, True: 2 * _BREAK_EVEN}


def top_of(ratings: "list[Rating]") -> int:
    """The worth at the top of a chart that holds all these games."""
    worths = [rating.start for rating in ratings]
    worths += [step.after for rating in ratings for step in rating.steps]
    low = _LOW_TOPS[ratings[0].stake.is_money]
    return low if max(worths) <= low else CERTAIN


class ChanceChart:
    """The lines are SVG paths, with the moves along x, and y from 0 at the `top` down to 100.

    play    what the player's moves did, and the stretches where nothing changed
    luck    the jump as each unseen card showed
    area    all that lies under both
    rule    the y of a level line: half way, or for money where a game breaks even
    labels  of the top and of the rule; empty for the plain chance from 0 to 100%

    In a draft the two are not yet told apart, so all is in `play`.
    """

    def __init__(self, rating: "Rating", moves: int, top: "int | None" = None) -> None:
        self.moves = moves
        self.is_draft = rating.luck is None
        self.sentences = [] if self.is_draft else chart_sentences(rating, moves)
        self._top = top = top or top_of([rating])
        stake = rating.stake
        rule = _BREAK_EVEN if stake.is_money else top // 2
        self.rule = self._height(rule)
        is_plain = top == CERTAIN and not stake.is_money
        self.labels = ["" if is_plain else worth_text(worth, stake) for worth in (top, rule)]
        height, at = self._height(rating.start), 0
        play, luck, area = [f"M0 {height}"], [], [f"M0 100V{height}"]
        for step in rating.steps:
            is_luck = step.is_luck and not self.is_draft
            flat = f"H{max(at, step.index - (not is_luck))}"
            at, height = step.index, self._height(step.after)
            area.append(f"{flat}L{at} {height}")
            play.append(f"{flat}{'M' if is_luck else 'L'}{at} {height}")
            if is_luck:
                luck.append(f"M{at} {self._height(step.before)}V{height}")
        self.play, self.luck = "".join(play) + f"H{moves}", "".join(luck)
        self.area = "".join(area) + f"H{moves}V100z"

    def _height(self, worth: int) -> str:
        return f"{100 * (self._top - worth) / self._top:.1f}"

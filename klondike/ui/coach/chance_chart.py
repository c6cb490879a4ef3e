"""The chance of winning over a game, as lines to draw and sentences to hear."""

from ...protocol.chances import CERTAIN
from ...text.endings import chart_sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...protocol.chances import Rating


class ChanceChart:
    """The lines are SVG paths, with the moves along x, and y from 0 at a sure win down to 100.

    play   what the player's moves did, and the stretches where nothing changed
    luck   the jump as each unseen card showed
    area   all that lies under both

    In a draft the two are not yet told apart, so all is in `play`.
    """

    def __init__(self, rating: "Rating", moves: int) -> None:
        self.moves = moves
        self.is_draft = rating.luck is None
        self.sentences = [] if self.is_draft else chart_sentences(rating, moves)
        height, at = _height(rating.start or 0), 0
        play, luck, area = [f"M0 {height}"], [], [f"M0 100V{height}"]
        for step in rating.steps:
            is_luck = step.is_luck and not self.is_draft
            flat = f"H{max(at, step.index - (not is_luck))}"
            at, height = step.index, _height(step.after)
            area.append(f"{flat}L{at} {height}")
            play.append(f"{flat}{'M' if is_luck else 'L'}{at} {height}")
            if is_luck:
                luck.append(f"M{at} {_height(step.before)}V{height}")
        self.play, self.luck = "".join(play) + f"H{moves}", "".join(luck)
        self.area = "".join(area) + f"H{moves}V100z"


def _height(chance: int) -> str:
    return f"{100 * (CERTAIN - chance) / CERTAIN:.1f}"

"""Whether the player's new try at a finding is as good as the review's line."""

from ...notation import DRAW
from ...protocol.review import ONWARD, RIGHT, WAY_ON, WRONG, Judgement
from ...seen import Seen, unseen_cards
from ..coach.evidence import extending
from ..coach.playouts import comparing, sketch_key
from ..coach.survey import is_fork
from ..coach.ways import finding_way_on
from ..hint.sketch import Sketch
from ..lines import after_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...protocol.review import Finding
    from ...rules import Rules
    from ..steps import Steps

_WAY_STATES = 1_500
_SHARE_FORGIVEN = 3  # A try may fall short by a third of what the mistake cost: that is noise.


def judging(
    position: "Position", rules: "Rules", finding: "Finding", line: "list[str]"
) -> "Steps[Judgement]":
    """A try at a mistake ends when it shows a new card, so only its last move may do so."""
    end = after_line(position, rules, line)
    if finding.kind == WAY_ON:
        return Judgement((yield from _judging_way(position, end, rules)))
    better = finding.better
    shows = end.won or len(unseen_cards(end)) < len(unseen_cards(position))
    is_long = "base_card" not in finding.values and _cards_in(line) >= _cards_in(better)
    good = RIGHT if shows or is_long else ONWARD
    if line == better[: len(line)]:
        return Judgement(good)
    assert finding.wins
    best, played, shuffles = finding.wins
    if _is_alike(end, rules.after(position, finding.values["played"]), rules):
        return Judgement(WRONG, played)
    if good == ONWARD and not is_fork(after_line(position, rules, line[:-1]), line[-1], end, rules):
        return Judgement(good)
    longer = yield from extending(position, rules, line)
    wins = (yield from comparing(position, rules, [longer], range(shuffles)))[0]
    return Judgement(good if (best - wins) * _SHARE_FORGIVEN <= best - played else WRONG, wins)


def _judging_way(start: "Position", end: "Position", rules: "Rules") -> "Steps[str]":
    if end.hidden != start.hidden:
        return RIGHT
    if end.stock and not end.turnovers:
        return ONWARD  # What the unseen stock holds may open another way.
    return WRONG if (yield from finding_way_on(end, rules, _WAY_STATES)) == [] else ONWARD


def _cards_in(line: "list[str]") -> int:
    return len(line) - line.count(DRAW)


def _is_alike(one: "Position", other: "Position", rules: "Rules") -> bool:
    return sketch_key(Sketch.of(Seen.of(one), rules)) == sketch_key(
        Sketch.of(Seen.of(other), rules)
    )

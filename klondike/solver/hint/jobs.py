"""Does the jobs of protocol/hint.py."""

from ...notation import DRAW
from ...protocol.hint import Advice
from ...seen import read_seen
from ..coach.reasons import reason_for
from .advisor import Advisor
from .greedy import greedy_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position
    from ...protocol.hint import Advise
    from ...rules import Rules
    from ..steps import Steps
    from .advisor import Hint


class Jobs:
    def __init__(self) -> None:
        self._advisor: Advisor | None = None

    def doing(self, job: "Advise") -> "Steps[Advice]":
        # An advisor keeps its plan from one hint to the next.
        if self._advisor is None or self._advisor.rules != job.rules:
            self._advisor = Advisor(job.rules)
        advisor, seen = self._advisor, read_seen(job.seen)
        hint = yield from advisor.advising(seen)
        if hint is None:
            return Advice([], "", {}, gave_up=advisor.gave_up)
        return advice_from(hint, seen.position, job.rules)


def advice_from(hint: "Hint", position: "Position", rules: "Rules") -> Advice:
    """With the reason against the move that tempts, unless the hint is to send a safe card up."""
    tempting, reason = greedy_move(position, rules), None
    if tempting and tempting != DRAW and hint.code != "safe":
        reason = reason_for(position, rules, hint.plan, [tempting])
    return Advice(hint.plan, hint.code, hint.values, hint.stops, reason=reason)

"""Does the jobs of protocol/chances.py."""

from ...protocol.chances import Chance, CheckMove, Estimate, Rate, Remark
from ...seen import read_seen
from ..hint.sketch import Sketch
from .estimates import Estimator
from .rating import rating
from .tutor import checking_move, finding_way

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...protocol.chances import FindWayOn
    from ..steps import Reporting


class Jobs:
    def doing(self, job: "Rate | Estimate | CheckMove | FindWayOn") -> "Reporting[object]":
        if isinstance(job, Rate):
            return (
                yield from rating(job.history.deal(), job.history.rules, job.history.moves.split())
            )
        seen, rules = read_seen(job.seen), job.rules
        if isinstance(job, Estimate):
            return Chance((yield from Estimator(rules).estimating(Sketch.of(seen, rules))))
        if isinstance(job, CheckMove):
            return Remark((yield from checking_move(seen, rules, job.move)))
        return Remark((yield from finding_way(seen, rules)))

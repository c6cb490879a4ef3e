"""What rates the end of a plan for the hint: a network, or with limited passes a table."""

from ...rules import UNLIMITED
from .network import Network
from .values import log_odds, table_name, weights_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...rules import Rules
    from .sketch import Sketch

    Judge = Callable[[Sketch], int]  # Gives log-odds.

_judges: "dict[str, Judge]" = {}


def judge_for(rules: "Rules") -> "Judge":
    name = table_name(rules)
    if name not in _judges:
        _judges[name] = _new_judge(rules)
    return _judges[name]


def _new_judge(rules: "Rules") -> "Judge":
    if rules.passes == UNLIMITED:
        return Network(rules.draw).log_odds
    weights = weights_for(rules)
    return lambda sketch: log_odds(sketch, weights)

"""The networks that rate the end of a plan. Each is read when it is first wanted."""

from .limited_network import LimitedNetwork
from .network import Network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...rules import Rules
    from .sketch import Sketch

    Judge = Callable[[Sketch], int]  # Gives log-odds.

_judges: "dict[int, Judge]" = {}
_limited: "dict[int, LimitedNetwork]" = {}


def judge_for(rules: "Rules") -> "Judge":
    """Only for unlimited passes."""
    if rules.draw not in _judges:
        _judges[rules.draw] = Network(rules.draw).log_odds
    return _judges[rules.draw]


def limited_network(rules: "Rules") -> LimitedNetwork:
    if rules.draw not in _limited:
        _limited[rules.draw] = LimitedNetwork(rules.draw)
    return _limited[rules.draw]

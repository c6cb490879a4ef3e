"""The question for the fair hint. It holds what the player has seen, and never the deal."""

from .reasons import Reason  # At run time too, so that whatever decodes advice has the class.
from .wire import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..rules import Rules


class Advice(Message):
    """A hint, as solver/hint/advisor.py describes it.

    `plan` is empty if no useful move was found; `gave_up` then says that there may be one.
    `reason` is why the plan is better than the move that tempts.
    """

    def __init__(
        self,
        plan: "list[str]",
        code: str,
        values: "dict[str, Any]",
        stops: "Sequence[str]" = (),
        gave_up: bool = False,
        reason: "Reason | None" = None,
    ) -> None:
        self.plan = plan
        self.code = code
        self.values = values
        self.stops = list(stops)
        self.gave_up = gave_up
        self.reason = reason


class Advise(Message):
    answer = Advice

    def __init__(self, rules: "Rules", seen: str) -> None:
        self.rules = rules
        self.seen = seen

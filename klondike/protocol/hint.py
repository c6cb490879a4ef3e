"""The question for the fair hint. It holds what the player has seen, and never the deal."""

from .wire import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..rules import Rules
    from .reasons import Reason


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
        rival: "Sequence[Any] | None" = None,
        gave_up: bool = False,
        reason: "Reason | None" = None,
    ) -> None:
        self.plan = plan
        self.code = code
        self.values = values
        self.stops = list(stops)
        self.rival = list(rival) if rival else None
        self.gave_up = gave_up
        self.reason = reason


class Advise(Message):
    answer = Advice

    def __init__(self, rules: "Rules", seen: str) -> None:
        self.rules = rules
        self.seen = seen

"""The worker's queue: requests come in as JSON, take turns, and leave as JSON replies."""

import json

from ..errors import BadInputError, KlondikeError
from .jobs import Jobs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .steps import Steps

    Task = tuple[object, Steps[object]]


class Schedule:
    """Jobs take turns, so that a long one holds up no other. Background jobs run last, in order."""

    def __init__(self) -> None:
        self._jobs = Jobs()
        self._urgent: list[Task] = []
        self._background: list[Task] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._urgent or self._background)

    def accept(self, message: str) -> None:
        """Take a request or a cancellation. A request that is at fault gets an error in reply."""
        try:
            request = json.loads(message)
        except (TypeError, ValueError):
            request = None
        if not isinstance(request, dict):
            self._urgent.append((None, _refusing("A request must be a JSON object.")))
        elif "cancel" in request:
            self._urgent = [task for task in self._urgent if task[0] != request["cancel"]]
            self._background = [task for task in self._background if task[0] != request["cancel"]]
        elif request.get("background"):
            self._background.append((request.get("id"), self._jobs.doing(request)))
        else:
            self._urgent.insert(0, (request.get("id"), self._jobs.doing(request)))

    def work(self, has_time: "Callable[[], bool]") -> "str | None":
        """Give the next job a turn of one step or more, and return its reply if it ended."""
        queue = self._urgent or self._background
        if not queue:
            return None
        request_id, steps = task = queue.pop(0)
        try:
            next(steps)
            while has_time():
                next(steps)
        except StopIteration as stop:
            return json.dumps({"id": request_id, "result": stop.value})
        except Exception as error:  # One job's fault must not end the others.
            cause = str(error) if isinstance(error, KlondikeError) else repr(error)
            return json.dumps({"id": request_id, "error": cause})
        queue.insert(len(queue) if queue is self._urgent else 0, task)
        return None


def _refusing(cause: str) -> "Steps[None]":
    yield
    raise BadInputError(cause)

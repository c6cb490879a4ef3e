"""A reason, as the hint, the review and the judge of an answer all give it."""

from .wire import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Reason(Message):
    """A true statement about a better line and its rival. See solver/coach/reasons.py.

    sentence  in English, with a slot for each of the `values`
    habit     the lesson whose rule the better line follows and the rival does not, or None
    besides   a second reason, if this one has no lesson of its own and takes that one's
    blames    the rival's card, if the sentence is about that
    """

    def __init__(
        self,
        name: str,
        sentence: str,
        values: "dict[str, Any]",
        habit: "str | None" = None,
        besides: "Reason | None" = None,
        blames: "str | None" = None,
    ) -> None:
        self.name = name
        self.sentence = sentence
        self.values = values
        self.habit = habit
        self.besides = besides
        self.blames = blames

"""Reads what the coach says in English, and confirms it on the cards.

It shares no code with the coach: it imports only the engine, and searches where the coach reasons.
"""

from collections.abc import Sequence

from klondike import Position, Rules

from .lessons import LESSONS
from .replay import Case
from .sentences import untrue_in


def untruths(
    position: Position,
    rules: Rules,
    better: Sequence[str],
    rival: Sequence[str],
    text: str,
    lesson: "str | None",
) -> list[str]:
    """Each sentence that is false, unknown or true of both lines, and a lesson that misfits."""
    case = Case(position, rules, better, rival)
    found = untrue_in(text, case)
    if lesson and not LESSONS[lesson](case):
        found.append(lesson)
    return found

"""What the player has learnt, as text. docs/formats.md describes the format.

It is a set of notes. Two notes on one thing are ranked by their own text, so any copies merge to
the same result in any order.
"""

from ..errors import BadInputError, quoted
from .saves import NewerFormatError

FORMAT = 2
LONGEST_LINE = 4_000

ATTEMPT = "attempt"  # At a puzzle: the day, the streak and the misses.
SOLVED = "solved"  # A puzzle that was solved, at any try.
OWN = "own"  # A puzzle from one of the player's games.
LESSON = "lesson"  # Finished.
GIVEN_UP = "given-up"  # From version 1: a game that had no help until its review.
HINT = "hint"  # From version 1: whether the fair hint wins a game's deal, 1 or 0.
FIRST_TRY = "first-try"  # A lost game's link, from before any help or peek.
SKILL = "skill"  # A game's result with the luck taken out.
DOLLARS = "dollars"  # The same for a game for money, and the cards that it sent up.
REVIEWED = "reviewed"  # The habits that a game's review found missing.
MISSED = "missed"  # The same from version 1, whose reviews did not test their reasons.

# Those two, with any limit on the passes. Each kind has its own room, so none crowds another out.
SKILLS = tuple([kind + passes for kind in (SKILL, DOLLARS) for passes in ("", "-1", "-3")])
# These serve only the latest games' figures, so only the newest are kept. All others stay for good.
COMPUTED = (HINT, FIRST_TRY, REVIEWED) + SKILLS
_MOST_COMPUTED = 400
_HEADING = "progress "
_MOST_DIGITS = 15
_PRINTABLE = "".join([chr(code) for code in range(32, 127)])


class Attempt:
    """`streak` counts the tries in a row that were right first time; 0 if the last one missed."""

    def __init__(self, at: int, value: str) -> None:
        self.at = at
        self.day, self.streak, self.misses = [int(count) for count in value.split(" ")]


class Progress:
    def __init__(self) -> None:
        self._notes: dict[str, dict[str, tuple[int, str]]] = {}

    def notes(self, kind: str) -> "dict[str, str]":
        return {name: note[1] for name, note in self._notes.get(kind, {}).items()}

    def newest_first(self, kind: str) -> "list[str]":
        """The values of a kind's notes."""
        return [value for _, value in sorted(self._notes.get(kind, {}).values(), reverse=True)]

    @property
    def attempts(self) -> "dict[str, Attempt]":
        return {name: Attempt(*note) for name, note in self._notes.get(ATTEMPT, {}).items()}

    def note(self, kind: str, name: str, value: str, at: int) -> None:
        """Add a note made now, at `at` ms. It is its kind's newest, whatever the clock says."""
        times = [earlier + 1 for earlier, _ in self._notes.get(kind, {}).values()]
        self.add_line(f"{kind} {name} {max(times + [at])} {value}".rstrip(" "))

    def add_line(self, line: str) -> None:
        kind, name, at, value = (line.split(" ", 3) + ["", "", ""])[:4]
        is_plain = len(line) <= LONGEST_LINE and not line.strip(_PRINTABLE)
        if not (is_plain and name and _is_count(at) and _is_value(kind, value)):
            raise BadInputError("{text} is not a note of progress.", text=quoted(line))
        notes, note = self._notes.setdefault(kind, {}), (int(at), value)
        if name not in notes or _rank(kind, note) > _rank(kind, notes[name]):
            notes[name] = note

    def merge(self, other: "Progress") -> None:
        for line in other.lines():
            self.add_line(line)

    def lines(self) -> "list[str]":
        lines = []
        for kind in sorted(self._notes):
            notes = sorted([(at, name, value) for name, (at, value) in self._notes[kind].items()])
            for at, name, value in notes[-_MOST_COMPUTED:] if kind in COMPUTED else notes:
                lines.append(f"{kind} {name} {at} {value}".rstrip(" "))
        return lines


def skill_kind(passes: int, is_money: bool) -> str:
    return (DOLLARS if is_money else SKILL) + (f"-{passes}" if passes else "")


def write_progress(progress: Progress) -> str:
    return "\n".join([_HEADING + str(FORMAT)] + progress.lines())


def read_progress(text: object) -> Progress:
    """BadInputError, or its NewerFormatError, says why the text cannot be read."""
    lines = text.split("\n") if isinstance(text, str) else [""]
    version = lines[0][len(_HEADING) :]
    if not lines[0].startswith(_HEADING) or not _is_count(version) or not int(version):
        raise BadInputError("{text} is not a note of progress.", text=quoted(lines[0] or text))
    if int(version) > FORMAT:
        raise NewerFormatError("It was written by a newer version of the game.")
    progress = Progress()
    for line in lines[1:]:
        progress.add_line(line)
    return progress


def salvaged(text: str) -> Progress:
    """The notes that can still be read in damaged text."""
    progress = Progress()
    for line in text.split("\n"):
        try:
            progress.add_line(line)
        except BadInputError:
            continue
    return progress


def _rank(kind: str, note: "tuple[int, str]") -> "tuple[int, int, int, str]":
    """Each try adds a miss or lengthens the streak, so no clock is needed to tell the later."""
    if kind == ATTEMPT:
        attempt = Attempt(*note)
        return (attempt.misses, attempt.streak) + note
    return (0, 0) + note


def _is_value(kind: str, value: str) -> bool:
    """A kind that a later release adds may have any value."""
    if kind == ATTEMPT:
        counts = value.split(" ")
        return len(counts) == 3 and all([_is_count(count) for count in counts])
    if kind in SKILLS:
        counts = value[value.startswith("-") :].split(" ")
        return len(counts) == 1 + kind.startswith(DOLLARS) and all(map(_is_count, counts))
    return value in ("0", "1") if kind == HINT else bool(kind)


def _is_count(text: str) -> bool:
    return 0 < len(text) <= _MOST_DIGITS and not text.strip("0123456789")

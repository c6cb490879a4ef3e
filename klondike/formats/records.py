"""One game, as the line that the statistics keep for it. docs/formats.md has the fields."""

from ..errors import BadInputError, quoted
from .journal import CARRIED, LOST, OPEN, WON
from .packing import DIGITS, is_packed_deal, is_packed_rules, unpack_deal, unpack_rules
from .saves import is_date, is_game_id, looks_like_a_date

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..deals import Deal
    from ..rules import Rules

TIME_DIGITS = 14
LARGEST_NUMBER = 10**9 - 1
GRADE_LETTERS = {"easy": "e", "medium": "m", "hard": "h"}
NONE = "-"
# The marks, besides CARRIED. A letter that is not known here is kept.
LOST_UNAIDED = "f"
CHOSEN = "k"
PEEKED = "p"
UNWATCHED = "u"
# The last field, if the moves are kept.
FINISHED, UNFINISHED = "M", "U"

_LONGEST_LINE = 250
_WINNABLE = {"?": None, "n": False, "y": True}  # Sorted, each overrules the one before.
_GRADES: "dict[str, str | None]" = {letter: grade for grade, letter in GRADE_LETTERS.items()}
_GRADES[NONE] = None
_RESULTS = [outcome + help for outcome in (WON, LOST, OPEN) for help in ("", "a")]
_RESULT, _LATER, _GRADE, _KNOWN, _BEGAN_AT, _BEGAN_ON, _MARKS, _RETURNS, _KEPT = (
    4, 9, 10, 11, 12, 13, 14, 15, 16,
)  # fmt: skip


class Record:
    """How one game stands. It never changes. A line from outside goes through `read_record`.

    game_id      statistics count each id once
    ended_at_ms  when it was won, or first left
    played_at_ms when the player last acted; later than the end, if the game was had back
    began_at_ms, began_on   the time and the local date; the date is None for an old game
    rules, deal  enough to play it again; `deal` is dealt each time that it is read
    deal_number  None for a deal that was given card by card
    is_open      neither won nor left, so it is no result; but a Vegas game has been paid for
    won, assisted, seconds, moves, score
    daily        the date, as YYYY-MM-DD, if it was dealt as a daily deal
    difficulty   "easy", "medium" or "hard"; None until that is known
    winnable     whether the deal can be won under its rules; None until that is known
    line         all of the above as text. The time comes first, so lines sort by it
    """

    def __init__(self, line: str) -> None:
        self.line = line
        self._fields = fields = line.split(" ")
        try:
            _, name, rules, _, result, seconds, moves, score, daily = fields[:_LATER]
            self.seconds, self.moves, self.score = int(seconds), int(moves), int(score)
            self.difficulty, self.winnable = _GRADES[fields[_GRADE]], _WINNABLE[fields[_KNOWN]]
            self.has_moves = fields[_KEPT] != NONE
        except (ValueError, KeyError, IndexError):
            raise _not_a_record(line) from None
        self.game_id = name
        self.rules_code = rules
        self.won = result.startswith(WON)
        self.is_open = result.startswith(OPEN)
        self.assisted = result.endswith("a")
        self.daily = None if daily == NONE else daily

    @property
    def ended_at_ms(self) -> int:
        return int(self._fields[0])

    @property
    def played_at_ms(self) -> int:
        return self.ended_at_ms + int(self._fields[_LATER])

    @property
    def began_at_ms(self) -> int:
        return int(self._fields[_BEGAN_AT]) or max(0, self.ended_at_ms - 1000 * self.seconds)

    @property
    def began_on(self) -> "str | None":
        return None if self._fields[_BEGAN_ON] == NONE else self._fields[_BEGAN_ON]

    @property
    def returns(self) -> int:
        return int(self._fields[_RETURNS])

    @property
    def rules(self) -> "Rules":
        return unpack_rules(self.rules_code)

    @property
    def deal(self) -> "Deal":
        return unpack_deal(self._fields[3])

    @property
    def deal_number(self) -> "int | None":
        return int(self._fields[3]) if self._fields[3].isdigit() else None

    @property
    def first_try(self) -> "str | None":
        """ "won" or "lost", as the game went without help; None if help came before either."""
        if self.won and not self.assisted:
            return "won"
        return "lost" if self.has(LOST_UNAIDED) else None

    @property
    def peeked(self) -> "bool | None":
        """Whether Undo ever hid a card that had been seen; None if nobody noted it."""
        return self.has(PEEKED) or (None if self.has(UNWATCHED) else False)

    @property
    def is_unexamined(self) -> bool:
        """Whether it is a loss without a verdict, or an unassisted win without a grade."""
        if self.won:
            return not self.assisted and not self.difficulty
        return self.winnable is None and not self.is_open

    def has(self, mark: str) -> bool:
        return mark in self._fields[_MARKS]

    def with_winnable(self, winnable: bool) -> "Record":
        return self._with(self._fields[_GRADE], "y" if winnable else "n")

    def with_difficulty(self, grade: str) -> "Record":
        return self._with(GRADE_LETTERS[grade], "y")

    def merged(self, other: "Record") -> "Record":
        """The one record to keep of two with the same id, whichever of them came first."""
        both = (self, other)
        wins = [record._fields[:_GRADE] + [record.line[-1]] for record in both if record.won]
        if wins:
            fields = min(wins)[:-1]
            kept = max([win[-1] for win in wins if win[:-1] == fields])
        else:
            fields, kept = _unwon(both), max(self.line[-1], other.line[-1])
        fields += [max(self._fields[index], other._fields[index]) for index in (_GRADE, _KNOWN)]
        began_on, began_at = max([(r._fields[_BEGAN_ON], int(r._fields[_BEGAN_AT])) for r in both])
        returns = max(self.returns, other.returns)
        # To have a loss taken back is to be on the first try still.
        marks = "".join(
            [r._fields[_MARKS].replace(LOST_UNAIDED * (r.returns < returns), "") for r in both]
        )
        fields += [str(began_at), began_on, marks_field(marks), str(returns), kept]
        return Record(" ".join(fields))

    def _with(self, grade: str, known: str) -> "Record":
        fields = self._fields[:_GRADE] + [grade, known] + self._fields[_BEGAN_AT:]
        return self.merged(Record(" ".join(fields)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.line == other.line

    def __hash__(self) -> int:
        return hash(self.line)

    def __repr__(self) -> str:
        return f"Record({self.line!r})"


def _unwon(records: "tuple[Record, ...]") -> "list[str]":
    """The figures of the copy that was played last, with the time of the first loss that stands.

    So looking at an old game again neither makes nor breaks a streak.
    """
    played_at, _, fields = max([(r.played_at_ms, r.seconds, r._fields[:_LATER]) for r in records])
    standing = max([(r.returns, not r.is_open) for r in records])
    fields[0] = min([r._fields[0] for r in records if (r.returns, not r.is_open) == standing])
    fields[_RESULT] = (LOST if standing[1] else OPEN) + "a" * any([r.assisted for r in records])
    return fields + [str(played_at - int(fields[0]))]


def marks_field(marks: str) -> str:
    return "".join(sorted(set(marks) - {NONE})) or NONE


def read_record(line: object, carried_since: "int | None" = None) -> Record:
    """Read a line of any version that may be damaged, checking every field."""
    if not isinstance(line, str) or len(line) > _LONGEST_LINE:
        raise _not_a_record(line)
    try:
        record = Record(line if line.count(" ") == _KEPT else upgraded(line, carried_since))
    except (ValueError, BadInputError):
        raise _not_a_record(line) from None
    ended, _, _, deal, result, seconds, moves, score, _, later = record._fields[:_GRADE]
    began_at, _, marks, returns, kept = record._fields[_BEGAN_AT:]
    is_sound = (
        len(ended) == TIME_DIGITS
        and not ended.strip(DIGITS)
        and all([is_count(field) for field in (later, began_at, returns)])
        and record.played_at_ms < 10**TIME_DIGITS
        and is_game_id(record.game_id)
        and is_packed_rules(record.rules_code)
        and is_packed_deal(deal)
        and result in _RESULTS
        and (seconds, moves, score) == (str(record.seconds), str(record.moves), str(record.score))
        and min(record.seconds, record.moves) >= 0
        and max(record.seconds, record.moves, abs(record.score)) <= LARGEST_NUMBER
        and (record.daily is None or is_date(record.daily))
        and (record.began_on is None or looks_like_a_date(record.began_on))
        and (marks == NONE or (marks and not marks.strip("abcdefghijklmnopqrstuvwxyz")))
        and kept in (NONE, FINISHED if record.won else UNFINISHED)
        and (record.winnable or not record.won)
    )
    if not is_sound:
        raise _not_a_record(line)
    return record


def upgraded(line: str, carried_since: "int | None") -> str:
    """A line of version 1 or 2 as it is written now. ValueError if it is of neither.

    Those versions counted a Vegas game in the balance by when it was played.
    """
    fields = line.split(" ")
    if len(fields) == _LATER + 1:
        fields[_LATER:] = ["0", NONE, fields[-1]]
    if len(fields) != _BEGAN_AT:
        raise ValueError
    is_carried = (
        carried_since is not None
        and fields[2].endswith("v")
        and int(fields[0]) + int(fields[_LATER]) >= carried_since
    )
    marks = CARRIED * is_carried + LOST_UNAIDED * (fields[_RESULT] == LOST) + UNWATCHED
    return f"{' '.join(fields)} 0 {NONE} {marks} 0 {NONE}"


def is_count(text: str) -> bool:
    return 0 < len(text) <= 16 and not text.strip(DIGITS) and (text == "0" or text[0] != "0")


def id_in(line: str) -> str:
    """Without the cost of making a Record, for passes over every game."""
    return line.split(" ", 2)[1]


def _not_a_record(line: object) -> BadInputError:
    return BadInputError("{text} is not the record of a game.", text=quoted(line))

"""What the records of one draw and scoring add up to."""

from .fresh_starts import STATISTICS
from .lines import Lines
from .packing import rules_codes
from .records import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .statistics import Statistics
    from .work import Work

RECENT_GAMES = 30
SPREAD_MINUTES = (2, 4, 6, 8, 10)  # Where one bar of the times ends and the next begins.
_MOST_IN_TREND = 8
_FEWEST_IN_A_BLOCK = 5


class Summary:
    """Games are added oldest first. An assisted win counts only where it is named.

    lines           of every game; those that ended before `since_ms` count in nothing else
    played          every game
    won             wins without assistance
    assisted_wins   the other wins; they neither extend nor end a streak, and set no best
    winnable        games known to be winnable: "won {won + assisted_wins} of the {winnable}"
    undecided       losses not known to be winnable or unwinnable
    streak, best_streak
    last_win, longest_run       the wins that these two streaks ended with
    fastest, shortest, highest  the first wins with the best time, moves and score
    wins_by_grade   by difficulty, which is None for a deal that was not graded
    spread          how many wins took up to each of SPREAD_MINUTES, and how many longer
    total_score
    unexamined      the last RECENT_GAMES records that the solver could add to
    """

    def __init__(self, since_ms: int = 0) -> None:
        self._since_ms = since_ms
        self.lines = Lines()
        self.played = self.won = self.assisted_wins = self.winnable = self.undecided = 0
        self.streak = self.best_streak = self.total_score = 0
        self.last_win: Record | None = None
        self.longest_run: Record | None = None
        self.fastest: Record | None = None
        self.shortest: Record | None = None
        self.highest: Record | None = None
        self.wins_by_grade: dict[str | None, int] = {"easy": 0, "medium": 0, "hard": 0, None: 0}
        self.spread = [0] * (len(SPREAD_MINUTES) + 1)
        self.unexamined: list[Record] = []
        self._wins_in_order = bytearray()

    def add(self, record: Record) -> None:
        self.lines.append(record.line)
        if self._since_ms and record.ended_at_ms < self._since_ms:
            return
        is_unaided_win = record.won and not record.assisted
        self.played += 1
        self.total_score += record.score
        self._count_what_is_known(record, 1)
        self._wins_in_order.append(is_unaided_win)
        if record.is_unexamined:
            self.unexamined.append(record)
            del self.unexamined[:-RECENT_GAMES]
        if is_unaided_win:
            self._add_win(record)
        elif record.won:
            self.assisted_wins += 1
        else:
            self.streak = 0

    def revise(self, old: Record, new: Record) -> None:
        """Take in what the solver has found out about one of `unexamined`."""
        if old in self.unexamined:
            self.unexamined.remove(old)
            self._count_what_is_known(old, -1)
            self._count_what_is_known(new, 1)

    def trend(self) -> "list[tuple[int, int, int]]":
        """Equal blocks of games up to the latest: the first's number, the last's, and the wins."""
        size = max(_FEWEST_IN_A_BLOCK, self.played // _MOST_IN_TREND)
        ends = range(self.played, size - 1, -size)[:_MOST_IN_TREND]
        wins = self._wins_in_order
        return [(end - size + 1, end, sum(wins[end - size : end])) for end in reversed(ends)]

    def _count_what_is_known(self, record: Record, times: int) -> None:
        if record.winnable is None:
            self.undecided += times
        elif record.winnable:
            self.winnable += times
        if record.won and not record.assisted:
            self.wins_by_grade[record.difficulty] += times

    def _add_win(self, record: Record) -> None:
        self.won += 1
        self.streak += 1
        self.last_win = record
        if self.streak > self.best_streak:
            self.best_streak, self.longest_run = self.streak, record
        if self.fastest is None or record.seconds < self.fastest.seconds:
            self.fastest = record
        if self.shortest is None or record.moves < self.shortest.moves:
            self.shortest = record
        if self.highest is None or record.score > self.highest.score:
            self.highest = record
        self.spread[len([end for end in SPREAD_MINUTES if record.seconds >= 60 * end])] += 1


def summarising(statistics: "Statistics", draw: int, scoring: str) -> "Work[Summary]":
    summary = Summary(statistics.fresh_starts.since(STATISTICS))
    codes = rules_codes(draw, scoring)
    yield from statistics.visiting(lambda line: summary.add(Record(line)), codes)
    return summary

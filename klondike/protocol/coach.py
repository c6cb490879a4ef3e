"""Questions for the coach: what went wrong in a game, whether an answer is right, how to win."""

from ..formats import puzzles
from .hint import Advice
from .stakes import WINS, Tally
from .wire import Message, Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..formats.puzzles import Puzzle
    from .reasons import Reason
    from .stakes import Stake
    from .wire import History

WAY_ON = puzzles.WAY_ON  # A kind of finding and of goal.

# The other kinds of finding.
MISTAKE = "mistake"
CLOSE = "close"  # A better bet, on evidence short of a mistake.
LUCK = "luck"
MONEY_LEFT = "money-left"  # A game for money ended while more cards could go up.

# The other kinds of goal.
CHOICE = puzzles.CHOICE
LESSON = "lesson"
STEP = "step"

OPEN = "open"  # Nothing is wrong so far.
SOLVED = "solved"
AS_GOOD = "as-good"  # Not the solution, but not shown to be worse.
DEAD_END = "dead-end"
WORSE = "worse"
OFF_TASK = "off-task"  # It breaks the lesson's rule, or is not the step that was asked for.


class Goal(Message):
    """What an exercise asks. Both lines start at its position, and include their draws.

    WAY_ON  turn a card. The `rival`, if any, shuts the way
    CHOICE  do as well as the solution. `wins` is the Tally of it and the rival
    LESSON  turn a card without breaking the rule of `habit`
    STEP    make the solution's moves, and then win in any way
    """

    def __init__(
        self,
        kind: str,
        solution: "Sequence[str]",
        rival: "Sequence[str]" = (),
        wins: "Sequence[int]" = (),
        habit: str = "",
    ) -> None:
        self.kind = kind
        self.solution = list(solution)
        self.rival = list(rival)
        self.wins = list(wins)
        self.habit = habit

    @staticmethod
    def of_puzzle(puzzle: "Puzzle") -> "Goal":
        return Goal(puzzle.kind, puzzle.solution, puzzle.rival, puzzle.wins)


class Ruling(Message):
    """
    index   of a wrong answer, how many of its moves are sound, and `move` the one at fault
    reason  what is wrong with a wrong answer, or what makes a right one work
    wins    the Tally of the solution, and of its rival or the answer
    onward  of an open answer, moves that reach the goal from there, if any are known
    """

    def __init__(
        self,
        outcome: str,
        index: int = 0,
        move: "str | None" = None,
        reason: "Reason | None" = None,
        wins: "Sequence[int]" = (),
        onward: "Sequence[str]" = (),
    ) -> None:
        self.outcome = outcome
        self.index = index
        self.move = move
        self.reason = reason
        self.wins = list(wins)
        self.onward = list(onward)

    @property
    def is_right(self) -> bool:
        return self.outcome in (SOLVED, AS_GOOD)

    @property
    def is_wrong(self) -> bool:
        return self.outcome != OPEN and not self.is_right

    @property
    def habit(self) -> "str | None":
        return self.reason.habit if self.reason else None


class Judge(Message):
    """The history ends at the exercise's position, and `moves` are the answer so far."""

    answer = Ruling

    def __init__(self, history: "History", goal: Goal, moves: "list[str]") -> None:
        self.history = history
        self.goal = goal
        self.moves = moves


class Finding(Message):
    """
    index   how many of the game's moves come first
    better  moves from there that need no unseen card; `turns` if the last one turns a card
    played  the move that was made instead, if it is to blame
    wins    the Tally of the better moves and the one played
    cards_left  of money left, how many more cards the better moves send up

    Luck with no move played marks the rewind, or if `is_hopeless` a deal that cannot be won.
    """

    def __init__(
        self,
        kind: str,
        index: int,
        better: "Sequence[str]" = (),
        turns: bool = False,
        played: "str | None" = None,
        reason: "Reason | None" = None,
        wins: "Sequence[int]" = (),
        is_hopeless: bool = False,
        cards_left: int = 0,
    ) -> None:
        self.kind = kind
        self.index = index
        self.better = list(better)
        self.turns = turns
        self.played = played
        self.reason = reason
        self.wins = list(wins)
        self.is_hopeless = is_hopeless
        self.cards_left = cards_left

    @property
    def habit(self) -> "str | None":
        return self.reason.habit if self.reason else None

    @property
    def is_fault(self) -> bool:
        """Whether the better moves are shown to be so firmly enough to make an exercise."""
        return self.kind in (MISTAKE, WAY_ON)

    def goal(self) -> Goal:
        rival = [self.played] if self.played else []
        return Goal(WAY_ON if self.kind == WAY_ON else CHOICE, self.better, rival, self.wins)


class Review(Progress):
    """A review so far.

    findings  most useful first
    verdict   the solver's, on the deal
    rewind    how many moves to keep to be sure of a win
    missed    the habits that Progress counts against this game
    lost_by   after so many moves the game is proved lost
    lost_at   how many moves came before the one that made a winnable deal unwinnable, if proved
    could_know  whether the seen cards showed that move to be wrong; None if that is not settled
    """

    def __init__(
        self,
        done: int,
        total: int,
        findings: "list[Finding]",
        verdict: str,
        rewind: "int | None",
        missed: "Sequence[str]" = (),
        lost_by: "int | None" = None,
        lost_at: "int | None" = None,
        could_know: "bool | None" = None,
        stake: "Stake" = WINS,
    ) -> None:
        super().__init__(done, total)
        self.findings = findings
        self.verdict = verdict
        self.rewind = rewind
        self.missed = list(missed)
        self.lost_by = lost_by
        self.lost_at = lost_at
        self.could_know = could_know
        self.stake = stake

    @property
    def costliest(self) -> "Finding | None":
        """The mistake that gave up most in its reshuffles."""
        mistakes = [finding for finding in self.findings if finding.kind == MISTAKE]
        if not mistakes:
            return None
        return max(mistakes, key=lambda it: Tally(it.wins).cost)


class Examine(Message):
    """Review a game. Unfinished reviews come as progress."""

    answer = Review

    def __init__(self, history: "History") -> None:
        self.history = history


class Guide(Message):
    """Advice that is known to lead to a win. Its plan is empty if none was found.

    `line`, if given, wins from where the history ends, and is kept to.
    """

    answer = Advice

    def __init__(self, history: "History", line: "Sequence[str]" = ()) -> None:
        self.history = history
        self.line = list(line)


class HintResult(Message):
    def __init__(self, cards_up: int) -> None:
        self.cards_up = cards_up


class PlayByHint(Message):
    """How far does the fair hint get with this deal?"""

    answer = HintResult

    def __init__(self, history: "History") -> None:
        self.history = history

"""What the progress dialog says about one draw."""

from ...errors import mark
from ...formats.progress import HINT, MISSED, REVIEWED
from ...solver.coach.habits import habits_for
from ...text.catalogue import joined, say, say_counted
from ...text.habits import habit_title
from ...text.language import language
from . import comparison
from .comparison import Tally, likely_shares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.progress import Progress
    from ..platform import Clock
    from .progress_tracker import ProgressTracker

    Shares = tuple[float, float, float]

_VERDICTS = {
    comparison.PLAYER: mark("You are ahead of the hint by more than luck explains."),
    comparison.HINT: mark("The hint is ahead of you by more than luck explains."),
    comparison.NEITHER: mark("So far, luck could explain any gap between you and the hint."),
}


class ProgressReport:
    """The words and figures of the dialog, for the tracker's draw.

    totals  the player's wins and the hint's, in words
    rows    for each group of games: its last day, then the same two totals
    shares  for each group: the player's share won and the hint's, each within its likely range
    habit   the one missed in the most games, if any was; `missed` says in how many
    """

    def __init__(self, tracker: "ProgressTracker", clock: "Clock") -> None:
        progress = tracker.keeper.read()
        results, records = progress.notes(HINT), tracker.games[tracker.draw]
        tally = Tally(
            [
                (record.ended_at_ms, record.first_try == "won", results[record.game_id] == "1")
                for record in records
                if record.game_id in results
            ]
        )
        groups = tally.groups()
        self.totals = _totals(tally)
        self.verdict = say(_VERDICTS[tally.leader()])
        self.rows = [
            (language().date(clock.date_of(group.ended_at_ms), "short"),) + _totals(group)
            for group in groups
        ]
        self.shares: list[tuple[Shares, Shares]] = [
            (likely_shares(group.won, group.games), likely_shares(group.hint_won, group.games))
            for group in groups
        ]
        self.status = _status(tracker, len(records), tally.games)
        self.habit, self.missed = _most_missed(tracker, progress)
        self.habit_title = habit_title(self.habit) if self.habit else ""


def _totals(tally: Tally) -> "tuple[str, str]":
    return _out_of(tally.won, tally.games), _out_of(tally.hint_won, tally.games)


def _out_of(won: int, games: int) -> str:
    return say("{won} of {games}", won=won, games=games)


def _status(tracker: "ProgressTracker", games: int, compared: int) -> str:
    if tracker.problem:
        return tracker.problem
    if tracker.is_working:
        working = say("Studying your games. You can play meanwhile.")
        return joined([working, _out_of(compared, games) if compared < games else ""])
    return "" if games else say("Finish a game without help, and the hint will play the same deal.")


def _most_missed(tracker: "ProgressTracker", progress: "Progress") -> "tuple[str | None, str]":
    notes = progress.notes(MISSED)
    notes.update(progress.notes(REVIEWED))
    games = [record.game_id for record in tracker.losses(tracker.draw)]
    reviews = [notes[game].split() for game in games if game in notes]
    count, _, habit = max(
        [
            (len([review for review in reviews if habit in review]), -index, habit)
            for index, habit in enumerate(habits_for(tracker.draw))
        ]
    )
    if not count:
        return None, ""
    return habit, say_counted(
        "You missed it in {missed} of {count} lost game that was reviewed.",
        "You missed it in {missed} of {count} lost games that were reviewed.",
        len(reviews),
        missed=count,
    )

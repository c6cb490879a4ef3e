"""What the progress dialog says about one draw."""

from ...data.skill_marks import MARKS
from ...errors import mark
from ...formats.progress import MISSED, REVIEWED, SKILL
from ...protocol.chances import CERTAIN
from ...solver.chances import skill
from ...solver.coach.habits import habits_for
from ...text.catalogue import joined, say, say_counted
from ...text.habits import habit_title
from ...text.language import language
from .progress_tracker import TRIED_BEFORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.progress import Progress
    from ...solver.chances.skill import Skill
    from ..platform import Clock
    from .progress_tracker import ProgressTracker

_GROUP = 10
_MOST_SMALL_GROUPS = 6
_PLAYERS = (("hint", mark("The hint")), ("habits", mark("All habits")), ("book", mark("No habits")))
_LEFT_OUT = (
    (skill.HELPED, mark("With help")),
    (skill.PEEKED, mark("Undo hid a card that you had seen")),
    (skill.CHOSEN, mark("Dealt as winnable, Easy, Medium or Hard")),
    (TRIED_BEFORE, mark("A deal that you had played before")),
    (skill.LIMITED, mark("Limited passes")),
    (skill.UNWATCHED, mark("From an earlier version")),
)


class ProgressReport:
    """The words and figures of the dialog, for the tracker's draw.

    won       first tries without help that were won, in words
    skill     over all the rated games, and `likely` its interval; both empty without any
    rows      for each group of games: its last day, its skill and its interval
    shares    for each group: the low end of the interval, the skill and the high end
    marks     the name and the share of wins of each player to compare with
    left_out  each reason for which games do not count towards skill, and how many
    habit     the one missed in the most games, if any was; `missed` says in how many
    """

    def __init__(self, tracker: "ProgressTracker", clock: "Clock") -> None:
        progress, draw = tracker.keeper.read(), tracker.draw
        games, notes = tracker.games[draw], progress.notes(SKILL)
        self.has_games = bool(games or tracker.left_out[draw])
        self.won = _out_of(len([game for game in games if game.first_try == "won"]), len(games))
        rated = [each for each in tracker.rated[draw] if each.name in notes]
        skills = [skill.counted_skill(each.record, int(notes[each.name])) for each in rated]
        whole = skill.mean_skill(skills)
        self.skill, self.likely = _words(whole) if whole else ("", "")
        self.rows: list[tuple[str, str, str]] = []
        self.shares: list[tuple[float, float, float]] = []
        size = _GROUP if len(rated) <= _GROUP * _MOST_SMALL_GROUPS else 2 * _GROUP
        for start in range(0, len(rated), size):
            group = skill.mean_skill(skills[start : start + size])
            last = rated[start : start + size][-1].record
            assert group
            date = language().date(last.began_on or clock.date_of(last.began_at_ms), "short")
            self.rows.append((date,) + _words(group))
            self.shares.append((group.low / CERTAIN, group.mean / CERTAIN, group.high / CERTAIN))
        self.marks = [(say(name), MARKS[draw][player] / CERTAIN) for player, name in _PLAYERS]
        counts = tracker.left_out[draw]
        self.left_out = [(say(words), counts[why]) for why, words in _LEFT_OUT if why in counts]
        self.status = _status(tracker, len(tracker.rated[draw]), len(rated))
        self.habit, self.missed = _most_missed(tracker, progress)
        self.habit_title = habit_title(self.habit) if self.habit else ""


def _words(figure: "Skill") -> "tuple[str, str]":
    mean, low, high = [
        language().percent(n / CERTAIN) for n in (figure.mean, figure.low, figure.high)
    ]
    return mean, say("Likely {low} to {high}", low=low, high=high)


def _out_of(won: int, games: int) -> str:
    return say("{won} of {games}", won=won, games=games)


def _status(tracker: "ProgressTracker", games: int, rated: int) -> str:
    if tracker.problem:
        return tracker.problem
    if tracker.is_working:
        working = say("Studying your games. You can play meanwhile.")
        return joined([working, _out_of(rated, games) if rated < games else ""])
    return "" if games else say("Finish a random deal without help to see your skill.")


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

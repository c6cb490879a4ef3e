"""What the progress dialog says about one league: a draw, its passes and its stake."""

from ...data.skill_marks import MARKS
from ...errors import mark
from ...formats.progress import MISSED, REVIEWED, skill_kind
from ...protocol.stakes import CERTAIN, DOLLARS, LEAGUES, rules_of
from ...solver.chances import skill
from ...solver.coach.habits import habits_for
from ...text.catalogue import joined, say, say_counted
from ...text.games import NONE, rules_text
from ...text.habits import habit_title
from ...text.language import language
from ...text.money import mean_money_text
from .progress_tracker import TRIED_BEFORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.progress import Progress
    from ...solver.chances.skill import Skill
    from ..platform import Clock
    from .progress_tracker import ProgressTracker

_GROUP = 10
_MOST_SMALL_GROUPS = 6
_TOPS = (CERTAIN // 10, CERTAIN // 4, CERTAIN // 2, CERTAIN)
_LABEL_HEIGHT = 0.1  # Of the chart.
_PLAYERS = (("hint", mark("The hint")), ("habits", mark("All habits")), ("book", mark("No habits")))
_LEFT_OUT = (
    (skill.HELPED, mark("With help")),
    (skill.PEEKED, mark("Undo hid a card that you had seen")),
    (skill.CHOSEN, mark("Dealt as winnable, Easy, Medium or Hard")),
    (TRIED_BEFORE, mark("A deal that you had played before")),
    (skill.UNWATCHED, mark("From an earlier version")),
)


class ProgressReport:
    """The words and figures of the dialog, for the tracker's league.

    leagues   those of its draw that there is a choice of, each with its name
    won       first tries without help that were won, in words; for money, the mean that came back
    skill     over all the rated games, and `likely` its interval; both empty without any
    rows      for each group of games: its last day, its skill and its interval
    scale     the labels of the chart's foot and top
    shares    for each group, as parts of the chart's height: the interval's ends, around the skill
    marks     each player to compare with: the name, the figure, its height, and its label's
    left_out  each reason for which games do not count towards skill, and how many
    habit     the one missed in the most games, if any was; `missed` says in how many
    """

    def __init__(self, tracker: "ProgressTracker", clock: "Clock") -> None:
        progress, league = tracker.keeper.read(), tracker.league
        self.league, self.is_money = league, league[2]
        self.leagues = [
            (each, rules_text(rules_of(each)))
            for each in LEAGUES
            if each[0] == league[0] and (each == league or tracker.has_games(each))
        ]
        self.has_games = tracker.has_games(league)
        games, notes = tracker.games[league], progress.notes(skill_kind(*league[1:]))
        rated = [each for each in tracker.rated[league] if each.name in notes]
        figures = [[int(count) for count in notes[each.name].split(" ")] for each in rated]
        skills = [skill.counted_skill(each.record, own[0]) for each, own in zip(rated, figures)]
        self.won = _out_of(len([game for game in games if game.first_try == "won"]), len(games))
        if self.is_money:
            cards = sum([own[1] for own in figures])
            self.won = mean_money_text(DOLLARS.worth(cards, len(rated))) if rated else NONE
        whole = skill.mean_skill(skills, league)
        self.skill, self.likely = self._words(whole) if whole else ("", "")
        self.rows: list[tuple[str, str, str]] = []
        groups = []
        size = _GROUP if len(rated) <= _GROUP * _MOST_SMALL_GROUPS else 2 * _GROUP
        for start in range(0, len(rated), size):
            group = skill.mean_skill(skills[start : start + size], league)
            last = rated[start : start + size][-1].record
            assert group
            date = language().date(last.began_on or clock.date_of(last.began_at_ms), "short")
            self.rows.append((date,) + self._words(group))
            groups.append(group)
        self._chart(groups, MARKS[league])
        counts = tracker.left_out[league]
        self.left_out = [(say(words), counts[why]) for why, words in _LEFT_OUT if why in counts]
        self.status = _status(tracker, len(tracker.rated[league]), len(rated))
        self.habit, self.missed = _most_missed(tracker, progress)
        self.habit_title = habit_title(self.habit) if self.habit else ""

    def _chart(self, groups: "list[Skill]", marks: "dict[str, int]") -> None:
        highest = max([group.high for group in groups] + [max(marks.values()) * 5 // 4])
        top = min([each for each in _TOPS if each >= min(highest, CERTAIN)])
        self.scale = self._text(0), self._text(top)
        self.shares = [(group.low / top, group.mean / top, group.high / top) for group in groups]
        players = sorted([(marks[key], -at, name) for at, (key, name) in enumerate(_PLAYERS)])
        labels = _spaced([worth / top for worth, _, _ in players])
        self.marks = [
            (say(name), self._text(worth), worth / top, label)
            for (worth, _, name), label in zip(players, labels)
        ][::-1]

    def _words(self, figure: "Skill") -> "tuple[str, str]":
        mean, low, high = [self._text(worth) for worth in (figure.mean, figure.low, figure.high)]
        return mean, say("Likely {low} to {high}", low=low, high=high)

    def _text(self, worth: int) -> str:
        return mean_money_text(worth) if self.is_money else language().percent(worth / CERTAIN)


def _spaced(heights: "list[float]") -> "list[float]":
    """Three rising heights, with the outer two moved clear of the middle one."""
    middle = max(heights[1], _LABEL_HEIGHT)
    return [
        min(heights[0], middle - _LABEL_HEIGHT),
        middle,
        max(heights[2], middle + _LABEL_HEIGHT),
    ]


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
    games = [record.game_id for record in tracker.losses(tracker.league)]
    reviews = [notes[game].split() for game in games if game in notes]
    count, _, habit = max(
        [
            (len([review for review in reviews if habit in review]), -index, habit)
            for index, habit in enumerate(habits_for(*tracker.league[:2]))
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

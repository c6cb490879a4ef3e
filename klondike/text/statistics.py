"""Statistics as the player reads them: figures, charts, and what was special about a win."""

from ..formats.summary import SPREAD_MINUTES
from .catalogue import joined, say, say_as, say_counted
from .games import GRADE_NAMES, NONE, clock_text, moves_text, score_text
from .language import language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..formats.records import Record
    from ..formats.summary import Summary


class Bar:
    """`height` is from 0 to 1. `spoken` says all that the bar and its labels show."""

    def __init__(self, label: str, value: str, height: float, spoken: str) -> None:
        self.label = label
        self.value = value
        self.height = height
        self.spoken = spoken


class Chart:
    def __init__(self, title: str, note: str, bars: "list[Bar]") -> None:
        self.title = title
        self.note = note
        self.bars = bars


def figures(summary: "Summary", scoring: str) -> "list[tuple[str, str]]":
    number, played = language().number, summary.played
    fastest, shortest, highest = summary.fastest, summary.shortest, summary.highest
    tiles = [
        (say_as("number of games", "Played"), number(played)),
        (say_as("number of games", "Won"), number(summary.won)),
        (say("Win rate"), language().percent(summary.won / played) if played else NONE),
        (say("Streak"), number(summary.streak)),
        (say("Best streak"), number(summary.best_streak)),
        (say("Assisted wins"), number(summary.assisted_wins)),
        (say("Best time"), clock_text(fastest.seconds) if fastest else NONE),
        (say("Fewest moves"), number(shortest.moves) if shortest else NONE),
    ]
    if scoring == "vegas":  # Every win has the same score.
        return tiles + [(say("Total score"), score_text(summary.total_score, scoring))]
    return tiles + [(say("Best score"), score_text(highest.score, scoring) if highest else NONE)]


def winnable_text(summary: "Summary") -> str:
    if not summary.winnable:
        return (
            "" if summary.played else say("A game counts once you win it or leave it for another.")
        )
    sentences = [
        say_counted(
            "You won {wins} of the {count} that could be won.",
            "You won {wins} of the {count} that could be won.",
            summary.winnable,
            wins=summary.won + summary.assisted_wins,
        )
    ]
    if summary.assisted_wins:
        sentences.append(
            say_counted(
                "That includes {count} assisted win.",
                "That includes {count} assisted wins.",
                summary.assisted_wins,
            )
        )
    if summary.undecided:
        sentences.append(
            say_counted(
                "The solver has not decided {count} other game.",
                "The solver has not decided {count} other games.",
                summary.undecided,
            )
        )
    return joined(sentences)


def result_text(record: "Record") -> str:
    if record.won:
        outcome = say("Won with assistance") if record.assisted else say("Won")
    else:
        outcome = say("Could not be won") if record.winnable is False else say("Not won")
    return " · ".join([outcome, moves_text(record.moves), clock_text(record.seconds)])


def charts(summary: "Summary") -> "list[Chart]":
    """Those for which there are games enough."""
    blocks = summary.trend()
    drawn = [_trend(blocks)] if len(blocks) > 1 else []
    return drawn + ([_times(summary), _grades(summary)] if summary.won else [])


def specials(summary: "Summary", win: "Record", hidden: "list[str]") -> "list[str]":
    """What sets a win apart from the others in its summary. "time" and "score" may be hidden."""
    if win.assisted or not summary.won:
        return []
    found = []
    if summary.won == 1:
        found.append(
            say("Your first win without assistance!")
            if summary.assisted_wins
            else say("Your first win under these rules!")
        )
    if win.difficulty == "hard" and summary.wins_by_grade["hard"] == 1:
        found.append(say("Your first Hard win!"))
    for name, holder, text in (
        ("time", summary.fastest, say("Your best time yet!")),
        ("moves", summary.shortest, say("Your fewest moves yet!")),
        ("score", summary.highest, say("Your best score yet!")),
    ):
        if summary.won > 1 and holder == win and name not in hidden:
            found.append(text)
    streak = summary.streak if summary.last_win == win else 0
    if streak > 1 and summary.longest_run == win:
        found.append(
            say_counted(
                "{count} win in a row: your best streak!",
                "{count} wins in a row: your best streak!",
                streak,
            )
        )
    elif streak > 1:
        found.append(say_counted("{count} win in a row!", "{count} wins in a row!", streak))
    return found


def _trend(blocks: "list[tuple[int, int, int]]") -> Chart:
    size = blocks[0][1] - blocks[0][0] + 1
    bars = []
    for first, last, wins in blocks:
        rate = language().percent(wins / size)
        spoken = say("Games {first} to {last}: {rate}", first=first, last=last, rate=rate)
        bars.append(Bar("", rate, wins / size, spoken))
    note = say_counted(
        "Each bar is {count} game. The last is your latest.",
        "Each bar is {count} games. The last is your latest.",
        size,
    )
    return Chart(say("Win rate"), note, bars)


def _times(summary: "Summary") -> Chart:
    starts = (0,) + SPREAD_MINUTES
    labels = [f"{start}–{end}" for start, end in zip(starts, SPREAD_MINUTES)] + [f"{starts[-1]}+"]
    spoken = [say("{range} minutes", range=label) for label in labels]
    return Chart(say("Wins by time"), say("In minutes"), _wins(labels, spoken, summary.spread))


def _grades(summary: "Summary") -> Chart:
    wins = summary.wins_by_grade
    grades: list[str | None] = ["easy", "medium", "hard"]
    grades += [None] if wins[None] else []
    labels = [say(GRADE_NAMES[grade]) if grade else say("Not graded") for grade in grades]
    return Chart(say("Wins by difficulty"), "", _wins(labels, labels, [wins[g] for g in grades]))


def _wins(labels: "list[str]", spoken: "list[str]", counts: "list[int]") -> "list[Bar]":
    return [
        Bar(
            label,
            language().number(count),
            count / max(counts),
            say_counted("{name}: {count} win", "{name}: {count} wins", count, name=name),
        )
        for label, name, count in zip(labels, spoken, counts)
    ]

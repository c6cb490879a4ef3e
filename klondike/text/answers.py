"""What an exercise asks, and what is said of an answer and of the solution."""

from ..errors import mark
from ..notation import DRAW, moved_card
from ..protocol.coach import AS_GOOD, CHOICE, DEAD_END, LESSON, SOLVED, WORSE
from ..protocol.stakes import Tally
from .catalogue import joined, say
from .money import mean_money_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..position import Position
    from ..protocol.coach import Goal, Ruling
    from ..protocol.reasons import Reason

# Each pair is for wins and for money.
_OF_AN_ANSWER = (
    mark(
        "With the unseen cards shuffled, your way wins {played} of {shuffles} games; "
        "the solution wins {better}."
    ),
    mark(
        "Over {shuffles} shuffles of the unseen cards, your way gets {played} back on average; "
        "the solution gets {better}."
    ),
)
_OF_THE_SOLUTION = (
    mark(
        "With the unseen cards shuffled, this wins {better} of {shuffles} games; "
        "the tempting way wins {played}."
    ),
    mark(
        "Over {shuffles} shuffles of the unseen cards, this gets {better} back on average; "
        "the tempting way gets {played}."
    ),
)


def reason_text(reason: "Reason | None") -> str:
    if reason is None:
        return ""
    return joined([say(reason.sentence, **reason.values), reason_text(reason.besides)])


def tempting_text(reason: "Reason | None") -> str:
    """For a player who has not played the rival, and so needs to be told that it is one."""
    if reason and reason.blames:
        tempts = say("It is tempting to play the {card}.", card=reason.blames)
        return joined([tempts, reason_text(reason)])
    return reason_text(reason)


def task_text(goal: "Goal", position: "Position", is_own: bool = False) -> str:
    if goal.kind == CHOICE and is_own:
        return say("You went wrong here. Find a better way to go on.")
    if goal.kind == CHOICE and goal.wins and Tally(goal.wins).stake.is_money:
        return say("Go on in the way that brings the most money back.")
    if goal.kind == CHOICE:
        return say("Turn a face-down card, in the way that leaves the best chance of winning.")
    cards = [moved_card(move) for move in goal.solution]
    needed = [card for card in cards if card in position.waste + position.stock]
    if goal.kind == LESSON and needed:
        sentence = mark("Find a way to turn a face-down card, using the {card} from the stock.")
        return say(sentence, card=needed[-1])
    return say("Find a way to turn a face-down card.")


def ruling_text(ruling: "Ruling") -> str:
    """Nothing is said of an open answer, or of a step."""
    outcome, reason = ruling.outcome, reason_text(ruling.reason)
    if outcome == SOLVED:
        return joined([tempting_text(ruling.reason), tally_text(_OF_THE_SOLUTION, ruling.wins)])
    if outcome == AS_GOOD:
        return joined([say("That works too."), tally_text(_OF_AN_ANSWER, ruling.wins)])
    if outcome == WORSE:
        return joined([reason, tally_text(_OF_AN_ANSWER, ruling.wins)])
    if outcome != DEAD_END:
        return reason
    if not ruling.move:
        return say("Now no card can be turned.")
    if ruling.move == DRAW:
        return joined([say("After that draw, no face-down card can be turned."), reason])
    card = moved_card(ruling.move)
    return joined(
        [say("Once the {card} is played, no face-down card can be turned.", card=card), reason]
    )


def solution_text(goal: "Goal", reason: "Reason | None") -> str:
    return joined([tempting_text(reason), tally_text(_OF_THE_SOLUTION, goal.wins)])


def tally_text(sentences: "tuple[str, str]", wins: "list[int]") -> str:
    """What play-outs found, in the sentence for their stake. Nothing, if there were none."""
    if not wins:
        return ""
    tally = Tally(wins)
    figures: list[object] = [tally.better, tally.played]
    if tally.stake.is_money:
        figures = [mean_money_text(worth) for worth in tally.worths]
    better, played = figures
    values = {"better": better, "other": better, "played": played, "yours": played}
    return say(sentences[tally.stake.is_money], shuffles=tally.shuffles, **values)

"""How a game went, in a sentence or two; and its chart, for a screen reader."""

from ..errors import mark
from ..notation import DRAW, moved_card
from ..protocol.stakes import CARD_PRICE, CERTAIN
from .catalogue import joined, say
from .language import language
from .money import mean_money_text, money_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game
    from ..protocol.chances import Rating, Step
    from ..protocol.coach import Review
    from ..protocol.stakes import Stake

# Each pair is for wins and for money.
_WORTH_TELLING = (CERTAIN // 20, CERTAIN // 52)  # Five points, or a card's $5.
_TITLE = (mark("Chance of winning"), mark("Expected dollars back"))
_BEGAN = (
    mark("Your chance began at {chance}."),
    mark("At the start, good play could expect {amount} back."),
)
_ENDED = (mark("It ended at {chance}."), mark("At the end, good play could expect {amount} back."))
_LUCKIEST = (
    mark("Your luckiest card was the {card}: it took your chance from {before} to {after}."),
    mark(
        "Your luckiest card was the {card}: "
        "before it you could expect {before} back, and after it {after}."
    ),
)
_UNLUCKIEST = (
    mark("Your unluckiest card was the {card}: it took your chance from {before} to {after}."),
    mark(
        "Your unluckiest card was the {card}: "
        "before it you could expect {before} back, and after it {after}."
    ),
)


def chance_text(chance: int) -> str:
    """Only a certainty is shown as 0% or 100%."""
    share = chance / CERTAIN
    if 0 < share <= 0.005:
        return "<" + language().percent(0.01)
    return language().percent(min(share, 0.99) if chance < CERTAIN else share)


def worth_text(worth: int, stake: "Stake") -> str:
    return mean_money_text(worth) if stake.is_money else chance_text(worth)


def chart_title(stake: "Stake") -> str:
    return say(_TITLE[stake.is_money])


def summary_text(rating: "Rating | None", review: "Review | None", lead: int) -> str:
    """`lead` is the game's result less the hint's on the same deal.

    A decision is called costly only on the review's evidence, and never by the chart.
    """
    if lead > 0 and rating and rating.stake.is_money:
        amount = money_text(lead * CARD_PRICE)
        return say("That is {amount} more than the hint gets from this deal.", amount=amount)
    if lead > 0:
        return say("You won a deal that the hint would have lost.")
    if review and review.costliest:
        return say("Your costliest decision was move {move}.", move=review.costliest.index + 1)
    if rating is None or rating.luck is None:
        return ""
    stake, went_well = rating.stake, rating.won or rating.result > rating.start
    step = rating.luckiest if went_well else rating.unluckiest
    if step is None or abs(step.change) < max(_WORTH_TELLING[stake.is_money], step.before // 20):
        return _level_text(_BEGAN, rating.start, stake)
    sentence = (_LUCKIEST if went_well else _UNLUCKIEST)[stake.is_money]
    before, after = worth_text(step.before, stake), worth_text(step.after, stake)
    return say(sentence, card=step.card, before=before, after=after)


def losing_move_text(review: "Review | None", game: "Game") -> str:
    """For money, the move that gives up the win may be the best one, so it is not named."""
    if review is None or review.lost_at is None or review.stake.is_money:
        return ""
    number, move = review.lost_at + 1, game.move_at(review.lost_at)
    if move == DRAW:
        lost = say("The deal could be won until move {move}, when you drew.", move=number)
    else:
        lost = say(
            "The deal could be won until move {move}, when you played the {card}.",
            move=number,
            card=moved_card(move),
        )
    if review.could_know is None:
        return lost
    if review.could_know:
        return joined([lost, say("The cards that you had seen showed a better move.")])
    return joined([lost, say("You could not have known.")])


def chart_sentences(rating: "Rating", moves: int) -> "list[str]":
    """The start, each step that is worth telling, and the end."""
    stake = rating.stake
    steps = [step for step in rating.steps if abs(step.change) >= _WORTH_TELLING[stake.is_money]]
    return (
        [_level_text(_BEGAN, rating.start, stake)]
        + [_step_text(step, stake) for step in steps]
        + [_level_text(_ENDED, rating.chance_after(moves), stake)]
    )


def _level_text(sentences: "tuple[str, str]", worth: int, stake: "Stake") -> str:
    text = worth_text(worth, stake)
    return say(sentences[stake.is_money], chance=text, amount=text)


def _step_text(step: "Step", stake: "Stake") -> str:
    move, before, after = step.index, worth_text(step.before, stake), worth_text(step.after, stake)
    if step.is_luck:
        return say("Move {move}, luck: {before} to {after}.", move=move, before=before, after=after)
    return say(
        "Move {move}, your play: {before} to {after}.", move=move, before=before, after=after
    )

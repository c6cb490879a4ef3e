"""How a game went, in a sentence or two; and its chart, for a screen reader."""

from ..notation import DRAW, moved_card
from ..protocol.chances import CERTAIN
from .catalogue import joined, say
from .language import language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game
    from ..protocol.chances import Rating, Step
    from ..protocol.coach import Review

_WORTH_TELLING = CERTAIN // 20


def chance_text(chance: int) -> str:
    """Only a certainty is shown as 0% or 100%."""
    share = chance / CERTAIN
    return language().percent(min(max(share, 0.01), 0.99) if 0 < chance < CERTAIN else share)


def summary_text(rating: "Rating | None", review: "Review | None", *, beat_the_hint: bool) -> str:
    """A decision is called costly only on the review's evidence, and never by the chart."""
    if beat_the_hint:
        return say("You won a deal that the hint would have lost.")
    if review and review.costliest:
        return say("Your costliest decision was move {move}.", move=review.costliest.index + 1)
    if rating is None or rating.start is None or rating.luck is None:
        return ""
    step = rating.luckiest if rating.won else rating.unluckiest
    if step is None or abs(step.change) < _WORTH_TELLING:
        return say("Your chance began at {chance}.", chance=chance_text(rating.start))
    before, after = chance_text(step.before), chance_text(step.after)
    if rating.won:
        return say(
            "Your luckiest card was the {card}: it took your chance from {before} to {after}.",
            card=step.card,
            before=before,
            after=after,
        )
    return say(
        "Your unluckiest card was the {card}: it took your chance from {before} to {after}.",
        card=step.card,
        before=before,
        after=after,
    )


def losing_move_text(review: "Review | None", game: "Game") -> str:
    if review is None or review.lost_at is None:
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
    """The start, each step of five points or more, and the end."""
    steps = [step for step in rating.steps if abs(step.change) >= _WORTH_TELLING]
    start, end = rating.start or 0, rating.chance_after(moves) or 0
    return (
        [say("Your chance began at {chance}.", chance=chance_text(start))]
        + [_step_text(step) for step in steps]
        + [say("It ended at {chance}.", chance=chance_text(end))]
    )


def _step_text(step: "Step") -> str:
    move, before, after = step.index, chance_text(step.before), chance_text(step.after)
    if step.is_luck:
        return say("Move {move}, luck: {before} to {after}.", move=move, before=before, after=after)
    return say(
        "Move {move}, your play: {before} to {after}.", move=move, before=before, after=after
    )

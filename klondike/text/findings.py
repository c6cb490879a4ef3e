"""A review's findings in words: what happened, what was better, and what to do next time."""

from ..errors import mark
from ..notation import DRAW, moved_card
from ..protocol.coach import CLOSE, LUCK, MISTAKE, MONEY_LEFT, WAY_ON
from ..protocol.exact import LOSS
from ..protocol.stakes import CARD_PRICE
from .answers import reason_text, tally_text
from .catalogue import joined, say, say_counted
from .habits import habit_rule
from .hints import plan_text
from .money import money_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..protocol.coach import Finding, Review

_KINDS = {
    MISTAKE: mark("Mistake"),
    CLOSE: mark("Close call"),
    WAY_ON: mark("Missed way on"),
    MONEY_LEFT: mark("Missed money"),
    LUCK: mark("Luck"),
}
_HOPELESS = mark("This deal could not be won, however it was played.")
# Each pair is for wins and for money.
_MEASURED = (
    mark(
        "The better move wins {other} of {shuffles} shuffles of the unseen cards; "
        "yours wins {yours}."
    ),
    mark(
        "Over {shuffles} shuffles of the unseen cards, the better move gets {other} back "
        "on average; yours gets {yours}."
    ),
)
_NO_BETTER = (
    mark(
        "You could not have known: it wins {other} of {shuffles} shuffles of the unseen cards, "
        "and your move wins {yours}."
    ),
    mark(
        "You could not have known: over {shuffles} shuffles of the unseen cards it gets {other} "
        "back on average, and your move gets {yours}."
    ),
)


def kind_name(kind: str) -> str:
    return say(_KINDS[kind])


def whole_text(finding: "Finding") -> str:
    return joined([_what(finding), answer_text(finding), _evidence(finding), _advice(finding)])


def finding_text(finding: "Finding") -> str:
    """Without the answer, which the player may want to look for."""
    return joined([_what(finding), _evidence(finding), _advice(finding)])


def answer_text(finding: "Finding") -> str:
    cards = _cards(finding)
    if finding.better and not cards:
        return say("Draw from the stock.")
    key = reason_text(finding.reason) if finding.kind == WAY_ON else ""
    return joined([key, plan_text(cards, finding.turns) if cards else ""])


def verdict_text(review: "Review", finding: "Finding | None" = None) -> str:
    """What to add to a finding, or to a review without one, when no move there could have won.

    For money a move matters all the same.
    """
    if review.stake.is_money:
        return ""
    if review.verdict == LOSS:
        return "" if finding and finding.is_hopeless else say(_HOPELESS)
    if finding and review.lost_by is not None and review.lost_by <= finding.index:
        return say("By then, as the hidden cards lay, the game could no longer be won.")
    return ""


def rewind_text(index: int) -> str:
    if index == 0:
        return say("The rewind goes back to the start, where the game can still be won.")
    return say("The rewind goes back to move {move}, where the game can still be won.", move=index)


def _what(finding: "Finding") -> str:
    played, cards = finding.played, _cards(finding)
    if finding.kind == MISTAKE:
        reason, card = finding.reason, moved_card(played or "")
        if played == DRAW:
            return joined([say("You drew when there was a card to play."), reason_text(reason)])
        if reason and reason.values.get("card") == card:
            return reason_text(reason)
        return joined(
            [say("There was a better move than the {card}.", card=card), reason_text(reason)]
        )
    if finding.kind == CLOSE:
        text = say(
            "Another move here looks better, but not clearly enough to call yours a mistake."
        )
        return joined([text, reason_text(finding.reason)])
    if finding.kind == WAY_ON:
        sentence = mark("You could still turn the card under the {base_card}.")
        if played == DRAW:
            sentence = mark("Until you drew, you could still turn the card under the {base_card}.")
        elif played:
            sentence = mark(
                "Until you played the {card}, you could still turn the card under the {base_card}."
            )
        return say(sentence, card=moved_card(played or ""), base_card=cards[-1])
    if finding.kind == MONEY_LEFT:
        return say_counted(
            "You left at least {amount} on the table: {count} more card could go up.",
            "You left at least {amount} on the table: {count} more cards could go up.",
            finding.cards_left,
            amount=money_text(finding.cards_left * CARD_PRICE),
        )
    if finding.is_hopeless:
        return say(_HOPELESS)
    if not played:
        return say("The review found no mistake. From here, the deal could still be won.")
    if cards:
        return say(
            "In this deal, playing for the {key_card} here leads to a win.", key_card=cards[-1]
        )
    return say(
        "In this deal, keeping the {card} back here leads to a win.", card=moved_card(played)
    )


def _evidence(finding: "Finding") -> str:
    return tally_text(_NO_BETTER if finding.kind == LUCK else _MEASURED, finding.wins)


def _advice(finding: "Finding") -> str:
    return habit_rule(finding.habit) if finding.habit else ""


def _cards(finding: "Finding") -> "list[str]":
    return [moved_card(move) for move in finding.better if move != DRAW]

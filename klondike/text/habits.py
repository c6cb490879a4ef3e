"""Each habit's title, its rule in one sentence, the reason for it, and its worth."""

from ..errors import mark
from .catalogue import say
from .games import rules_text
from .language import language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Rules

_WORDS = {
    "dig-deep": (
        mark("Dig where it is deepest"),
        mark("When you can turn a card in two columns, choose the one that hides more."),
        mark("A deep column takes the longest to clear, so start on it early."),
    ),
    "make-room": (
        mark("Make room for a king"),
        mark("Empty a column when a king is waiting for it, and not before."),
        mark("A king blocks all that lies under it, and only an empty column can take it."),
    ),
    "split-run": (
        mark("Split a run"),
        mark("Move part of a run aside to free a card for its foundation."),
        mark("Two cards of the same rank and colour can hold the same cards."),
    ),
    "hold-back": (
        mark("Do not rush cards up"),
        mark("Keep a card down while a lower card of the other colour may need it."),
        mark("Send it up all the same if that turns a card, or if you are stuck."),
    ),
    "take-back": (
        mark("Take a card back"),
        mark("Bring a card down from its foundation when that lets you turn one."),
        mark("It can go up again later."),
    ),
    "work-back": (
        mark("Work backwards"),
        mark("Pick a card that you want to move, and find the stock cards that make it a place."),
        mark("It may take two or three of them, so start with the shortest way."),
    ),
    "stock-waits": (
        mark("Let the stock wait"),
        mark("Play a stock card to a column only when it helps to turn a card, or you are stuck."),
        mark("In Draw 1 it will come round again, and its place stays free for a better card."),
    ),
    "look-first": (
        mark("Look before you take"),
        mark("On the first pass, take only aces, twos and cards that help to turn a card."),
        mark(
            "The same cards come round again for you to choose from. This pays only together with"
            " the other habits, so its figures include them."
        ),
    ),
    "last-first": (
        mark("Take the last card first"),
        mark("When you can play several stock cards, start with the one nearest the end."),
        mark("Taking a card regroups only the threes after it, so the earlier ones stay in reach."),
    ),
    "regroup": (
        mark("Regroup the threes"),
        mark("Take the stock card that brings a card you need into reach."),
        mark("It uncovers the card under it, and next time the cards after it form new threes."),
    ),
    "play-now": (
        mark("Play it while you can"),
        mark("Play the waste's card before you draw, even if no card is waiting for it."),
        mark(
            "With limited passes it may never come back. The figures start from a player who lets"
            " the stock wait."
        ),
    ),
    "make-place": (
        mark("Make a place before you draw"),
        mark("Bring a card down from its foundation when the waste's card can then sit on it."),
        mark("That saves a card from the waste, and both may go up later."),
    ),
    "dig-waste": (
        mark("Dig into the waste"),
        mark("Play the waste's card first when the card under it can then be played too."),
        mark("With one pass, a card in the waste comes back only if you play all that lies on it."),
    ),
    "look-ahead": (
        mark("Look ahead in the stock"),
        mark("Once you have seen the stock, leave a card that would spoil your way to turn one."),
        mark("It may take a place that a later card needs, or put that card out of reach."),
    ),
}


def habit_title(habit: str) -> str:
    return say(_WORDS[habit][0])


def habit_rule(habit: str) -> str:
    return say(_WORDS[habit][1])


def habit_reason(habit: str) -> str:
    return say(_WORDS[habit][2])


def worth_text(draw: int, without: float, having: float) -> str:
    """The shares of games that the book player wins without a habit and with it."""
    percent = language().percent
    return say(
        "Draw {draw}: from {before} to {after}",
        draw=draw,
        before=percent(without),
        after=percent(having),
    )


def dollars_text(rules: "Rules", without: float, having: float) -> str:
    """What comes back to the book player from a game, without a habit and with it."""
    return say(
        "{rules}: from {before} to {after}",
        rules=rules_text(rules),
        before=_with_cents(without),
        after=_with_cents(having),
    )


def _with_cents(dollars: float) -> str:
    whole, cents = divmod(round(100 * dollars), 100)
    decimal_mark = language().number(0.5)[1]
    amount = f"{whole}{decimal_mark}{cents:02}"
    return say("${amount}", amount=amount)

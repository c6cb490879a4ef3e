"""What the challenge's dialog says of one challenge, and of them all."""

from ...formats.challenges import challenge_link
from ...text.catalogue import say
from ...text.challenges import challenge_title, notes_text, own_name, rival_name, score_text
from ...text.games import NONE, clock_text
from ...text.language import language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.challenge_results import Result
    from ...formats.challenges import Challenge
    from ..platform import Clock
    from .book import Book


class Row:
    def __init__(self, place: "int | None", result: "Result", *, is_own: bool) -> None:
        self.id = result.id
        self.is_own = is_own
        self.place = NONE if place is None else str(place)
        self.name = own_name(result) if is_own else rival_name(result)
        self.notes = notes_text(result, is_ranked=place is not None)
        self.figures = [str(result.cards_up), clock_text(result.seconds), str(result.moves)]


class Sheet:
    """Until the player's game is over, `rows` has nothing of anyone else's.

    waiting  who has played it, while their results are held back
    others   the id and name of each result that the player's can be compared with
    """

    def __init__(self, challenge: "Challenge", book: "Book") -> None:
        own, rivals = book.own_results(challenge), book.rivals(challenge)
        is_over = book.is_over(challenge)
        self.title = challenge_title(challenge)
        self.has_rivals, self.has_played = bool(rivals), bool(own)
        self.name = own[0].name if own else book.name
        shown = challenge.table() if is_over or not rivals else []
        self.rows = [Row(place, result, is_own=result in own) for place, result in shown]
        self.others = [(each.id, rival_name(each)) for each in rivals] if is_over else []
        # In the order of the table, the names would say who is ahead.
        names = sorted({rival_name(each) for each in rivals})
        self.waiting = ""
        if rivals and not is_over:
            self.waiting = say(
                "Played by {names}. The results stay hidden until your game is over.", names=names
            )


def link_for(page_address: str, challenge: "Challenge", book: "Book", name: str) -> str:
    """With the player's results under this name."""
    results = book.rivals(challenge) + renamed(book.own_results(challenge), name)
    return challenge_link(page_address, challenge.holding(results))


def renamed(results: "list[Result]", name: str) -> "list[Result]":
    return [
        each if each.name == name else each.revised(name, each.revision + 1) for each in results
    ]


def score_rows(challenges: "list[Challenge]", book: "Book") -> "list[tuple[str, str]]":
    """Each name with the running score, the most often played first."""
    scores = book.scores(challenges)
    names = sorted(scores, key=lambda name: (-sum(scores[name]), name))
    return [(name, score_text(*scores[name])) for name in names]


def list_row(challenge: "Challenge", book: "Book", clock: "Clock") -> "tuple[str, str]":
    """Its title, and when and against whom it was played."""
    began = max([result.began for result in challenge.results.values()])
    date = language().date(clock.date_of(1000 * began))
    names = sorted({rival_name(each) for each in book.rivals(challenge)})
    who = language().listed(names) if names else say("No reply yet")
    return challenge_title(challenge), date + " · " + who

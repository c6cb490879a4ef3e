"""A deal, its rules and its players' results, as the token in `#challenge=TOKEN`.

docs/challenges.md describes the format.
"""

from ..errors import BadInputError, KlondikeError, quoted
from .challenge_results import FIELDS, LATER_TRY, Result
from .links import LONGEST_LINK, checked_fields, damaged, sealed
from .packing import is_packed_deal, unpack_deal, unpack_rules
from .records import is_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..deals import Deal
    from ..game import Game
    from .work import Work

FRAGMENT = "#challenge="
FORMAT = 1

# Times are thinned out until a link is shorter than this, with its address.
_ROOM_FOR_ONE, _ROOM_FOR_SIX, _ROOM_FOR_EACH_MORE = 600, 2_000, 300
_MOST_MOVES_IN_ALL = 20_000


class Challenge:
    """Results merge to the same table in any order. The deal is dealt only when it is wanted."""

    def __init__(self, rules_code: str, deal_code: str) -> None:
        self.rules_code = rules_code
        self.deal_code = deal_code
        self.rules = unpack_rules(rules_code)
        self.results: dict[str, Result] = {}
        self._deal: Deal | None = None

    @property
    def deal(self) -> "Deal":
        self._deal = self._deal or unpack_deal(self.deal_code)
        return self._deal

    @property
    def deal_number(self) -> "int | None":
        return int(self.deal_code) if self.deal_code.isdigit() else None

    def add(self, result: Result) -> bool:
        """Say whether that changed anything."""
        is_news = result.id not in self.results or result.outdates(self.results[result.id])
        if is_news:
            self.results[result.id] = result
        return is_news

    def holding(self, results: "list[Result]") -> "Challenge":
        """The same cards and rules, with just these results."""
        other = Challenge(self.rules_code, self.deal_code)
        other._deal, other.results = self._deal, {result.id: result for result in results}
        return other

    def game_of(self, result: Result) -> "Game":
        try:
            return result.replay(self.deal, self.rules)
        except KlondikeError as error:
            raise damaged(error) from None

    def replaying(self) -> "Work[Challenge]":
        """Check every result, or raise BadInputError."""
        for index, result_id in enumerate(sorted(self.results)):
            self.game_of(self.results[result_id])
            yield index / len(self.results)
        return self

    def table(self) -> "list[tuple[int | None, Result]]":
        """Each result after its place, best first. Only a name's first try has a place."""
        first_tries, later_tries, names = [], [], set()
        for result in sorted(self.results.values(), key=lambda each: (each.began, each.id)):
            if result.has(LATER_TRY) or result.name in names:
                later_tries.append(result)
            else:
                first_tries.append(result)
                names |= {result.name} - {""}
        standings = sorted([result.standing() for result in first_tries])
        rows: list[tuple[int | None, Result]] = [
            (standings.index(result.standing()) + 1, result) for result in _in_order(first_tries)
        ]
        return rows + [(None, result) for result in _in_order(later_tries)]


def write_challenge(challenge: Challenge) -> str:
    results = [challenge.results[result_id].text for result_id in sorted(challenge.results)]
    head = [challenge.rules_code, challenge.deal_code, str(len(results))]
    return sealed(FORMAT, head + results)


def challenge_link(page_address: str, challenge: Challenge) -> str:
    """With every result, and as many of the moves' times as there is room for."""
    results = _in_order(list(challenge.results.values()))
    room = _ROOM_FOR_SIX + _ROOM_FOR_EACH_MORE * max(0, len(results) - 6)
    room = min(room, LONGEST_LINK) if len(results) > 1 else _ROOM_FOR_ONE
    while True:
        token = write_challenge(challenge.holding(results))
        timed = [
            (each.moves // each.stride, at) for at, each in enumerate(results) if each.has_times
        ]
        if len(page_address + FRAGMENT + token) < room or not timed:
            break
        finest = max(timed)[1]
        results[finest] = results[finest].coarser()
    parse_challenge(token)  # No link goes out that would be refused for its size.
    return page_address + FRAGMENT + token


def parse_challenge(token: str) -> Challenge:
    """Check a token's form. Its results are not to be shown until they have been replayed."""
    fields = checked_fields(token, FORMAT, _count_fields)
    try:
        if not is_packed_deal(fields[1]):
            raise BadInputError("{text} stands for no card.", text=quoted(fields[1]))
        challenge = Challenge(fields[0], fields[1])
        for at in range(3, len(fields), FIELDS):
            challenge.add(Result("-".join(fields[at : at + FIELDS])))
    except KlondikeError as error:
        raise damaged(error) from None
    if sum([result.moves for result in challenge.results.values()]) > _MOST_MOVES_IN_ALL:
        raise BadInputError("A link holds at most {limit:,} moves.", limit=_MOST_MOVES_IN_ALL)
    return challenge


def read_challenge(token: str) -> Challenge:
    """With every result replayed. BadInputError, or its NewerFormatError, says why not."""
    challenge = parse_challenge(token)
    for _ in challenge.replaying():
        pass
    return challenge


def _count_fields(fields: "list[str]") -> int:
    return 3 + FIELDS * (int(fields[2]) if len(fields) > 2 and is_count(fields[2]) else 0)


def _in_order(results: "list[Result]") -> "list[Result]":
    return sorted(results, key=lambda result: (result.standing(), result.began, result.id))

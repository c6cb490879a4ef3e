"""One player's game in a challenge, as five fields of a link. docs/challenges.md has the form."""

from ..errors import BadInputError, mark
from ..game import Game
from ..notation import DRAW, moved_card
from .names import pack_name, pack_numbers, unpack_name, unpack_numbers
from .packing import (
    CHECKSUM_LENGTH,
    DIGITS,
    add_draw,
    pack_card,
    pack_times,
    unpack_card,
    unpack_times,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..deals import Deal
    from ..rules import Rules

FIELDS = 5
MOST_MOVES = 2_000
ASSISTED, PEEKED, LATER_TRY = 1, 2, 4
ALL_CARDS = 52

_LONGEST_RESULT = 3_500  # Characters: it has to fit in a note of progress.
_LARGEST_FIGURE = 10**10
_NEXT_PLACE = "0"
_UNTRUE = mark("A result does not agree with its moves.")


class Result:
    """It never changes. Only its form is checked until `replay` is called.

    id        tells one game from another, whoever's link it came in
    began     in seconds since 1970
    revision  grows when the player changes their name, or plays on
    marks     ASSISTED, PEEKED and LATER_TRY, added up
    stride    the time is known of every so many moves
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.id, figures, name, self._moves, self._times = text.split("-")
        self._figures = unpack_numbers(figures)
        if len(self._figures) != 7 or max(self._figures) > _LARGEST_FIGURE:
            raise BadInputError(_UNTRUE)
        self.began, self.revision, self.marks, self.seconds = self._figures[:4]
        self.cards_up, self.moves, self.stride = self._figures[4:]
        if self.moves > MOST_MOVES or len(text) > _LONGEST_RESULT:
            raise _too_long()
        if len(self.id) != CHECKSUM_LENGTH or self.marks > 7 or not self.stride:
            raise BadInputError(_UNTRUE)
        self.name = unpack_name(name)

    @staticmethod
    def of(result_id: str, game: Game, began: int, seconds: int, marks: int) -> "Result":
        """A game up to its cursor, without a name."""
        if game.cursor > MOST_MOVES:
            raise _too_long()
        times = [min(time, seconds) for time in game.times()[: game.cursor]]
        figures = [began, 0, marks, seconds, sum(game.position.foundations), game.cursor, 1]
        moves = _pack_line(game)
        while times and len(moves) + len(pack_times(times)) > _LONGEST_RESULT - 200:
            times, figures[-1] = times[1::2], 2 * figures[-1]
        return _made(result_id, figures, "", moves, times)

    @property
    def won(self) -> bool:
        return self.cards_up == ALL_CARDS

    @property
    def has_times(self) -> bool:
        return self.stride <= self.moves

    def has(self, mark: int) -> bool:
        return bool(self.marks & mark)

    def has_moves_of(self, other: "Result") -> bool:
        return self._moves == other._moves

    def standing(self) -> "tuple[int, bool, bool, int, int]":
        """The rule of the order: the lower is ahead."""
        return -self.cards_up, self.has(ASSISTED), self.has(PEEKED), self.seconds, self.moves

    def outdates(self, other: "Result") -> bool:
        """Of two copies with one id, just one outdates the other, unless they are the same."""
        return self._freshness() > other._freshness()

    def revised(self, name: str, revision: int) -> "Result":
        figures = [self.began, revision] + self._figures[2:]
        return _made(self.id, figures, name, self._moves, unpack_times(self._times))

    def coarser(self) -> "Result":
        """With half as many times."""
        figures = self._figures[:-1] + [2 * self.stride]
        return _made(self.id, figures, self.name, self._moves, unpack_times(self._times)[1::2])

    def times(self) -> "list[int]":
        """The second of each move. Those that were dropped are spread evenly."""
        times: list[int] = []
        last = 0
        for known in unpack_times(self._times) + [self.seconds]:
            steps = min(self.stride, self.moves - len(times))
            times += [last + (known - last) * (step + 1) // steps for step in range(steps)]
            last = known
        return times

    def replay(self, deal: "Deal", rules: "Rules") -> Game:
        """BadInputError, or IllegalMoveError, unless the engine comes to the same figures."""
        known = unpack_times(self._times)
        if len(known) != self.moves // self.stride or max([0] + known) > self.seconds:
            raise BadInputError(_UNTRUE)
        game, times, place = Game(deal, rules), self.times(), 0
        for char in self._moves:
            if char == _NEXT_PLACE:
                place += 1
                continue
            if char in DIGITS:
                moves = [DRAW] * int(char)
            else:
                moves = rules.moves_of(game.position, unpack_card(char))[place : place + 1]
            if not moves or game.cursor + len(moves) > self.moves:
                raise BadInputError(_UNTRUE)
            for move in moves:
                game.play(move, seconds=times[game.cursor])
            place = 0
        if (game.cursor, sum(game.position.foundations)) != (self.moves, self.cards_up):
            raise BadInputError(_UNTRUE)
        return game

    def _freshness(self) -> "tuple[bool, int, int, int, str]":
        return self.won, self.revision, self.seconds, -self.stride, self.text


def _made(
    result_id: str, figures: "list[int]", name: str, moves: str, times: "list[int]"
) -> Result:
    fields = (result_id, pack_numbers(figures), pack_name(name), moves, pack_times(times))
    # Some programs turn a double hyphen into a dash, so no field is empty.
    return Result("-".join([field or "0" for field in fields]))


def _pack_line(game: Game) -> str:
    """A card nearly always goes to the first place that takes it, so its letter is enough."""
    pieces: list[str] = []
    rules, position = game.rules, game.position_at(0)
    for move in game.moves:
        if move == DRAW:
            add_draw(pieces)
        else:
            card = moved_card(move)
            pieces.append(
                _NEXT_PLACE * rules.moves_of(position, card).index(move) + pack_card(card)
            )
        position = rules.after(position, move)
    return "".join(pieces)


def _too_long() -> BadInputError:
    return BadInputError("A link holds at most {limit:,} moves.", limit=MOST_MOVES)

"""A puzzle, and the line of text that holds one. docs/puzzles.md describes the format."""

from ..errors import BadInputError, IllegalMoveError
from ..game import Game
from ..notation import parse_move
from .links import read_link, write_link
from .packing import CHECKSUM_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

WAY_ON = "way-on"
CHOICE = "choice"

_FIELDS = 6
_NOTHING = "."


class Puzzle:
    """A position of a played game, and what to do there.

    theme     the habit that it practises; "" for a player's own puzzle that shows none
    link      the game up to the position, as in `#game=`
    solution  moves from the position
    rival     moves that tempt, and are worse or shut the way; a way on may have none
    wins      for a choice, the hint's wins after the solution, after the rival, and of how many.
              Under Vegas scoring two more follow: the cards that went up in all after each
    """

    def __init__(
        self,
        kind: str,
        theme: str,
        link: str,
        solution: "Sequence[str]",
        rival: "Sequence[str]" = (),
        wins: "Sequence[int]" = (),
    ) -> None:
        self.kind = kind
        self.theme = theme
        self.link = link
        self.solution = list(solution)
        self.rival = list(rival)
        self.wins = list(wins)

    @staticmethod
    def of(
        game: Game,
        index: int,
        kind: str,
        theme: str,
        solution: "Sequence[str]",
        rival: "Sequence[str]" = (),
        wins: "Sequence[int]" = (),
    ) -> "Puzzle":
        """The puzzle at the position after `index` moves of a game."""
        played = " ".join([game.move_at(each) for each in range(index)])
        link = write_link(Game.from_transcript(game.deal, game.rules, played))
        return Puzzle(kind, theme, link, solution, rival, wins)

    @property
    def id(self) -> str:
        """The link's checksum, so a position keeps its id wherever it stands in the list."""
        return self.link[-CHECKSUM_LENGTH:]

    @property
    def draw(self) -> int:
        return int(self.link.split("-")[1][0])

    @property
    def passes(self) -> int:
        return int(self.link.split("-")[1][1])

    def game(self) -> Game:
        """The game at the position. Raises BadInputError unless all of the puzzle can be played."""
        is_choice = self.kind == CHOICE and self.rival and len(self.wins) in (3, 5)
        is_way_on = self.kind == WAY_ON and not self.wins
        if not self.solution or not (is_choice or is_way_on):
            raise _damaged()
        game = read_link(self.link)
        for moves in (self.solution, self.rival):
            position = game.position
            for move in moves:
                if parse_move(move) != move:
                    raise _damaged()
                try:
                    position = game.rules.after(position, move)
                except IllegalMoveError:
                    raise _damaged() from None
        return game


def write_puzzle(puzzle: Puzzle) -> str:
    lists = (puzzle.solution, puzzle.rival, [str(count) for count in puzzle.wins])
    fields = [puzzle.kind, puzzle.theme, puzzle.link] + [",".join(items) for items in lists]
    return " ".join([field or _NOTHING for field in fields])


def read_puzzle(line: str) -> Puzzle:
    """The inverse of `write_puzzle`. It replays nothing, so hundreds are read at once."""
    fields = ["" if field == _NOTHING else field for field in line.split(" ")]
    if len(fields) != _FIELDS:
        raise _damaged()
    solution, rival, wins = [field.split(",") if field else [] for field in fields[3:]]
    if not all([0 < len(count) < 6 and not count.strip("0123456789") for count in wins]):
        raise _damaged()
    return Puzzle(fields[0], fields[1], fields[2], solution, rival, [int(count) for count in wins])


def _damaged() -> BadInputError:
    return BadInputError("This puzzle is damaged.")

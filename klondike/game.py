"""A game: a deal, its rules, the moves made, and a cursor that undo and redo move."""

from .deals import Deal
from .errors import BadInputError, KlondikeError
from .notation import parse_move
from .refusals import refusal
from .rules import Rules
from .scoring import win_bonus
from .timed import TimedScore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .position import Position

# MicroPython slows as live objects pile up, so only every so many positions are kept.
_CHECKPOINT_EVERY = 16
_JOINED = "+"


class Game:
    """One game of Klondike. `deal` is a Deal or a deal number."""

    def __init__(self, deal: "Deal | int", rules: "Rules | None" = None) -> None:
        self.deal = deal if isinstance(deal, Deal) else Deal.numbered(deal)
        self.rules = rules or Rules()
        self.position = self.rules.start(self.deal)
        self.cursor = 0
        self._line: list[str] = []
        self._times: list[int] = []
        self._checkpoints = [self.position]
        self._timed = TimedScore(self.rules) if self.rules.timed else None

    @staticmethod
    def from_transcript(
        deal: "Deal | int", rules: Rules, transcript: str, times: "Sequence[int]" = ()
    ) -> "Game":
        """Replay what `transcript` and `times` gave. The error for a bad move says which it is."""
        game = Game(deal, rules)
        for entry in transcript.split():
            joined = entry[0] == _JOINED
            try:
                seconds = times[game.cursor] if game.cursor < len(times) else 0
                game.play(entry[1:] if joined else entry, joined=joined, seconds=seconds)
            except KlondikeError as error:
                raise BadInputError(
                    "Move {number} cannot be played. {cause}", number=game.cursor + 1, cause=error
                ) from None
        return game

    @property
    def moves(self) -> "list[str]":
        """The moves that led to the position, without any that were undone."""
        return [entry.lstrip(_JOINED) for entry in self._line[: self.cursor]]

    @property
    def length(self) -> int:
        """How many moves the game holds, counting those that were undone."""
        return len(self._line)

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self._line)

    def score_at(self, seconds: int) -> int:
        """The score after this much play; it differs from `score` only under timed rules."""
        if self._timed is None:
            return self.score
        return self._timed.at(self.cursor, seconds) + (win_bonus(seconds) if self.won else 0)

    def legal_moves(self) -> "list[str]":
        return self.rules.legal_moves(self.position)

    def play(self, move: str, *, joined: bool = False, seconds: int = 0) -> None:
        """Make a move, dropping any that were undone. An error changes nothing.

        A joined move is undone and redone together with the move before it. `seconds` is the time
        played so far, which counts in the score only under timed rules.
        """
        move = parse_move(move)
        before, self.position = self.position, self.rules.after(self.position, move)
        if self._timed:
            self._timed.add(self.cursor, before, move, seconds)
        if self.can_redo:
            del self._line[self.cursor :]
            del self._times[self.cursor :]
            del self._checkpoints[self.cursor // _CHECKPOINT_EVERY + 1 :]
        self._line.append(_JOINED + move if joined and self.cursor else move)
        self._times.append(max(seconds, self._times[-1] if self.cursor else 0))
        self.cursor += 1
        if self.cursor % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.position)

    def undo(self) -> None:
        if not self.can_undo:
            raise refusal("nothing-to-undo")
        cursor = self.cursor - 1
        while self._line[cursor][0] == _JOINED:
            cursor -= 1
        self.seek(cursor)

    def redo(self) -> None:
        if not self.can_redo:
            raise refusal("nothing-to-redo")
        cursor = self.cursor + 1
        while cursor < len(self._line) and self._line[cursor][0] == _JOINED:
            cursor += 1
        self.seek(cursor)

    def seek(self, cursor: int) -> None:
        """Undo or redo to the position after `cursor` moves."""
        self.position = self.position_at(cursor)
        self.cursor = cursor

    def position_at(self, cursor: int) -> "Position":
        """The position after `cursor` moves, which may include undone ones."""
        if not 0 <= cursor <= len(self._line):
            raise BadInputError(
                "The game ends at move {last}, so it has no move {number}.",
                last=self.length,
                number=cursor,
            )
        if cursor == self.cursor:
            return self.position
        checkpoint = cursor // _CHECKPOINT_EVERY
        position = self._checkpoints[checkpoint]
        for index in range(checkpoint * _CHECKPOINT_EVERY, cursor):
            position = self.rules.after(position, self.move_at(index))
        return position

    def move_at(self, index: int) -> str:
        """The move made from `position_at(index)`."""
        return self._line[index].lstrip(_JOINED)

    def transcript(self) -> str:
        """Every move, undone ones too, with spaces between and "+" before a joined one."""
        return " ".join(self._line)

    def times(self) -> "list[int]":
        """The seconds at which each move of the transcript came."""
        return self._times[:]

    def branch(self, more_moves: "Sequence[str]" = ()) -> "Game":
        """A game of its own with this one's moves so far, and these after them."""
        return Game.from_transcript(self.deal, self.rules, " ".join(self.moves + list(more_moves)))

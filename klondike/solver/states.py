"""Every state that a search has met, kept in a few large buffers.

MicroPython allocates ever more slowly as small live objects pile up, and its own sets slow down
as they fill, so a state is only a number here.
"""

from .board import PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

_PAGE = 512
_NONE = -1


class States:
    """The states of one board, numbered from 0, each with the move and state that it came from."""

    def __init__(self, board: "Board", most: int) -> None:
        self._board = board
        self._width = len(board.cells)
        self._pages: list[memoryview] = []
        self._table_keys: list[int] = []
        self._stock_keys: list[int] = []
        self._cursors = bytearray()
        self.parents: list[int] = []
        self._moves: list[int] = []
        # A hash table whose chains run through `_older`.
        self._newest = [_NONE] * (min(most, 1_000_000) // 210 * 210 + 211)
        self._older: list[int] = []

    def __len__(self) -> int:
        return len(self.parents)

    def add(self, parent: int, move: int) -> bool:
        """Keep the board as the next state, unless one at least as good is already here."""
        board = self._board
        table_key, stock_key, cursor = board.table_key, board.stock_key, board.cursor
        bucket = (table_key ^ stock_key * 61) % len(self._newest)
        state = self._newest[bucket]
        while state != _NONE:
            if (
                self._table_keys[state] == table_key
                and self._stock_keys[state] == stock_key
                and self._draws_reach(self._cursors[state], cursor)
            ):
                return False
            state = self._older[state]

        state = len(self.parents)
        self._older.append(self._newest[bucket])
        self._newest[bucket] = state
        self._table_keys.append(table_key)
        self._stock_keys.append(stock_key)
        self._cursors.append(cursor)
        self.parents.append(parent)
        self._moves.append(move)
        start = state % _PAGE * self._width
        if start == 0:
            self._pages.append(memoryview(bytearray(_PAGE * self._width)))
        self._pages[-1][start : start + self._width] = board.cells
        return True

    def restore(self, state: int) -> None:
        """Put the board in this state."""
        board = self._board
        start = state % _PAGE * self._width
        board.cells[:] = self._pages[state // _PAGE][start : start + self._width]
        board.table_key = self._table_keys[state]
        board.stock_key = self._stock_keys[state]
        board.cursor = self._cursors[state]

    def path(self, state: int) -> "list[int]":
        """The moves from state 0 to this one."""
        moves = []
        while state:
            moves.append(self._moves[state])
            state = self.parents[state]
        moves.reverse()
        return moves

    def _draws_reach(self, cursor: int, target: int) -> bool:
        """Whether draws alone lead from one cursor to the other, or to one as good."""
        if cursor == target:
            return True
        rules = self._board.rules
        waste = target % PASS
        if cursor // PASS < target // PASS or not rules.passes:
            if waste % rules.draw == 0:
                return True
        elif cursor // PASS > target // PASS:
            return False
        ahead = waste - cursor % PASS
        return ahead >= 0 and ahead % rules.draw == 0

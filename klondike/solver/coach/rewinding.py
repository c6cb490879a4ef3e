"""How long a lost game could still be won, and a late position to win it from."""

from ...protocol.exact import LOSS, UNKNOWN, WIN
from ..exact.solving import solving
from ..hint.playing import following

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ..steps import Steps

BY_HINT = "hint"
BY_SOLVER = "solver"
MOST_STATES = 4_000  # For one search. The guide allows as many, so it finds each win again.

_FIRST_STATES = 300
_HINT_TRIES = 3


class Rewind:
    """After `index` of the game's moves, `moves` win. They are the hint's or the solver's."""

    def __init__(self, index: int, moves: "list[str]", by: str) -> None:
        self.index = index
        self.moves = moves
        self.by = by


class Hindsight:
    """What is proved of a game with every card known.

    verdict  whether the deal can be won
    rewind   where to go back to, if it can
    won_by   the most moves after which a win was found
    lost_by  the fewest moves after which it was proved that there is none
    """

    def __init__(self, game: "Game") -> None:
        self._game = game
        self.verdict = UNKNOWN
        self.rewind: Rewind | None = None
        self.won_by = -1
        self.lost_by: int | None = None

    def solving(self, index: int, most_states: int) -> "Steps[Rewind | None]":
        solution = yield from solving(self._game.position_at(index), self._game.rules, most_states)
        if solution.verdict == WIN:
            return self._won(Rewind(index, solution.moves, BY_SOLVER))
        if solution.verdict == LOSS:
            self.lost_by = index if self.lost_by is None else min(index, self.lost_by)
            if index == 0:
                self.verdict = LOSS
        return None

    def rewinding(self, stops: "list[int]", hopeful: "list[int]") -> "Steps[None]":
        """`stops` are the indexes to choose from. The quick hint wins from the `hopeful` ones.

        The hint can be learned from, so it is preferred unless it keeps fewer than half as many
        of the moves as the solver.
        """
        by_hint = None
        for index in hopeful[::-1][:_HINT_TRIES]:
            by_hint = by_hint or (yield from self._hinting(index))
        known = by_hint.index if by_hint else hopeful[-1] if hopeful else 0
        latest = yield from self._bisecting([index for index in stops if index > known])
        for index in (known, 0) if known else (0,):
            if not (latest or by_hint):
                latest = yield from self.solving(index, MOST_STATES)
        if latest:
            by_hint = (yield from self._hinting(latest.index)) or by_hint
        is_too_early = by_hint and latest and 2 * by_hint.index < latest.index
        self.rewind = latest if is_too_early else by_hint or latest

    def _hinting(self, index: int) -> "Steps[Rewind | None]":
        moves, end = yield from following(self._game.position_at(index), self._game.rules)
        return self._won(Rewind(index, moves, BY_HINT)) if end.won else None

    def _bisecting(self, stops: "list[int]") -> "Steps[Rewind | None]":
        """A lost position stays lost. One that is hard to decide is passed over like a lost one."""
        latest, low, high = None, 0, len(stops)
        while low < high:
            middle = (low + high) // 2
            rewind = yield from self.solving(stops[middle], _FIRST_STATES)
            if rewind:
                latest, low = rewind, middle + 1
            else:
                high = middle
            yield
        return latest

    def _won(self, rewind: Rewind) -> Rewind:
        self.verdict, self.won_by = WIN, max(self.won_by, rewind.index)
        return rewind

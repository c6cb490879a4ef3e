"""What a player could have done better, from the seen cards alone: ways on and mistakes."""

from ...notation import moved_card
from ...protocol.coach import LUCK, MISTAKE, WAY_ON, Finding
from ...seen import is_stock_seen
from ..lines import after_line
from .better import finding_better
from .evidence import FEWEST_SHUFFLES, SHUFFLES, weighing
from .playouts import Playouts
from .reasons import reason_for
from .survey import is_looking, listing_forks, surveying
from .ways import finding_way_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...game import Game
    from ...position import Position
    from ..steps import Steps
    from .survey import Fork

_WAY_STATES = 1_500
_MOST_MISTAKES = 2
_FEW_TESTS = 4
_MOST_TESTS = 10
_SUSPECT = 900
_LUCKY_LEAD = 2  # No more than this in SHUFFLES is as good as none.
_SURVEYED = 35  # How much of the work is done by then, in hundredths.
# The order of findings: a mistake that lost this very deal, a way on, any other mistake.
_DECISIVE, _WAY, _OTHER = range(3)


class Finder:
    """Looks through the moves up to a game's cursor. Its members fill in while `finding` runs.

    findings  most useful first
    percent   how much of the work is done
    """

    def __init__(self, game: "Game") -> None:
        self.findings: list[Finding] = []
        self.percent = 0
        self.forks: list[Fork] = []
        self.real_deal = Playouts(game.position_at(0), game.rules)
        self._game = game
        self._ranked: dict[int, tuple[int, int, Finding]] = {}

    def finding(self) -> "Steps[list[Finding]]":
        self.forks = yield from listing_forks(self._game)
        yield from self._finding_way()
        for count, fork in enumerate(self.forks):
            self.percent = _SURVEYED * count // len(self.forks)
            yield from surveying(self._game, fork, self.real_deal)
        yield from self._finding_mistakes()
        return self.findings

    def finding_luck(self, index: int) -> "Steps[Finding | None]":
        """A line that wins this deal in place of the move at `index`, and is no better a bet."""
        position, rules = self._game.position_at(index), self._game.rules
        played = self._game.move_at(index)
        better = yield from finding_better(position, rules, played)
        # With no card to offer, the hint would have drawn. Nobody holds an ace back for that.
        if not better and not (is_looking(position, rules) and played[0] not in "Ad"):
            return None
        if not (yield from self.real_deal.winning(after_line(position, rules, better))):
            return None
        evidence = yield from weighing(position, rules, [better, [played]], SHUFFLES, SHUFFLES)
        is_luck = evidence.lead <= _LUCKY_LEAD
        return finding_at(self._game, LUCK, index, better, evidence.wins()) if is_luck else None

    def _finding_way(self) -> "Steps[None]":
        """At the end, or else at the last fork that had one, if no card was turned after it."""
        game = self._game
        for index in [game.cursor] + [fork.index for fork in self.forks[::-1]]:
            position = game.position_at(index)
            if position.hidden != game.position.hidden:
                return
            way = yield from finding_way_on(position, game.rules, _WAY_STATES)
            # In the first look, a waste card that is drawn past is not lost: it comes round again.
            is_unsure = index < game.cursor and is_looking(position, game.rules)
            if way and not (is_unsure and _uses_waste(position, way)):
                self._add(_WAY, finding_at(game, WAY_ON, index, way))
            # An earlier move closed the way only if it is proved that none is left.
            if way != [] or not is_stock_seen(game.position):
                return

    def _finding_mistakes(self) -> "Steps[None]":
        """The most suspect forks first. The rest get a turn only while there is nothing to show."""
        game, rules, tests = self._game, self._game.rules, 0
        suspects = sorted([(fork.suspicion, at) for at, fork in enumerate(self.forks)])
        for suspicion, at in suspects[::-1]:
            kinds = [finding.kind for finding in self.findings]
            is_enough = kinds and (suspicion < _SUSPECT or tests >= _FEW_TESTS)
            if is_enough or tests == _MOST_TESTS or kinds.count(MISTAKE) == _MOST_MISTAKES:
                return
            self.percent = _SURVEYED + (100 - _SURVEYED) * tests // _MOST_TESTS
            fork = self.forks[at]
            position, played = game.position_at(fork.index), game.move_at(fork.index)
            better = yield from finding_better(position, rules, played)
            if not better:
                continue
            tests += 1
            is_decisive = fork.lost_this_deal and (
                yield from self.real_deal.winning(after_line(position, rules, better))
            )
            fewest = SHUFFLES if is_decisive else FEWEST_SHUFFLES
            evidence = yield from weighing(position, rules, [better, [played]], fewest)
            if evidence.is_clear:
                finding = finding_at(game, MISTAKE, fork.index, better, evidence.wins())
                self._add(_DECISIVE if is_decisive else _OTHER, finding)

    def _add(self, rank: int, finding: Finding) -> None:
        """One finding a position: a mistake, which is found later, says more than a way on."""
        self._ranked[finding.index] = (rank, finding.index, finding)
        self.findings = [entry[2] for entry in sorted(self._ranked.values())]


def finding_at(
    game: "Game", kind: str, index: int, better: "list[str]", wins: "Sequence[int]" = ()
) -> Finding:
    """A finding against the game's move at `index`, with its reason if one holds."""
    position, rules = game.position_at(index), game.rules
    played = game.move_at(index) if index < game.cursor else None
    turns = after_line(position, rules, better).hidden != position.hidden
    rival = [played] if played else []
    reason = None if kind == LUCK else reason_for(position, rules, better, rival)
    return Finding(kind, index, better, turns, played, reason, wins)


def _uses_waste(position: "Position", way: "list[str]") -> bool:
    return any([moved_card(move) in position.waste for move in way])

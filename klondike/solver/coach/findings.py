"""What a player could have done better, from the seen cards alone: ways on and mistakes."""

from ...notation import moved_card
from ...protocol.coach import CLOSE, LUCK, MISTAKE, MONEY_LEFT, WAY_ON, Finding
from ...protocol.stakes import stake_of
from ...rules import UNLIMITED
from ...seen import is_stock_seen
from ..lines import after_line
from .better import finding_better
from .evidence import FEWEST_SHUFFLES, SHUFFLES, weighing
from .money import cards_gained, finding_money, paying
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
    from .evidence import Evidence
    from .survey import Fork

_WAY_STATES = 1_500
_MOST_MISTAKES = 2
_MOST_CLOSE_CALLS = 2
_FEW_TESTS = 4
_MOST_TESTS = 10
_SUSPECT = 900
# With limited passes the weights are good enough to clear a move, and play-outs are slow.
_HARMLESS = 500
_ENOUGH_SHUFFLES = 96
_SURVEYED = 35  # How much of the work is done by then, in hundredths.
# The order of findings: a mistake that lost this very deal, a way on, any other, money left.
_DECISIVE, _WAY, _OTHER, _MONEY = range(4)


class Finder:
    """Looks through the moves up to a game's cursor. Its members fill in while `finding` runs.

    findings  most useful first
    close_calls  better bets that fall short of mistakes
    percent   how much of the work is done
    """

    def __init__(self, game: "Game") -> None:
        self.findings: list[Finding] = []
        self.close_calls: list[Finding] = []
        self.percent = 0
        self.forks: list[Fork] = []
        self.real_deal = Playouts(game.position_at(0), game.rules)
        self._game = game
        self._ranked: dict[int, tuple[int, int, Finding]] = {}
        self._weighed: dict[int, tuple[list[str], Evidence]] = {}

    def finding(self) -> "Steps[list[Finding]]":
        self.forks = yield from listing_forks(self._game)
        if not self._game.won:
            yield from self._finding_way()
            yield from self._finding_money()
        for count, fork in enumerate(self.forks):
            self.percent = _SURVEYED * count // len(self.forks)
            yield from surveying(self._game, fork, self.real_deal)
        yield from self._finding_mistakes()
        return self.findings

    def blaming(self, index: int) -> "Steps[bool | None]":
        """Whether the seen cards showed the move at `index` to be wrong. None if that is unsure."""
        if any([finding.index == index and finding.played for finding in self.findings]):
            return True
        if index not in self._weighed or self._weighed[index][1].shuffles < SHUFFLES:
            position, played = self._game.position_at(index), self._game.move_at(index)
            better = yield from finding_better(position, self._game.rules, played)
            yield from self._testing(index, better, SHUFFLES, _DECISIVE)
        better, evidence = self._weighed[index]
        return True if better and evidence.is_clear else False if evidence.is_level else None

    def finding_luck(self, index: int) -> "Steps[Finding | None]":
        """A line that wins this deal in place of a move that `blaming` has cleared."""
        position, rules = self._game.position_at(index), self._game.rules
        played, (better, evidence) = self._game.move_at(index), self._weighed[index]
        # With no card to offer, the hint would have drawn. Nobody holds an ace back for that.
        if not better and not (is_looking(position, rules) and played[0] not in "Ad"):
            return None
        if not (yield from self.real_deal.winning(after_line(position, rules, better))):
            return None
        return finding_at(self._game, LUCK, index, better, evidence.wins())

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
                finding = finding_at(game, WAY_ON, index, way)
                if (yield from paying(position, game.rules, way, finding.played)):
                    self._add(_WAY, finding)
            # An earlier move closed the way only if it is proved that none is left.
            if way != [] or not is_stock_seen(game.position):
                return

    def _finding_money(self) -> "Steps[None]":
        """Where the game ends with a way on as well, that is the lesson."""
        game = self._game
        if stake_of(game.rules).is_money and game.cursor not in self._ranked:
            line = yield from finding_money(game.position, game.rules)
            if line:
                gain = cards_gained(game.position, game.rules, line)
                self._add(_MONEY, Finding(MONEY_LEFT, game.cursor, line, cards_left=gain))

    def _finding_mistakes(self) -> "Steps[None]":
        """The most suspect forks first. The rest get a turn only while a loss is unexplained."""
        game, rules, tests = self._game, self._game.rules, 0
        is_limited = rules.passes != UNLIMITED
        most_tests = _FEW_TESTS if is_limited else _MOST_TESTS
        suspects = sorted([(fork.suspicion, at) for at, fork in enumerate(self.forks)])
        for suspicion, at in suspects[::-1]:
            kinds = [finding.kind for finding in self.findings]
            is_enough = (kinds or game.won) and (suspicion < _SUSPECT or tests >= _FEW_TESTS)
            if is_enough or tests == most_tests or kinds.count(MISTAKE) == _MOST_MISTAKES:
                return
            self.percent = _SURVEYED + (100 - _SURVEYED) * tests // most_tests
            fork = self.forks[at]
            shuffles = sum([evidence.shuffles for _, evidence in self._weighed.values()])
            if is_limited and (fork.drop < _HARMLESS or shuffles >= _ENOUGH_SHUFFLES):
                continue
            position, played = game.position_at(fork.index), game.move_at(fork.index)
            better = yield from finding_better(position, rules, played)
            if not better:
                continue
            tests += 1
            is_decisive = fork.lost_this_deal and (
                yield from self.real_deal.winning(after_line(position, rules, better))
            )
            fewest = SHUFFLES if is_decisive else FEWEST_SHUFFLES
            yield from self._testing(
                fork.index, better, fewest, _DECISIVE if is_decisive else _OTHER
            )

    def _testing(self, index: int, better: "list[str]", fewest: int, rank: int) -> "Steps[None]":
        """With no `better` moves, the move played is weighed against the hint's, but not named."""
        game = self._game
        lines = [better, [game.move_at(index)]]
        evidence = yield from weighing(game.position_at(index), game.rules, lines, fewest)
        self._weighed[index] = (better, evidence)
        if not better:
            return
        has_room = len(self.close_calls) < _MOST_CLOSE_CALLS and index not in self._ranked
        if evidence.is_clear:
            self._add(rank, finding_at(game, MISTAKE, index, better, evidence.wins()))
        elif evidence.is_ahead and evidence.shuffles >= SHUFFLES and has_room:
            self.close_calls.append(finding_at(game, CLOSE, index, better, evidence.wins()))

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

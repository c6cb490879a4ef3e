"""The review of a lost game: ways on, mistakes, luck, and where to rewind to."""

from ...notation import moved_card
from ...protocol.exact import LOSS, UNKNOWN, WIN
from ...protocol.review import LUCK, MISTAKE, WAY_ON, Finding
from ..coach.better import finding_better
from ..coach.evidence import MOST_SHUFFLES, SHUFFLES, weighing
from ..coach.playouts import Playouts
from ..coach.survey import is_looking, listing_forks, surveying
from ..coach.ways import finding_way_on
from ..exact.solving import solving
from ..lines import after_line
from .causes import cause_of, luck_of, trick_of
from .rewinding import rewinding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ...position import Position
    from ..coach.survey import Fork
    from ..steps import Steps
    from .rewinding import Rewind

_UNWINNABLE = "unwinnable"
_GLANCE_STATES = 60
_WAY_STATES = 1_500
_MOST_MISTAKES = 2
_FEW_TESTS = 4
_MOST_TESTS = 10
_SUSPECT = 900
_LUCKY_LEAD = 2  # No more than this in SHUFFLES is as good as none.
# How far along each stage starts, in hundredths.
_SURVEY, _TESTS, _REWIND, DONE = 5, 30, 80, 100


class Review:
    """Of the moves up to a game's cursor. Its members fill in while `working` runs.

    findings  most useful first
    verdict   whether the deal could be won: "win", "loss" or "unknown"
    percent   how much of the work is done
    """

    def __init__(self, game: "Game") -> None:
        self.findings: list[Finding] = []
        self.rewind: Rewind | None = None
        self.verdict = UNKNOWN
        self.percent = 0
        self._game = game
        self._forks: list[Fork] = []
        self._real_deal = Playouts(game.position_at(0), game.rules)

    def working(self) -> "Steps[Review]":
        if self._game.won:
            self.verdict = WIN
        else:
            # Most hopeless deals are proved so at once, and the player should hear it first.
            start = self._game.position_at(0)
            self._note((yield from solving(start, self._game.rules, _GLANCE_STATES)).verdict)
            yield from self.finding()
            self.percent = _REWIND
            if self.verdict != LOSS:
                yield from self._rewinding()
        self.percent = DONE
        return self

    def finding(self) -> "Steps[Review]":
        """The first part of the work, without the solver's verdict or a rewind."""
        game = self._game
        forks = self._forks = yield from listing_forks(game)
        yield from self._finding_ways()
        for count, fork in enumerate(forks):
            self.percent = _SURVEY + (_TESTS - _SURVEY) * count // len(forks)
            yield from surveying(game, fork, self._real_deal)
        yield from self._testing(forks)
        return self

    def _finding_ways(self) -> "Steps[None]":
        """At the end, or else at the last fork that had one, if no card was turned after it."""
        game = self._game
        end = game.position
        for index in [game.cursor] + [fork.index for fork in self._forks[::-1]]:
            position = game.position_at(index)
            if position.hidden != end.hidden:
                return
            way = yield from finding_way_on(position, game.rules, _WAY_STATES)
            played = game.move_at(index) if index < game.cursor else None
            # In the first look, a waste card that is drawn past is not lost: it comes round again.
            is_unsure = played and is_looking(position, game.rules) and _uses_waste(position, way)
            if way and not is_unsure:
                self._add(Finding(WAY_ON, index, way, *trick_of(position, game.rules, way, played)))
            # An earlier move closed the way only if it is proved that none is left.
            if way != [] or (end.stock and not end.turnovers):
                return

    def _testing(self, forks: "list[Fork]") -> "Steps[None]":
        """The most suspect first. The rest get a turn only while there is nothing to show."""
        game, tests = self._game, 0
        for suspicion, at in sorted([(fork.suspicion, at) for at, fork in enumerate(forks)])[::-1]:
            is_done = suspicion < _SUSPECT or tests >= _FEW_TESTS
            if self._count(MISTAKE) + self._count(WAY_ON) == 0:
                is_done = tests == _MOST_TESTS
            if is_done or self._count(MISTAKE) == _MOST_MISTAKES:
                return
            self.percent = _TESTS + (_REWIND - _TESTS) * tests // _MOST_TESTS
            index = forks[at].index
            position = game.position_at(index)
            actions = yield from finding_better(position, game.rules, game.move_at(index))
            # With no card to offer, the hint would have drawn. That is no advice, but may be luck.
            is_early = is_looking(position, game.rules)
            if actions or (is_early and self._may_be_luck(forks[at])):
                tests += 1
                yield from self._judging(forks[at], actions)

    def _judging(self, fork: "Fork", better: "list[str]") -> "Steps[None]":
        rules, played = self._game.rules, self._game.move_at(fork.index)
        position = self._game.position_at(fork.index)
        decided = fork.lost_this_deal and (
            yield from self._real_deal.winning(after_line(position, rules, better))
        )
        may_be_luck = decided and self._may_be_luck(fork)
        fewest = SHUFFLES if may_be_luck else SHUFFLES // 2
        most = MOST_SHUFFLES if better else SHUFFLES
        evidence = yield from weighing(position, rules, [better, [played]], fewest, most)
        if better and evidence.is_clear:
            code, values = cause_of(position, rules, better, played)
            values["decided"] = decided
            self._add(Finding(MISTAKE, fork.index, better, code, values, evidence.wins()))
        elif may_be_luck and evidence.lead <= _LUCKY_LEAD:
            code, values = luck_of(position, rules, better, played)
            self._add(Finding(LUCK, fork.index, better, code, values, evidence.wins()))

    def _may_be_luck(self, fork: "Fork") -> bool:
        """Luck is told only when there is nothing to learn, and an ace is never held back."""
        is_ace = self._game.move_at(fork.index)[0] == "A"
        return fork.lost_this_deal and not is_ace and not self.findings

    def _rewinding(self) -> "Steps[None]":
        game, forks = self._game, self._forks
        hopeful = [fork.index for fork in forks if fork.won]
        if (yield from self._real_deal.winning(game.position)):
            hopeful.append(game.cursor)
        stops = [fork.index for fork in forks] + [game.cursor]
        verdict, self.rewind = yield from rewinding(game, stops, hopeful)
        self._note(verdict)
        if self.rewind and not self.findings:
            self._add(Finding(LUCK, self.rewind.index, [], "blameless", {}))

    def _note(self, verdict: str) -> None:
        if verdict == LOSS:
            self.findings = [Finding(LUCK, 0, [], _UNWINNABLE, {})] + self.findings
        if verdict != UNKNOWN:
            self.verdict = verdict

    def _count(self, kind: str) -> int:
        return len([finding for finding in self.findings if finding.kind == kind])

    def _add(self, finding: Finding) -> None:
        """One finding a position: a mistake says more than a way on, and that more than luck."""
        kept = [
            each
            for each in self.findings
            if each.index != finding.index or each.code == _UNWINNABLE
        ]
        if finding.kind != LUCK or len(kept) == len(self.findings):
            ranked = [(_rank(each), at, each) for at, each in enumerate(kept + [finding])]
            self.findings = [entry[2] for entry in sorted(ranked)]


def _uses_waste(position: "Position", way: "list[str] | None") -> bool:
    return any([moved_card(move) in position.waste for move in way or ()])


def _rank(finding: Finding) -> int:
    if finding.kind == MISTAKE:
        return 1 if finding.values["decided"] else 3
    if finding.kind == LUCK:
        return 0 if finding.code == _UNWINNABLE else 4
    return 2

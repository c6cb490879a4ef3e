"""The review of a game: its findings, the verdict on the deal, and where to rewind to."""

from ...notation import DRAW
from ...protocol.coach import LUCK, MISTAKE, WAY_ON, Finding, Review
from ...protocol.exact import LOSS, WIN
from ...protocol.stakes import stake_of
from .findings import Finder
from .habits import HABITS
from .losing import finding_lost_at
from .rewinding import Hindsight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game
    from ..steps import Reporting, Steps

_GLANCE_STATES = 60
_FOUND, _DONE = 80, 100  # In hundredths of the work.
_PERCENT_A_REPORT = 5


class Reviewer:
    """Reviews the moves up to a game's cursor. Afterwards `hindsight` has the rewind's moves."""

    def __init__(self, game: "Game") -> None:
        self.hindsight = Hindsight(game)
        self._game = game
        self._stake = stake_of(game.rules)
        self._finder = Finder(game)

    def reviewing(self) -> "Reporting[Review]":
        """Yields the review so far, whenever there is something new in it."""
        finder, hindsight = self._finder, self.hindsight
        if self._game.won:
            hindsight.verdict = WIN
        else:
            # Most hopeless deals are proved so at once, and the player should hear it early.
            yield from hindsight.solving(0, _GLANCE_STATES)
        told = self._so_far(0)
        yield told
        for _ in finder.finding():
            percent = finder.percent * _FOUND // 100
            is_new = finder.findings is not told.findings
            if is_new or percent >= told.done + _PERCENT_A_REPORT:
                told = self._so_far(percent)
                yield told
            else:
                yield None
        if self._game.won:
            findings = finder.findings + finder.close_calls
            return Review(_DONE, _DONE, findings, WIN, None, stake=self._stake)
        yield self._so_far(_FOUND)
        if hindsight.verdict != LOSS:
            yield from self._rewinding()
        lost_at = yield from finding_lost_at(self._game, hindsight)
        could_know = None if lost_at is None else (yield from finder.blaming(lost_at))
        luck = yield from self._finding_luck(lost_at if could_know is False else None)
        findings = finder.findings + finder.close_calls + luck
        rewind = hindsight.rewind.index if hindsight.rewind else None
        missed = self._missed_habits()
        return Review(
            _DONE,
            _DONE,
            findings,
            hindsight.verdict,
            rewind,
            missed,
            hindsight.lost_by,
            lost_at,
            could_know,
            self._stake,
        )

    def _so_far(self, percent: int) -> Review:
        findings, verdict = self._finder.findings, self.hindsight.verdict
        return Review(percent, _DONE, findings, verdict, None, stake=self._stake)

    def _rewinding(self) -> "Steps[None]":
        game, forks = self._game, self._finder.forks
        hopeful = [fork.index for fork in forks if fork.won]
        if (yield from self._finder.real_deal.winning(game.position)):
            hopeful.append(game.cursor)
        yield from self.hindsight.rewinding([fork.index for fork in forks] + [game.cursor], hopeful)

    def _finding_luck(self, unlucky: "int | None") -> "Steps[list[Finding]]":
        """A move is named only if there is nothing to learn, and it is proved to have lost."""
        hindsight = self.hindsight
        if self._stake.is_success(sum(self._game.position.foundations)):
            return []  # A profit needs no excuse.
        if hindsight.verdict == LOSS:
            return [Finding(LUCK, 0, is_hopeless=True)]
        if self._finder.findings or not hindsight.rewind:
            return []
        luck = None if unlucky is None else (yield from self._finder.finding_luck(unlucky))
        return [luck or Finding(LUCK, hindsight.rewind.index)]

    def _missed_habits(self) -> "list[str]":
        """Those that might have saved the game, or for money any of it.

        A player who only leaves has overlooked nothing.
        """
        game, is_money, found = self._game, self._stake.is_money, []
        lost_by = None if is_money else self.hindsight.lost_by
        for finding in self._finder.findings if is_money or self.hindsight.verdict == WIN else ():
            is_overlooked = finding.kind == WAY_ON and (finding.played or _has_searched(game))
            is_in_time = lost_by is None or finding.index < lost_by
            if is_in_time and (finding.kind == MISTAKE or is_overlooked):
                found.append(finding.habit)
        return [habit for habit in HABITS if habit in found]


def _has_searched(game: "Game") -> bool:
    """Whether the game ends with the whole stock drawn through in vain, or nothing to draw."""
    position = game.position
    draws = -(-len(position.stock + position.waste) // game.rules.draw)
    return not game.rules.can_draw(position) or game.moves[-draws:] == [DRAW] * draws

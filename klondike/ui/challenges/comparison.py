"""The player's game beside one other: what both were worth over time, and where the two parted."""

from ...protocol.chances import Rate
from ...protocol.stakes import stake_of
from ...protocol.wire import History
from ...text.challenges import parting_lines
from ...text.endings import chart_title
from ..coach.chance_chart import ChanceChart, top_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ...game import Game
    from ...protocol.chances import Rating
    from ..worker import Topic

    class ComparisonView(Protocol):
        def show_parting(self, lines: list[str]) -> None: ...
        def name_chart(self, title: str) -> None: ...
        def show_charts(self, names: list[str], charts: list[ChanceChart], moves: int) -> None: ...
        def show_parting_at(self, share: float | None) -> None: ...


class Comparison:
    """The worker rates one game and then the other. Nothing waits for it."""

    def __init__(self, view: "ComparisonView", topic: "Topic") -> None:
        self._view = view
        self._topic = topic
        self._names: list[str] = []
        self._games: list[Game] = []
        self._rated: list[tuple[History, Rating]] = []

    def show(self, names: "list[str]", games: "list[Game]") -> None:
        self._names, self._games = names, games
        histories = [History.of(game) for game in games]
        self._rated = [each for each in self._rated if each[0] in histories]
        shared = shared_moves(games[0], games[1])
        longest = max([game.length for game in games])
        self._view.name_chart(chart_title(stake_of(games[0].rules)))
        self._view.show_parting(parting_lines(names, games, shared))
        self._view.show_parting_at(shared / longest if shared < longest else None)
        self._go_on()

    def stop(self) -> None:
        self._topic.cancel()

    def _go_on(self) -> None:
        self._topic.cancel()
        known = []
        for game in self._games:
            history = History.of(game)
            ratings = [rating for rated, rating in self._rated if rated == history]
            if not ratings:
                self._ask(history)
                break
            known.append(ratings[0])
        charts = [
            ChanceChart(rating, game.length, top_of(known))
            for rating, game in zip(known, self._games)
        ]
        longest = max([1] + [game.length for game in self._games])
        self._view.show_charts(self._names, charts, longest)

    def _ask(self, history: History) -> None:
        def rated(rating: "Rating") -> None:
            self._rated.append((history, rating))
            self._go_on()

        self._topic.ask(Rate(history), rated)


def shared_moves(one: "Game", other: "Game") -> int:
    """How many moves two games have in common before they part."""
    count, most = 0, min(one.length, other.length)
    while count < most and one.move_at(count) == other.move_at(count):
        count += 1
    return count

"""Challenges: of the game on the table, of today's deal ("challenge:daily-3"), or from a link."""

from ....deals import Deal
from ....formats.challenges import FRAGMENT
from ....formats.daily import daily_deal
from ....rules import Rules
from ....ui.arrivals import Arrivals
from ....ui.challenges.book import Book
from ....ui.challenges.comparison import Comparison
from ....ui.challenges.own_games import OwnGames
from ....ui.challenges.race import Race
from ....ui.challenges.screen import ChallengeScreen
from ....ui.results.daily import today
from ...dialogs.challenge import ChallengeDialog
from ...dialogs.comparison import ComparisonFigure
from ...panels.rival import RivalBar
from ...platform.browser import by_id, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ..later import Later


def connect(core: "Core", later: "Later") -> None:
    session, stage, events, clock = core.session, core.stage, core.events, core.clock
    book = Book(later.progress)
    games = OwnGames(book, later.ledger.statistics, core.shelf, session)
    race = Race(RivalBar(), book, session, stage, core.store, events, clock)
    dialog = ChallengeDialog(later.dialogs, race)
    comparison = Comparison(ComparisonFigure(), later.worker.topic())
    screen = ChallengeScreen(
        dialog,
        book,
        games,
        race,
        comparison,
        Arrivals(core.page, stage, events, clock),
        session,
        stage,
        later.panel,
        core.notices,
        events,
        clock,
    )
    dialog.connect(screen, games)

    def run(value: str) -> None:
        if value.startswith(FRAGMENT):
            screen.follow_link(value[len(FRAGMENT) :])
        else:
            draw = int(value[-1])
            screen.open(Deal.numbered(daily_deal(today(clock), draw)), Rules(draw))

    later.dialogs.add("challenge")
    later.dialogs.add("challenges")
    core.commands.add("challenge", lambda: screen.open(stage.mode.game.deal, stage.mode.game.rules))
    core.commands.add_with_value("challenge", run)
    listen(by_id("rival-hide"), "click", lambda _: race.set_wanted(False))
    # The event comes late, by when the dialog may have been opened again.
    root = by_id("challenge")
    listen(root, "close", lambda _: None if root.open else comparison.stop())

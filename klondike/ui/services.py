"""Builds and connects the controllers that follow the first move. Only web/app/ may import it."""

from ..formats.statistics import Statistics
from .announcer import Announcer
from .assistant import Assistant
from .coach.first_tries import FirstTries
from .coach.keeper import ProgressKeeper
from .dealer import Dealer
from .events import LanguageChanged, ResultsChanged
from .incoming import Incoming
from .modes.panel import Panel
from .outlook import Outlook
from .questions import Questions
from .results.balance import Balance
from .results.examiner import Examiner
from .results.ledger import Ledger
from .results.recall import Recall
from .storage.unfinished import Unfinished
from .table.finish import Finisher, SafeCards
from .table.keys import Keys
from .table.previews import PreviewKeeper
from .worker import Worker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..formats.storage import Database
    from .announcer import SpeechView
    from .core import Core
    from .modes.panel import PanelView
    from .status import StatusView
    from .worker import Thread


class Services:
    def __init__(
        self,
        core: "Core",
        thread: "Thread",
        database: "Database",
        status_view: "StatusView",
        panel_view: "PanelView",
        speech_view: "SpeechView",
    ) -> None:
        session, stage, table, settings = core.session, core.stage, core.table, core.settings
        notices, commands, events, clock = core.notices, core.commands, core.events, core.clock
        self.worker = worker = Worker(thread, notices, clock)
        self.announcer = Announcer(speech_view, stage, events, clock)
        self.keys = Keys(table, settings, commands, self.announcer)
        self.panel = panel = Panel(panel_view, stage, table, settings, commands, events, clock)
        self.questions = Questions(session, worker, notices, events, clock)
        self.outlook = Outlook(
            status_view, session, stage, settings, worker, notices, commands, events, clock
        )
        self.dealer = dealer = Dealer(session, settings, core.page, worker, notices, events)
        self.progress = ProgressKeeper(core.store, events, clock)
        statistics = Statistics(core.store, database, lambda: settings.carried_since)
        self.ledger = Ledger(statistics, core.shelf, core.store, settings, events, clock)
        self.examiner = Examiner(statistics, worker.topic(), events)
        self.balance = Balance(
            statistics, session, settings, core.status.carry_balance, events, clock
        )
        self.unfinished = Unfinished(statistics, core.shelf, core.store, session)
        FirstTries(session, statistics, self.progress, events)
        Recall(statistics, core.shelf, session, stage, core.visit.offer_the_start, events, clock)
        self.incoming = Incoming(core.page, session, stage, panel, core.visit, events, commands)
        self.previews = PreviewKeeper(core.store, session, core.page.fingerprint, events, clock)
        Assistant(session, stage, panel, self.questions, notices, commands)
        Finisher(status_view, stage, worker, notices, commands, events, clock)
        SafeCards(stage, settings, events)
        events.on_any((LanguageChanged,), notices.dismiss_all)
        events.on_any((LanguageChanged,), stage.give_back)
        commands.add("play-again", dealer.deal_again)
        commands.add_with_value(
            "difficulty",
            lambda grade: dealer.resume_or_deal(settings.rules(core.address.rules), grade),
        )
        # An import whose page was closed between its two writes is for that feature to finish.
        events.on(
            ResultsChanged,
            lambda _: (
                core.parts.need("statistics", lambda _: None) if statistics.imported else None
            ),
        )
        self.ledger.follow_store()

"""The review: of the game in play, of a linked one ("review:linked"), or of one that is kept."""

from ....ui.coach.free_play import FreePlay
from ....ui.coach.review import ReviewScreen
from ....ui.coach.reviewed_games import ReviewedGames
from ....ui.events import ModeChanged
from ..exercises import assignment_runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.core import Core
    from ....ui.services import Services


def connect(core: "Core", later: "Services") -> None:
    stage, commands, runner = core.stage, core.commands, assignment_runner(core, later)
    games = ReviewedGames(core.session, core.shelf, later.outlook, core.notices, later.progress)
    panel, estimates = later.panel, later.worker.topic()
    screen = ReviewScreen(
        stage,
        panel,
        runner,
        lambda game, back: FreePlay(game, core.table, panel, estimates, back),
        later.worker.topic(),
        commands,
    )
    core.parts.need("summary", lambda _: None)
    core.events.on_any((ModeChanged,), screen.stop_if_left)
    commands.add("play-on", screen.play_on)
    commands.add("review", lambda: screen.open(games.in_play()))
    commands.add_with_value(
        "review",
        lambda key: screen.open(
            games.linked(stage.mode.game) if key == "linked" else games.kept(key)
        ),
    )

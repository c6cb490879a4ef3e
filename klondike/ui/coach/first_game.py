"""A first game: each rule is learnt by making a move, and the deal cannot be lost."""

from ...cards import RANK
from ...deals import Deal
from ...errors import BadInputError, mark
from ...game import Game
from ...notation import DRAW
from ...protocol.coach import STEP, Goal
from ...text.catalogue import joined, say, say_counted
from ..events import ModeChanged, Settled
from ..modes.panel import NO_MAIN_CHOICE
from ..modes.practice import PracticeMode
from ..table.choices import cards_that_rise
from ..table.finish import finishing_line
from .exercise import Exercise, instruction
from .invitations import FIRST_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...position import Position
    from ..commands import Commands
    from ..events import Events
    from ..modes.panel import Choice, Panel
    from ..modes.stage import Stage
    from ..session import Session
    from ..storage.store import Store
    from ..table.table import Table
    from ..worker import Topic

# After the steps no card in the columns lies on a lower one, and no move can change that. So the
# lowest card that is not yet up can always be reached. The 4D, which the 5D and 6D wait for, is
# drawn first and buried, so that the player has a reason to turn the waste over.
_CARDS = (
    "4S  2C 3H  7C 6H 5D  7D 5C 3C KH  8H 7H 6C 3S 2D  8D 7S 6D 5H 4C 2H  8S 6S 5S 4H 3D 2S AS"
    "  4D 9C QC AH AC AD 8C 9D 9H 9S TC TD TH TS JC JD JH JS QD QH QS KC KD KS"
)
STEPS = (
    (
        "AS-F",
        mark("You win by moving every card to the four foundations. Each starts with an ace."),
    ),
    ("2S-F", mark("A foundation takes one suit, in order from ace to king.")),
    ("3H-1", mark("In the columns, a card goes on the next higher card of the other colour.")),
    ("4S-3", mark("Cards in order form a run, and move together.")),
    ("KH-1", mark("Only a king can fill an empty column.")),
    (DRAW, mark("When you need more cards, use the face-down pile: the stock.")),
    (DRAW, mark("A drawn card that has no place stays on the pile beside the stock: the waste.")),
    (DRAW, mark("This one has no place either.")),
    ("QC-1", mark("You can play the top card of the waste.")),
)


class FirstGame(Exercise):
    name = "lesson"

    def __init__(self, table: "Table", judge: "Topic", guide: "FirstGameGuide") -> None:
        goal = Goal(STEP, [move for move, _ in STEPS])
        super().__init__(Game(Deal.from_cards(_CARDS.split())), goal, table, judge, guide.speak)
        self.heading = say("First game"), ""
        self._guide = guide
        guide.go_on_with(self.game)

    def leave(self) -> None:
        self._guide.forget()


class FirstGameGuide:
    """Says what to do at each move, and stores the moves so that a reload does not lose them."""

    def __init__(
        self, panel: "Panel", commands: "Commands", store: "Store", session: "Session"
    ) -> None:
        self._panel = panel
        self._commands = commands
        self._store = store
        self._session = session

    def go_on_with(self, game: Game) -> None:
        try:
            stored = Game.from_transcript(game.deal, game.rules, self._store.get(FIRST_GAME) or "")
        except BadInputError:
            return
        for move in stored.moves:
            game.play(move)

    def forget(self) -> None:
        self._store.remove(FIRST_GAME)

    def speak(self, exercise: Exercise) -> None:
        game = exercise.game
        if game.won:
            self.forget()
            self._congratulate()
            return
        self._store.set(FIRST_GAME, " ".join(game.moves))
        position, move = game.position, None
        rising = cards_that_rise(game.rules, position, only_safe=False)
        if game.cursor < len(STEPS):
            move, rule = STEPS[game.cursor]
            how = "" if game.cursor else say("Tap it, or drag it.")
            text = joined([say(rule), instruction(position, [move]), how])
        elif exercise.is_hinted:
            move = rising[0] if rising else DRAW
            text = instruction(position, [move])
        else:
            text = _advice(position, bool(rising))
        line = finishing_line(game.rules, position)
        # Finish is no answer to be judged, so it may go on past stock cards that are unseen.
        finish: Choice = (say("Finish"), lambda: PracticeMode.play(exercise, line or []))
        undo = (say("Undo"), exercise.undo if game.can_undo else None)
        choices = [finish if line else NO_MAIN_CHOICE, undo, (say("Hint"), exercise.hint)]
        self._panel.show(text, choices, title=say("First game"))
        self._panel.point_out(move)

    def _congratulate(self) -> None:
        action = self._commands.action
        if self._session.game.length and not self._session.game.won:
            play = action(say("Back to my game"), "panel-close")
        else:
            play = action(say("Play an easy deal"), "difficulty:easy")
        self._panel.show(
            say("Those are all the rules. Real deals are harder, and not all of them can be won."),
            [play, action(say("Lessons"), "lessons")],
            title=say("You won!"),
        )


def celebrate_win(
    start: "Callable[[], object]",
    stop: "Callable[[], object]",
    stage: "Stage",
    table: "Table",
    events: "Events",
) -> None:
    """Start the cascade once the last card is up, unless motion is unwanted."""

    def settled() -> None:
        if isinstance(stage.mode, FirstGame) and stage.mode.game.won and table.step_ms():
            start()

    events.on_any((Settled,), settled)
    events.on_any((ModeChanged,), stop)


def _advice(position: "Position", can_rise: bool) -> str:
    hidden = sum(position.hidden)
    if not hidden:
        return say("Every card is face up. Finish sends the rest up for you.")
    if position.waste and not position.stock and not can_rise:
        return say("The stock has run out. Tap its place to go through it again.")
    lowest = min(position.foundations) + 1
    buried = [card for card in position.waste[:-1] if RANK[card] == lowest]
    if buried and not can_rise:
        return say(
            "You need the {card}, which is buried in the waste. Draw to the end of the stock, and"
            " then you can go through it again.",
            card=buried[0],
        )
    left = say_counted(
        "{count} card is still face down.", "{count} cards are still face down.", hidden
    )
    return joined(
        [say("Now play on by yourself: send cards up, and draw when you are stuck."), left]
    )

"""What every mode answers: what is shown, what input means, and whether any of it counts."""

from ...text.games import deal_text, rules_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game


class Mode:
    """By itself a mode shows its game and takes no input.

    name    what <html data-mode> says
    is_own  whether this is the player's own game, to which the clock, the save and statistics apply
    puzzle  the id for `?puzzle=`, if the table shows a puzzle that has a link
    """

    name = "watch"
    is_own = False
    is_paused = False  # By the page that embeds the game. The own game's pause is in its save.
    puzzle = ""
    shows_stock = False  # Whether the panel lays out the stock's seen cards.
    heading: "tuple[str, str] | None" = None  # In place of the deal's caption.

    def __init__(self, game: "Game") -> None:
        self.game = game

    @property
    def takes_input(self) -> bool:
        return False

    @property
    def can_retrace(self) -> bool:
        """Whether Undo and Redo apply."""
        return False

    @property
    def state(self) -> str:
        """What <html data-state> says."""
        return "paused" if self.is_paused else "playing"

    def caption(self) -> "tuple[str, str]":
        """The title and the small print above the table."""
        return self.heading or (deal_text(self.game.deal.number), rules_text(self.game.rules))

    def enter(self) -> None:
        """The mode has the table, and its game is showing."""

    def leave(self) -> None:
        """The mode is about to lose the table."""

    def play(self, moves: "list[str]") -> None:
        """The player makes a move, or several as one action. It may raise IllegalMoveError."""

    def undo(self) -> None:
        pass

    def redo(self) -> None:
        pass

    def hint(self) -> None:
        """The Hint key was pressed in a mode that is not the player's own game."""

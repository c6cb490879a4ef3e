"""What the page says about the solver's answers."""

from .speech import move_phrase
from .texts import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..game import Game

_PEEKED = " (This looks at face-down cards.)"
BADGES = {"win": "Winnable", "loss": "Lost", "unknown": "Couldn't tell"}
ANSWERS = {
    "win": "Yes, this game can still be won." + _PEEKED,
    "loss": "No, this game can no longer be won." + _PEEKED,
    "unknown": "The solver couldn't tell whether this game can be won." + _PEEKED,
}
NO_USEFUL_MOVES = "No useful moves are left."
NO_MOVE_FOUND = "The hint found no useful move, though it could not try them all."


class Finding:
    """A review, ready to show: its text, the cursor to open at, and a move to point out there."""

    def __init__(self, game: "Game", review: "dict[str, Any]") -> None:
        last_win, first_loss = review["last_win"], review["first_loss"]
        self.cursor: int = last_win or 0
        self.move: str | None = None
        outcome = review["outcome"]
        if outcome == "never":
            self.text = "This deal could never be won, whatever you played."
        elif outcome == "winnable":
            self.text = "You have not lost: this game can still be won."
        elif outcome == "found":
            played = move_phrase(game.position_at(last_win), game.move_at(last_win))
            self.text = f"Move {first_loss} lost the game: {played}. " + self._blame(game, review)
        elif last_win is not None and first_loss is not None:
            self.text = (
                f"The game was lost somewhere from move {last_win + 1} to move {first_loss}; "
                "the solver couldn't tell exactly where. " + self._better(game, review["better"])
            )
        elif first_loss is not None:
            self.text = (
                f"The game was lost by move {first_loss}. "
                "The solver couldn't tell whether the deal could ever be won."
            )
        else:
            self.text = "The solver couldn't tell whether this game is lost."
            if last_win is not None:
                moment = f"after move {last_win}" if last_win else "at the deal"
                self.text += f" It could still be won {moment}."

    def _blame(self, game: "Game", review: "dict[str, Any]") -> str:
        blame = review["blame"] or {"kind": "unknown"}
        if blame["kind"] == "mistake":
            self.move = blame["move"]
            phrase = move_phrase(game.position_at(self.cursor), blame["move"])
            return f"It was a mistake: the fair hint, {phrase}, kept the win. {blame['text']}"
        luck = "It was bad luck: the fair hint would have gone wrong too. "
        return (luck if blame["kind"] == "luck" else "") + self._better(game, review["better"])

    def _better(self, game: "Game", move: "str | None") -> str:
        self.move = move
        if move is None:
            return ""
        return capital(move_phrase(game.position_at(self.cursor), move)) + " kept the win."

"""The mode in which a game is gone through with its review."""

from ..modes.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...game import Game
    from ...protocol.coach import Review


class ReviewMode(Mode):
    """`review` is None until it is whole, and then `finished` is called."""

    name = "review"

    def __init__(self, game: "Game", review: "Review | None") -> None:
        super().__init__(game)
        self.review = review
        self.finished: Callable[[], object] = lambda: None

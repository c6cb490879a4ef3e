"""The games that can be reviewed: the one in play, one that was put aside, or one from a link."""

from ...errors import BadInputError
from ...formats.progress import OWN, REVIEWED
from ...formats.puzzles import Puzzle, write_puzzle
from ...text.catalogue import say
from ...text.findings import rewind_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...formats.saves import Save
    from ...game import Game
    from ...protocol.coach import Finding
    from ..notices import Notices
    from ..outlook import Outlook
    from ..session import Session
    from ..storage.shelf import Shelf
    from .keeper import ProgressKeeper


class ReviewedGame:
    """A game under review, and what the review adds to the player's progress.

    rewind        makes it the game in play, with so many of its moves
    keeper        None for someone else's game, which adds nothing
    first_try_id  the game's id if it was lost without help, so that its moves are all the player's
    """

    def __init__(
        self,
        game: "Game",
        rewind: "Callable[[int], object]",
        keeper: "ProgressKeeper | None" = None,
        first_try_id: "str | None" = None,
    ) -> None:
        self.game = game.branch()
        self.rewind = rewind
        self._keeper = keeper
        self._first_try_id = first_try_id

    def game_at(self, index: int) -> "Game":
        game = self.game.branch()
        game.seek(index)
        return game.branch()

    def rewind_text(self, index: int) -> str:
        is_needed = index < self.game.cursor
        return rewind_text(index) if is_needed else say("The game can still be won as it stands.")

    def keep_puzzle(self, finding: "Finding") -> None:
        if self._keeper is None:
            return
        goal, theme = finding.goal(), finding.habit or ""
        try:
            puzzle = Puzzle.of(
                self.game, finding.index, goal.kind, theme, goal.solution, goal.rival, goal.wins
            )
            self._keeper.note(OWN, puzzle.id, write_puzzle(puzzle))
        except BadInputError:
            return  # The game is too long for a note.

    def keep_missed(self, habits: "list[str]") -> None:
        if self._keeper and self._first_try_id:
            self._keeper.note(REVIEWED, self._first_try_id, " ".join(habits))


class ReviewedGames:
    """A review tells of face-down cards, so any game that could go on with them is assisted."""

    def __init__(
        self,
        session: "Session",
        shelf: "Shelf",
        outlook: "Outlook",
        notices: "Notices",
        keeper: "ProgressKeeper",
    ) -> None:
        self._session = session
        self._shelf = shelf
        self._outlook = outlook
        self._notices = notices
        self._keeper = keeper

    def in_play(self) -> "ReviewedGame | None":
        save = self._session.save
        if not self._can_review(save.game):
            return None
        first_try_id = _first_try_id(save)
        if not save.game.won:
            self._session.give_up()
        self._session.set_paused(False)
        return ReviewedGame(save.game, self._rewind, self._keeper, first_try_id)

    def linked(self, game: "Game") -> "ReviewedGame | None":
        """The whole of a game that is being watched."""
        game.seek(game.length)
        if not self._can_review(game):
            return None
        save = self._session.new_save(game.branch())
        return ReviewedGame(game, self._rewind_of(save, None))

    def kept(self, key: str) -> "ReviewedGame | None":
        # The game just left is at hand even if it could not be stored.
        left = self._outlook.last_left
        save = self._shelf.read(key) or (left.save if left and left.key == key else None)
        if save is None:
            self._notices.show(say("That game has just been taken up in another tab."))
            return None
        if not self._can_review(save.game):
            return None
        first_try_id = _first_try_id(save)
        if first_try_id:
            save.assisted = True
            unmarked, key = key, self._shelf.add(save)
            self._shelf.remove(unmarked)
        return ReviewedGame(save.game, self._rewind_of(save, key), self._keeper, first_try_id)

    def _can_review(self, game: "Game") -> bool:
        if not game.cursor:
            self._notices.show(say("There are no moves to review yet."))
        return game.cursor > 0

    def _rewind_of(self, save: "Save", key: "str | None") -> "Callable[[int], None]":
        """The rewind of a game that is not in play."""
        session = self._session
        if save.game.deal == session.game.deal and not session.game.won:
            session.mark_assisted()

        def rewind(index: int) -> None:
            session.begin(save, key)
            session.mark_assisted()
            self._rewind(index)

        return rewind

    def _rewind(self, index: int) -> None:
        if index < self._session.game.cursor:
            self._session.rewind(index)
            self._notices.show(rewind_text(index))


def _first_try_id(save: "Save") -> "str | None":
    return None if save.assisted or save.game.won else save.game_id

"""The player's own game: its moves, clock and save.

Whatever the route, a game becomes the player's in `_start` and stops being so in `_leave`.
"""

from ..formats.saves import Save
from ..game import Game
from ..notation import DRAW, moved_card
from ..text.catalogue import say
from .events import (
    GameLeft,
    GameStarted,
    MarksChanged,
    Played,
    Problem,
    ResultEntered,
    Retraced,
    Won,
)
from .table.choices import automatic_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..rules import Rules
    from .address import Address
    from .events import Event, Events
    from .platform import Clock, Page
    from .storage.settings import Settings
    from .storage.shelf import Fields, Shelf
    from .storage.store import Store

# The page ticks each second, so a longer gap is a sleeping device or a changed system clock.
_LONGEST_GAP_MS = 10_000
_SAVE_CLOCK_EVERY_MS = 3_000


class Session:
    def __init__(
        self,
        shelf: "Shelf",
        store: "Store",
        settings: "Settings",
        events: "Events",
        clock: "Clock",
        page: "Page",
    ) -> None:
        self._shelf = shelf
        self._store = store
        self._settings = settings
        self._events = events
        self._clock = clock
        self._page = page
        self.is_saved = True
        self.save: Save
        self._is_another_tabs = (
            False  # Whether the game is only shown here, and another tab's to end.
        )
        self._clock_holds: set[str] = set()
        self._clock_read_at = self._saved_at = clock.now_ms()

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def seconds(self) -> int:
        return self.save.elapsed_ms // 1000

    @property
    def score(self) -> int:
        return self.game.score_at(self.seconds)

    def new_save(self, game: Game) -> Save:
        return Save(game, f"{self._page.random_number():x}{self._page.random_number():x}")

    def open(self, address: "Address", *, is_by_link: bool) -> None:
        """Start the visit's first game: the last one if the address allows it, else another.

        `is_by_link` says that a later part may bring another game in its place.
        """
        tab_game_id = self._shelf.tab_game_id
        last = self._shelf.take_last()
        is_in_use = last and last.game_id != tab_game_id and self._page.is_claimed(last.game_id)
        if last and address.allows(last.game.deal.number, last.game.rules.options()):
            self._start(last, [], is_stored=True)
            self._is_another_tabs = bool(is_in_use) and is_by_link
            return
        left = []
        if last and not is_in_use:
            left = self._leave(last)
        else:
            self._shelf.release(stays=True)  # Another tab is still playing it.
        # In place of a game that could not be read, an older one would look like damage to it.
        key = None
        if not self._shelf.unreadable:
            key = self._shelf.find(lambda fields: address.allows(fields["deal"], fields["rules"]))
        save = self._shelf.take(key) if key else None
        if save:
            self._start(save, left, is_stored=True)
        else:
            number = address.deal or self._page.previewed_deal or self._page.random_number()
            self._start(self.new_save(Game(number, self._settings.rules(address.rules))), left)

    def begin(self, save: Save, key: "str | None" = None) -> None:
        """Leave the game in play for another; `key` is where that one is stored, if it is."""
        self.tick(force_save=True)
        left = self._leave(self.save)
        save = (self._shelf.take(key) if key else None) or save
        save.paused = False
        self._start(save, left)

    def resume(self, is_wanted: "Callable[[Fields], bool]") -> bool:
        """Go back to the latest unfinished game that is wanted, and say whether there is one."""
        own_id = self.save.game_id
        key = self._shelf.find(lambda fields: fields["id"] != own_id and is_wanted(fields))
        save = self._shelf.read(key) if key else None
        if save is None or save.game.won:
            return False
        self.begin(save, key)
        return True

    def restart(self, rules: "Rules | None" = None) -> None:
        old = self.save
        save = self.new_save(Game(old.game.deal, rules or old.game.rules))
        save.assisted = old.assisted
        if save.game.rules == old.game.rules:
            save.daily, save.difficulty = old.daily, old.difficulty
        self.begin(save)

    def play(self, moves: "list[str]", *, joined: bool = True) -> None:
        """Make moves, then any that follow by themselves. The first may raise IllegalMoveError.

        One Undo takes back moves that are joined. They are saved before any of them is shown.
        """
        game = self.game
        start = game.cursor
        is_take_back = moves[-1] != DRAW and game.position.on_foundation(moved_card(moves[-1]))
        self._read_clock()
        for move in moves:
            game.play(move, joined=joined and game.cursor > start, seconds=self.seconds)
        if not joined:
            start = game.cursor - 1
        sends_safe = self._settings["auto_safe"] and not is_take_back
        for move in automatic_moves(game.rules, game.position, sends_safe):
            game.play(move, joined=True, seconds=self.seconds)
        self._record_action(Played(game.move_at(start), start))

    def undo(self) -> None:
        if self.game.can_undo:
            self._travel(self.game.undo)

    def redo(self) -> None:
        if self.game.can_redo:
            self._travel(self.game.redo)

    def rewind(self, cursor: int) -> None:
        self._travel(lambda: self.game.seek(cursor))

    def mark_assisted(self) -> None:
        if not self.save.assisted:
            self.save.assisted = True
            self._marks_changed()

    def set_difficulty(self, difficulty: str) -> None:
        self.save.difficulty = difficulty
        self._marks_changed()

    def set_paused(self, paused: bool) -> None:
        if paused != self.save.paused and not self.game.won:
            self._read_clock()
            self.save.paused = paused
            self._marks_changed()

    def hold_clock(self, reason: str, held: bool) -> None:
        """Stop the clock while the page is hidden, say, without pausing."""
        if held != (reason in self._clock_holds):
            self.tick(force_save=True)
            self._clock_holds ^= {reason}

    def tick(self, *, force_save: bool = False) -> None:
        is_due = force_save or abs(self._clock.now_ms() - self._saved_at) >= _SAVE_CLOCK_EVERY_MS
        if self._read_clock() and is_due:
            self.keep()

    def keep(self) -> None:
        was_saved, self.is_saved = self.is_saved, self._shelf.keep(self.save)
        self._saved_at = self._clock.now_ms()
        if was_saved and not self.is_saved:
            self._events.emit(Problem(_unsaved_text(self._store.is_full)))

    def enter_result(self, save: Save) -> "list[Event]":
        """Write down a win or a loss, where the statistics will find it."""
        from ..formats.journal import entry_for  # Only a game's end needs it.

        told: list[Event] = [ResultEntered(save)]
        # If the game could not be saved either, the player has been told.
        if not self._store.keep(*entry_for(save)) and self.is_saved:
            told.append(
                Problem(say("This game could not be counted: the browser's storage is full."))
            )
        return told

    def _start(self, save: Save, told: "list[Event]", *, is_stored: bool = False) -> None:
        self.save, self._is_another_tabs = save, False
        self._clock_read_at = self._clock.now_ms()
        if not is_stored:
            save.played_at_ms = save.played_at_ms or self._clock_read_at
            # What a hint or the solver showed about these cards is still known.
            save.assisted = save.assisted or self._shelf.was_helped(save.game.deal)
            self.keep()
        self._shelf.mark_current()
        self._page.claim(save.game_id)
        # The page may have been closed at the very moment of the win.
        won = self.enter_result(save) if save.game.won else []
        self._events.emit(GameStarted(), *(told + won))

    def _leave(self, save: Save) -> "list[Event]":
        """A game with a move in it counts. It stays unless it is won, or has nothing to keep."""
        if self._is_another_tabs:
            self._shelf.release(stays=True)
            return []
        game = save.game
        told = self.enter_result(save) if game.length else []
        key = self._shelf.release(stays=not game.won and (game.length > 0 or save.assisted))
        return told + [GameLeft(save, key if game.length else None)]

    def _read_clock(self) -> bool:
        """Add the time since the last reading if the clock runs, and say whether it does."""
        now, game = self._clock.now_ms(), self.game
        gap, self._clock_read_at = now - self._clock_read_at, now
        is_stopped = self.save.paused or self._clock_holds or game.won or not game.length
        if not is_stopped:
            self.save.elapsed_ms += min(max(gap, 0), _LONGEST_GAP_MS)
        return not is_stopped

    def _travel(self, step: "Callable[[], None]") -> None:
        start = self.game.cursor
        self._read_clock()
        step()
        self._record_action(Retraced(start))

    def _record_action(self, event: "Event") -> None:
        self.save.played_at_ms, self._is_another_tabs = self._clock.now_ms(), False
        self.keep()
        self._shelf.mark_current()
        told = [event]
        if self.game.won:
            told += self.enter_result(self.save) + ([Won()] if isinstance(event, Played) else [])
        self._events.emit(*told)

    def _marks_changed(self) -> None:
        self.keep()
        self._events.emit(MarksChanged())


def _unsaved_text(is_full: bool) -> str:
    if is_full:
        return say("This game cannot be saved: the browser's storage is full. You can still play.")
    return say("This game cannot be saved: the browser's storage is blocked. You can still play.")

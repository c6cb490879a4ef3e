"""The player's own game: its moves, clock and save.

Whatever the route, a game becomes the player's in `_start` and stops being so in `_leave`.
"""

from ..formats.journal import LOST, OPEN, keyed, note_for
from ..formats.saves import STOCK_CARDS, Save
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
# A game that lies untouched for longer than this begins with its first move, and not its deal.
_LONGEST_LOOK_MS = 3_600_000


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
        self.is_copied = False  # Whether the game, as it stands, may be kept elsewhere too.
        self.was_asked_for = False  # Whether it was dealt for want of an unfinished one.
        self._is_another_tabs = False  # Whether it is only shown here, and another tab's to end.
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

    def stamp(self) -> int:
        """The time now; but later than all that came before, whatever the clock has done."""
        self._store.pass_time()
        time_ms = self._store.next_time(self._clock.now_ms())
        self._store.pass_time()
        return time_ms

    def new_save(self, game: Game) -> Save:
        return Save(game, f"{self._page.random_number():x}{self._page.random_number():x}")

    def open(self, address: "Address", *, is_by_link: bool) -> None:
        """Start the visit's first game: the last one if the address allows it, else another.

        `is_by_link` says that a later part may bring another game in its place.
        """
        tab_game_id = self._shelf.tab_game_id
        last = self._shelf.take_last()
        # A frame beside this one may be about to resume the last game, and holds no claim yet.
        is_another = last and last.game_id != tab_game_id
        is_in_use = (
            last and is_another and (self._page.is_framed or self._page.is_claimed(last.game_id))
        )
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
            save = self.new_save(Game(number, self._settings.rules(address.rules)))
            self._start(save, left, was_asked_for=bool(address.deal) and not self._page.is_reloaded)

    def begin(
        self,
        save: Save,
        key: "str | None" = None,
        outcome: str = LOST,
        *,
        was_asked_for: bool = False,
    ) -> None:
        """Leave the game in play for another; `key` is where that one is stored, if it is.

        With the outcome OPEN, the game that is left only waits, and is no loss.
        """
        self.tick(force_save=True)
        left = self._leave(self.save, outcome)
        save = (self._shelf.take(key) if key else None) or save
        save.paused = False
        self._start(save, left, was_asked_for=was_asked_for)

    def resume(self, is_wanted: "Callable[[Fields], bool]") -> bool:
        """Go back to the latest unfinished game that is wanted, and say whether there is one."""
        own_id = self.save.game_id
        key = self._shelf.find(lambda fields: fields["id"] != own_id and is_wanted(fields))
        save = self._shelf.read(key) if key else None
        if save is None or save.game.won:
            return False
        self.begin(save, key)
        return True

    def bring_back(self, left: GameLeft) -> None:
        """Undo the leaving of a game, and with it the loss that was counted for that."""
        self.begin(left.save, left.key)
        if left.is_new_loss and self.save.returns == left.save.returns:
            self.save.returns += 1
            self.save.counted = False
            self.keep()
            self._events.emit(*self.enter_result(self.save, OPEN))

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
        if not game.length:
            self._note_beginning(_LONGEST_LOOK_MS)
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

    def give_up(self) -> None:
        """The game is about to be reviewed."""
        self.end_first_try()
        self.mark_assisted()

    def end_first_try(self) -> None:
        """If the game has had no help, no later help can take this loss off its record."""
        save = self.save
        if not (save.assisted or save.gave_up or save.game.won) and save.game.length:
            save.gave_up = True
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
            self._store.pass_time()

    def keep(self) -> None:
        was_saved, self.is_saved = self.is_saved, self._shelf.keep(self.save)
        self._saved_at = self._clock.now_ms()
        if was_saved and not self.is_saved:
            self._events.emit(Problem(_unsaved_text(self._store.is_full)))

    def enter_result(self, save: Save, outcome: str = LOST) -> "list[Event]":
        """Write down a win, or else this outcome, where the statistics will find it."""
        note = note_for(save, outcome, self._settings.carried_since)
        told: list[Event] = [ResultEntered(save)]
        self._store.pass_time(save.played_at_ms)
        # If the game could not be saved either, the player has been told.
        if not self._store.keep(*keyed(save.game_id, note)) and self.is_saved:
            told.append(
                Problem(say("This game could not be counted: the browser's storage is full."))
            )
        return told

    def _start(
        self,
        save: Save,
        told: "list[Event]",
        *,
        is_stored: bool = False,
        was_asked_for: bool = False,
    ) -> None:
        self.save, self._is_another_tabs, self.is_copied = save, False, save.game.length > 0
        self.was_asked_for = was_asked_for
        self._clock_read_at = self._clock.now_ms()
        if not is_stored:
            if not save.played_at_ms:
                save.played_at_ms = self.stamp()
                save.stock_seen = STOCK_CARDS - save.game.position.undrawn
                self._note_beginning(-1)
            # What a hint or the solver showed about these cards is still known.
            save.assisted = save.assisted or self._shelf.was_helped(save.game.deal)
            self.keep()
        self._store.pass_time(save.played_at_ms)
        self._shelf.mark_current()
        self._page.claim(save.game_id)
        # The page may have been closed at the very moment of the win.
        won = self.enter_result(save) if save.game.won else []
        self._events.emit(GameStarted(), *(told + won))

    def _leave(self, save: Save, outcome: str = LOST) -> "list[Event]":
        """A game with a move in it counts. It stays unless it is won, or has nothing to keep."""
        if self._is_another_tabs:
            self._shelf.release(stays=True)
            return []
        game = save.game
        told = self.enter_result(save, outcome) if game.length else []
        key = self._shelf.release(stays=not game.won and (game.length > 0 or save.assisted))
        is_new_loss = bool(game.length) and not (game.won or save.counted or outcome == OPEN)
        return told + [GameLeft(save, key if game.length else None, is_new_loss=is_new_loss)]

    def _note_beginning(self, unless_within_ms: int) -> None:
        now, save = self._clock.now_ms(), self.save
        if abs(now - save.began_at_ms) > unless_within_ms:
            save.began_at_ms, save.began_on = now, self._clock.date_of(now)

    def _read_clock(self) -> bool:
        """Add the time since the last reading if the clock runs, and say whether it does."""
        now, game = self._clock.now_ms(), self.game
        gap, self._clock_read_at = now - self._clock_read_at, now
        is_stopped = self.save.paused or self._clock_holds or game.won or not game.length
        if not is_stopped:
            self.save.elapsed_ms += min(max(gap, 0), _LONGEST_GAP_MS)
        return not is_stopped

    def _travel(self, step: "Callable[[], None]") -> None:
        start, before = self.game.cursor, self.game.position
        self._read_clock()
        step()
        if self.game.position.unseen > before.unseen:
            self.save.peeked = True
        self._record_action(Retraced(start))

    def _record_action(self, event: "Event") -> None:
        save = self.save
        if self.is_copied:
            save.outdates += f"{save.played_at_ms},"
        save.played_at_ms = self._store.next_time(self._clock.now_ms())
        self._is_another_tabs = self.is_copied = False
        save.stock_seen = max(save.stock_seen, STOCK_CARDS - save.game.position.undrawn)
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

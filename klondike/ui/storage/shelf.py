"""The saved games: those in play, and the latest that were left. The archive has the rest.

A page writes only to a key that it made itself, so no tab can overwrite another's game. When it
carries on from a stored save it removes that copy; a tab still playing that one puts it back.
"""

from ...errors import KlondikeError
from ...formats.saves import NewerFormatError, read_save, read_save_fields, write_save
from ...text.catalogue import say
from ..events import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...deals import Deal
    from ...formats.saves import Save
    from ..events import Events
    from .store import Store

    Fields = dict[str, Any]

GAME = "game:"
_CURRENT = "current"


class Shelf:
    """`store` is shared by all tabs; `tab_store` belongs to this one and survives a reload."""

    def __init__(
        self, store: "Store", tab_store: "Store", events: "Events", new_id: "Callable[[], str]"
    ) -> None:
        self._store = store
        self._tab_store = tab_store
        self._events = events
        self._new_id = new_id
        self._own_key: str | None = None
        self._marked = ""
        self._source: tuple[str, str] | None = None  # The key and text that were carried on from.
        self._parsed: dict[str, tuple[str, Fields]] = {}
        self.unreadable: list[str] = []

    @property
    def tab_game_id(self) -> str:
        return _game_id(self._tab_store.get(_CURRENT) or "")

    def take_last(self) -> "Save | None":
        """This tab's game, wherever another tab has moved it; in a new tab, the last played."""
        tab_key, last_key = self._tab_store.get(_CURRENT), self._store.get(_CURRENT) or ""
        save = self.take(tab_key or last_key)
        if save is None and tab_key and not self.unreadable:
            key = self.find(lambda fields: fields["id"] == _game_id(tab_key))
            save = self.take(key or last_key)
        return save

    def find(self, is_wanted: "Callable[[Fields], bool]") -> "str | None":
        """The key of the latest save that is wanted."""
        for key, fields in self.games():
            if is_wanted(fields):
                return key
        return None

    def take(self, key: str) -> "Save | None":
        """Load a save to carry on from, if it is there and sound."""
        save = self.read(key)
        if save:
            self._own_key, self._source = None, (key, self._store.get(key) or "")
        return save

    def read(self, key: str) -> "Save | None":
        """A stored save, or None if it has gone or had to be set aside."""
        text = self._store.get(key) if key.startswith(GAME) else None
        try:
            return None if text is None else read_save(text)
        except KlondikeError as error:
            self._refuse(key, error)
            return None

    def keep(self, save: "Save") -> bool:
        """Store the game in play, and say whether that worked."""
        self._own_key = self._own_key or self._key_for(save)
        is_stored = self._store.keep(self._own_key, write_save(save))
        if is_stored:
            self._remove_source()
        return is_stored

    def mark_current(self) -> None:
        """Make this tab's game the one that a reload and the next visit open."""
        key = self._source[0] if self._source else self._own_key
        if key and key != self._marked:
            self._marked = key
            self._tab_store.keep(_CURRENT, key)
        if key and self._store.get(_CURRENT) != key:
            self._store.keep(_CURRENT, key)

    def was_taken(self) -> bool:
        """Whether this tab's stored copy has gone."""
        key = self._own_key or (self._source and self._source[0])
        return bool(key) and self._store.get(str(key)) is None

    def release(self, *, stays: bool) -> "str | None":
        """Stop writing the game in play. Returns its key if it stays on the shelf."""
        key = self._own_key or (self._source[0] if self._source else None)
        if not stays:
            self._remove_source()
            if self._own_key:
                self._store.remove(self._own_key)
        self._own_key = self._source = None
        return key if stays else None

    def add(self, save: "Save") -> str:
        """Keep a game that is not in play, and return its key."""
        key = self._key_for(save)
        self._store.keep(key, write_save(save))
        return key

    def is_in_play(self, key: str) -> bool:
        """In this tab, or else the game that the next visit will open."""
        return key in (self._own_key, self._source and self._source[0], self._store.get(_CURRENT))

    def remove(self, key: str) -> None:
        self._store.remove(key)

    def count(self) -> int:
        return len(self._store.keys_under(GAME))

    def was_helped(self, deal: "Deal") -> bool:
        """Whether a game of these cards is here that had help."""
        return any([fields["assisted"] for _, fields in self.games(" ".join(deal.cards()))])

    def games(self, holding: str = "") -> "list[tuple[str, Fields]]":
        """The key and fields of each readable save whose text holds this, latest first."""
        games, keys = [], self._store.keys_under(GAME)
        self._parsed = {key: self._parsed[key] for key in keys if key in self._parsed}
        for key in keys:
            text = self._store.get(key) or ""
            try:
                if holding in text:
                    games.append((key, self._fields_of(key, text)))
            except NewerFormatError:
                continue
            except KlondikeError as error:
                self._refuse(key, error)
        games.sort(key=lambda game: -game[1]["played_at_ms"])
        return games

    def _fields_of(self, key: str, text: str) -> "Fields":
        """One tap may list the shelf several times, and parsing a full one is slow."""
        if key not in self._parsed or self._parsed[key][0] != text:
            self._parsed[key] = text, read_save_fields(text)
        return self._parsed[key][1]

    def _key_for(self, save: "Save") -> str:
        return GAME + save.game_id + ":" + self._new_id()

    def _remove_source(self) -> None:
        source, self._source = self._source, None
        # If the text has changed, another tab has played on, and the copy is that tab's game.
        if source and self._store.get(source[0]) == source[1]:
            self._store.remove(source[0])
        for store in (self._tab_store, self._store):
            if source and self._own_key and store.get(_CURRENT) == source[0]:
                store.keep(_CURRENT, self._own_key)

    def _refuse(self, key: str, error: KlondikeError) -> None:
        if key in self.unreadable:
            return
        self.unreadable.append(key)
        if isinstance(error, NewerFormatError):
            problem = say("A saved game comes from a newer version. It was set aside, untouched.")
        else:
            self._store.set_aside(key)
            problem = say("A saved game was damaged, and has been set aside. {cause}", cause=error)
        self._events.emit(Problem(problem))


def _game_id(key: str) -> str:
    return key[len(GAME) :].split(":")[0]

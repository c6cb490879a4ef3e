"""The games that were put aside, any of which can be had back."""

import json

from ...rules import Rules
from ...text.catalogue import say
from ...text.games import clock_text, deal_text, moves_text, rules_text
from ...text.language import language
from ..events import GameLeft, GameStarted, Played
from .store import ASIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..events import Events
    from ..notices import Notices
    from ..platform import Clock
    from ..session import Session
    from .shelf import Fields, Shelf
    from .store import Store

MOST_GAMES = 30
_MOST_UNTOUCHED = 10
_CARDS = 52
_DROPPED = "dropped"


class Unfinished:
    """`won_among` picks out the ids of games for which the statistics hold a win."""

    def __init__(
        self,
        shelf: "Shelf",
        store: "Store",
        session: "Session",
        won_among: "Callable[[list[str]], set[str]]",
        notices: "Notices",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._shelf = shelf
        self._store = store
        self._session = session
        self._won_among = won_among
        self._notices = notices
        self._events = events
        self._clock = clock
        events.on(GameLeft, self._make_room)
        events.on_any((GameStarted, Played), lambda: notices.dismiss(_DROPPED))

    def games(self) -> "list[tuple[str, Fields]]":
        """Latest first, without the one in play or a copy that a later one goes on from."""
        own = self._session.save
        seen = [f"{own.game_id} {own.game.transcript()} "]
        games, shelved = [], self._shelf.games()
        won = self._won_among([fields["id"] for _, fields in shelved])
        for key, fields in shelved:
            line = f"{fields['id']} {fields['moves']} "
            is_outdated = any([later.startswith(line) for later in seen])
            if not fields["moves"] or is_outdated or fields["id"] in won:
                continue
            if self._enter_if_won(key, fields):
                won.add(fields["id"])
            else:
                seen.append(line)
                games.append((key, fields))
        return games

    def has_any(self) -> bool:
        """Whether the list is worth opening. Reading a full shelf to be sure would be slow."""
        return self._shelf.count() > _MOST_UNTOUCHED or bool(self.games() or self.set_aside())

    def rows(self) -> "list[tuple[str, str, str]]":
        """The key, title and small print of each game."""
        rows = []
        for key, fields in self.games():
            details = (
                rules_text(Rules.from_options(fields["rules"])),
                moves_text(fields["cursor"]),
                clock_text(fields["elapsed_ms"] // 1000),
                language().date(self._clock.date_of(fields["played_at_ms"]), "short"),
            )
            rows.append((key, _title(fields), " · ".join(details)))
        return rows

    def note(self) -> str:
        """What a new game would do to the one in play."""
        game = self._session.game
        if game.won or not game.length or self._won_among([self._session.save.game_id]):
            return ""
        if not self._session.is_saved:
            return say("Your game in progress cannot be saved. It is kept only until you leave.")
        kept = say("Your game in progress will be kept under Menu › Unfinished games.")
        games = self.games() if self._shelf.count() > MOST_GAMES else []
        if len(games) < MOST_GAMES:
            return kept
        return (
            kept + " " + say("The oldest there, {game}, will make room.", game=_title(games[-1][1]))
        )

    def resume(self, key: str) -> None:
        save = self._shelf.read(key)
        if save:
            self._session.begin(save, key)
        elif key not in self._shelf.unreadable:
            self._notices.show(say("That game has just been taken up in another tab."))

    def set_aside(self) -> str:
        """Damaged data as a file's text; empty if there is none."""
        texts = {key: self._store.get(key) for key in self._store.keys_under(ASIDE)}
        return json.dumps(texts) if texts else ""

    def _enter_if_won(self, key: str, fields: "Fields") -> bool:
        """A won game is on the shelf if its tab was closed on it. It may not have been counted."""
        save = self._shelf.read(key) if fields["moves"].count("-F") >= _CARDS else None
        if save is None or not save.game.won:
            return False
        self._events.emit(*self._session.enter_result(save))
        return True

    def _make_room(self, left: GameLeft) -> None:
        """One game goes for one that comes, so those that an import added all stay."""
        if self._shelf.count() <= MOST_GAMES:
            return
        games = self.games()
        listed = {key for key, _ in games}
        own_id = self._session.save.game_id
        others = [g for g in self._shelf.games() if g[0] not in listed and g[1]["id"] != own_id]
        for key, _ in others[_MOST_UNTOUCHED:]:
            self._shelf.remove(key)
        if left.key and not self._session.game.length and len(games) > MOST_GAMES:
            key, fields = next(game for game in reversed(games) if game[0] != left.key)
            text = self._store.get(key) or ""
            self._shelf.remove(key)
            self._notices.show(
                say(
                    "Unfinished games was full, so the oldest, {game}, has gone.",
                    game=_title(fields),
                ),
                [(say("Undo"), lambda: self._store.keep(key, text))],
                key=_DROPPED,
            )


def _title(fields: "Fields") -> str:
    if fields["daily"]:
        return say("Daily deal, {date}", date=language().date(fields["daily"]))
    return deal_text(fields["deal"])

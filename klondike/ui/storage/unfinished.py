"""The games that were put aside, any of which can be had back."""

import json

from ...formats.lines import Lines
from ...formats.records import UNFINISHED, Record, id_in
from ...text.catalogue import say
from .store import ASIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.plays import Play
    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ..session import Session
    from .shelf import Fields, Shelf
    from .store import Store

_CARDS = 52
_QUICK_TO_READ = 10


class Unfinished:
    """The latest are on the shelf. The others are only in the archive, and take work to list."""

    def __init__(
        self, statistics: "Statistics", shelf: "Shelf", store: "Store", session: "Session"
    ) -> None:
        self._statistics = statistics
        self._shelf = shelf
        self._store = store
        self._session = session

    def games(self) -> "list[tuple[str, Fields]]":
        """Those on the shelf, latest first, without the one in play or any outdated copy."""
        own = self._session.save
        seen = [f"{own.game_id} {own.game.transcript()} "]
        games, shelved = [], self._shelf.games()
        found = self._statistics.find_all([fields["id"] for _, fields in shelved])
        won = {record.game_id for record in found if record.won}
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

    def listing(self) -> "Work[Lines]":
        """The line of each game that has unfinished moves, in the order that they were left."""
        lines = Lines()
        yield from self._statistics.visiting(
            lambda line: lines.append(line) if line.endswith(UNFINISHED) else None, with_open=True
        )
        return lines

    def fetching(self, line: str) -> "Work[list[Play]]":
        """The plays of a listed game, but for any that the table or the shelf has gone on from."""
        own, game_id = self._session.save, id_in(line)
        plays = yield from self._statistics.fetching_plays(game_id)
        copies = [fields for _, fields in self._shelf.games(game_id) if fields["id"] == game_id]
        passed = [f",{each['played_at_ms']},{each['outdates']}" for each in copies]
        lines = [each["moves"] + " " for each in copies]
        if own.game_id == game_id:
            passed.append(f",{own.played_at_ms},{own.outdates}")
        kept = []
        for play in plays:
            moves = play.transcript() + " " if lines or len(plays) > 1 else ""
            is_passed = any([f",{play.played_at_ms}," in times for times in passed])
            if not (is_passed or any([later.startswith(moves) for later in lines])):
                kept.append(play)
                lines.append(moves)
        return kept

    def shelve(self, line: str, play: "Play") -> str:
        """Put an archived game on the shelf, and return its key. It may raise BadInputError."""
        return self._shelf.add(play.save(Record(line)))

    def has_any(self) -> bool:
        """Whether the list is worth opening. Reading a full shelf to be sure would be slow."""
        if self._shelf.count() > _QUICK_TO_READ or self.games() or self.set_aside():
            return True
        return self._statistics.has_unfinished(self._session.save.game_id)

    def note(self) -> str:
        """What a new game would do to the one in play."""
        game, record = self._session.game, self._statistics.find(self._session.save.game_id)
        if game.won or not game.length or (record and record.won):
            return ""
        if not self._session.is_saved:
            return say("Your game in progress cannot be saved. It is kept only until you leave.")
        return say("Your game in progress will be kept under Menu › Unfinished games.")

    def resume(self, key: str) -> bool:
        """Say whether the game was still there."""
        save = self._shelf.read(key)
        if save:
            self._session.begin(save, key)
        return bool(save) or key in self._shelf.unreadable

    def set_aside(self) -> str:
        """Damaged data as a file's text; empty if there is none."""
        texts = {key: self._store.get(key) for key in self._store.keys_under(ASIDE)}
        return json.dumps(texts) if texts else ""

    def _enter_if_won(self, key: str, fields: "Fields") -> bool:
        """A won game is on the shelf if its tab was closed on it. It may not have been counted."""
        save = self._shelf.read(key) if fields["moves"].count("-F") >= _CARDS else None
        if save is None or not save.game.won:
            return False
        self._session.enter_result(save)
        return True

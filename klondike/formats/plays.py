"""The moves that go with a record. A game that was played on in two places has two plays."""

from ..errors import BadInputError, quoted
from ..game import Game
from .packing import (
    CARD_LETTERS,
    DIGITS,
    JOINED,
    pack_moves,
    pack_times,
    unpack_moves,
    unpack_times,
)
from .records import CHOSEN, LOST_UNAIDED, NONE, is_count
from .saves import LARGEST_SAVE, STOCK_CARDS, UNGRADED, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .records import Record

_MOVE_LETTERS = DIGITS + CARD_LETTERS + JOINED
_TIME_LETTERS = CARD_LETTERS + DIGITS


class Play:
    """One line of moves, with its clock. Text from outside is checked as far as its form."""

    def __init__(self, text: str) -> None:
        self.text = text
        fields = text.split(" ")
        if not (
            len(fields) == 7
            and all([is_count(field) for field in fields[:4]])
            and int(fields[3]) <= STOCK_CARDS
            and not fields[4].strip(_MOVE_LETTERS)
            and not fields[5].strip(_TIME_LETTERS)
            and (fields[6] == NONE or not fields[6].strip(DIGITS + ","))
        ):
            raise BadInputError("{text} is not the record of a game.", text=quoted(text))
        self.played_at_ms, self.elapsed_ms, self.cursor, self._stock_seen = map(int, fields[:4])
        self._moves, self._times = fields[4:6]
        self.outdates = fields[6].strip(NONE)

    def transcript(self) -> str:
        return unpack_moves(self._moves, LARGEST_SAVE // 2)

    def save(self, record: "Record") -> Save:
        """The game as it was left. BadInputError says if its moves cannot be replayed."""
        times = unpack_times(self._times)
        game = Game.from_transcript(record.deal, record.rules, self.transcript(), times)
        game.seek(self.cursor)
        save = Save(game, record.game_id)
        save.played_at_ms, save.elapsed_ms = self.played_at_ms, self.elapsed_ms
        save.stock_seen, save.outdates = self._stock_seen, self.outdates
        save.began_at_ms, save.began_on = record.began_at_ms, record.began_on
        save.assisted, save.peeked, save.daily = record.assisted, record.peeked, record.daily
        save.counted, save.returns = not record.is_open, record.returns
        save.gave_up = record.has(LOST_UNAIDED)
        save.difficulty = record.difficulty or (UNGRADED if record.has(CHOSEN) else None)
        return save


def play_text(played_at_ms: int, save: "dict[str, Any]") -> str:
    """`save` is the fields of one."""
    fields = (
        played_at_ms,
        save["elapsed_ms"],
        save["cursor"],
        save["stock_seen"],
        pack_moves(save["moves"].split()),
        pack_times([int(seconds) for seconds in save["times"].split()]),
        save["outdates"] or NONE,
    )
    return " ".join([str(field) for field in fields])


def plays_to_keep(record: "Record", texts: "list[str]") -> "list[Play]":
    """The win that counts; or else each play that no other went on from, latest first."""
    plays = [Play(text) for text in set(texts)]
    plays.sort(key=lambda play: (play.played_at_ms, play.elapsed_ms, play.text), reverse=True)
    if record.won:
        return [play for play in plays if play.played_at_ms == record.ended_at_ms][:1]
    kept, passed = [], ","
    for play in plays:
        if f",{play.played_at_ms}," not in passed:
            kept.append(play)
        passed += f"{play.played_at_ms},{play.outdates}"
    return kept

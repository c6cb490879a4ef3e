"""The player's side of a challenge: their ordinary games of its deal, as its results."""

from ...formats.challenge_results import ASSISTED, LATER_TRY, PEEKED, Result
from ...formats.journal import OPEN
from ...formats.packing import checksum
from ...game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.challenges import Challenge
    from ...formats.records import Record
    from ...formats.saves import Save
    from ...formats.statistics import Statistics
    from ...formats.work import Work
    from ..session import Session
    from ..storage.shelf import Shelf
    from .book import Book


class Tries:
    """The player's games of a challenge's cards.

    first_id  of the earliest, under any rules; "" if there is none
    saves     those that the challenge is to know of, earliest first
    """

    def __init__(self, first_id: str, saves: "list[Save]") -> None:
        self.first_id = first_id
        self.saves = saves


def is_given_up(save: "Save") -> bool:
    """The archive says `gave_up` of a game that was only left too, but that has had no help.

    A release that noted no peeks did not note whether a game went on after its help either.
    """
    return save.gave_up and save.assisted and save.peeked is not None


class OwnGames:
    def __init__(
        self, book: "Book", statistics: "Statistics", shelf: "Shelf", session: "Session"
    ) -> None:
        self._book = book
        self._statistics = statistics
        self._shelf = shelf
        self._session = session
        self._waiting_id = ""

    def is_on_table(self, challenge: "Challenge") -> bool:
        game = self._session.game
        return game.deal == challenge.deal and game.rules == challenge.rules

    def finding(self, challenge: "Challenge") -> "Work[Tries]":
        """The first under its rules, any that is in it already, and the one on the table."""
        records: list[Record] = []
        yield from self._statistics.visiting_deal(challenge.deal, records.append)
        own = self._session.save
        games = {
            r.game_id: (r.began_at_ms, r.rules_code) for r in records if r.moves or r.has_moves
        }
        is_playing = self.is_on_table(challenge) and own.game.length > 0
        if is_playing:
            games[own.game_id] = own.began_at_ms, challenge.rules_code
        ids = sorted(games, key=lambda game_id: (games[game_id][0], game_id))
        under_its_rules = [each for each in ids if games[each][1] == challenge.rules_code]
        saves = []
        for game_id in under_its_rules:
            record = self._statistics.find(game_id)
            # A win stands as it was, whatever Undo has done to it since.
            if is_playing and game_id == own.game_id and not (record and record.won):
                saves.append(own)
            elif record and (
                game_id in (under_its_rules[0], own.game_id)
                or checksum(game_id) in challenge.results
            ):
                plays = yield from self._statistics.fetching_plays(game_id)
                saves += [play.save(record) for play in plays[:1]]
        return Tries(ids[0] if ids else "", saves)

    def enter(self, challenge: "Challenge", tries: Tries) -> "Challenge":
        """Bring the player's results up to date with their games."""
        for save in tries.saves:
            result = self._result_of(save, challenge, is_first=save.game_id == tries.first_id)
            self._book.claim(result)
            if is_given_up(save) and result.id == checksum(save.game_id):
                self._book.make_final(result)
            challenge = self._book.keep(challenge.holding([result]))
        return challenge

    def play(self, challenge: "Challenge", tries: Tries) -> bool:
        """Go on with an unfinished game of it, or deal it, and say whether another game gave way.

        That one only waits: it is not lost.
        """
        session = self._session
        if self.is_on_table(challenge) and (session.game.length or not tries.saves):
            return False
        unfinished = [save for save in tries.saves if not save.game.won]
        save = (
            unfinished[0] if unfinished else session.new_save(Game(challenge.deal, challenge.rules))
        )
        self._waiting_id = session.save.game_id
        session.begin(save, self._key_of(save.game_id), OPEN)
        return True

    @property
    def has_waiting(self) -> bool:
        waiting = self._waiting_id
        return waiting not in ("", self._session.save.game_id) and bool(self._key_of(waiting))

    def go_back(self) -> None:
        """To the game that waited."""
        self._session.resume(lambda fields: fields["id"] == self._waiting_id)

    def _key_of(self, game_id: str) -> "str | None":
        return self._shelf.find(lambda fields: fields["id"] == game_id and fields["moves"])

    def _result_of(self, save: "Save", challenge: "Challenge", *, is_first: bool) -> Result:
        book, game = self._book, save.game
        # Giving up marks a game as assisted, but only what is played after that has had help.
        is_as_given_up = is_given_up(save) and not (game.won or book.was_played_on(save.game_id))
        marks = ASSISTED * (save.assisted and not is_as_given_up) + PEEKED * bool(save.peeked)
        began, seconds = save.began_at_ms // 1000, save.elapsed_ms // 1000
        result_id = checksum(save.game_id)
        is_later = not is_first or (is_given_up(save) and not is_as_given_up)
        result = Result.of(result_id, game, began, seconds, marks + LATER_TRY * is_later)
        kept = challenge.results.get(result_id)
        if kept and book.is_final(kept):
            if kept.won or not game.won:
                return kept
            # It was won after it had been given up.
            result_id = checksum(save.game_id + "+")
            result = Result.of(result_id, game, began, seconds, marks | LATER_TRY)
            kept = challenge.results.get(result_id)
        if kept and (kept.won or (kept.has_moves_of(result) and kept.marks == result.marks)):
            return kept
        if kept and kept.seconds > seconds and not game.won:
            return kept  # It has gone further on another device.
        return result.revised(kept.name if kept else book.name, kept.revision + 1 if kept else 0)
